"""English clauses: auxiliaries, negation, subordinators, empty subjects and tense."""

from models_onnx.treebank.analysis.references import opening_words
from models_onnx.treebank.analysis.verbs import set_shape, set_tense, shape_of, top_of
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.en import vocabulary
from models_onnx.treebank.trees import Role, Word, is_verb
from pipeline.forest.codes import FUTURE_LINK, PASSIVE_LINK, PERFECT_LINK, PROGRESSIVE_LINK, SUPPORT_LINK, Mark
from pipeline.lang.en import words

_ARGUMENTS = ("xcomp", "ccomp", "csubj", "nsubj", "obj")
_TO = ("to", "for to", "in order to", "in order for to", "so as to", "whether to")


def _add_aspect(verb: Word, aspect: str) -> None:
    verb.feats["Aspect"] = ",".join(sorted({aspect, *verb.feats.get("Aspect", aspect).split(",")}))


def read_auxiliary(verb: Word, target: Word, below: Word, auxiliary: Word) -> int:
    if auxiliary.lemma == "do":
        return SUPPORT_LINK
    if auxiliary.lemma in ("will", "would"):
        verb.feats |= {"Tense": "Fut"} if auxiliary.lemma == "will" else {"Mood": "Cnd"}
        return FUTURE_LINK
    if auxiliary.lemma == "have":
        _add_aspect(verb, "Perf")
        return PERFECT_LINK
    if shape_of(below) == "Pres":
        _add_aspect(verb, "Prog")
        return PROGRESSIVE_LINK
    verb.feats["Voice"] = "Pass"
    return PASSIVE_LINK


def read_clause(verb: Word, context: Context) -> None:
    if negation := next((kid for kid in verb.children("advmod") if kid.key == "not" and not kid.kids), None):
        verb.feats["Polarity"] = "Neg"
        verb.absorb(negation, Role.NEGATION)
    _read_order(verb)
    top = top_of(verb)
    if shape_of(top) == "Fin":
        _read_tense(verb, top)
        _read_expletive(verb)
    elif expletive := verb.child("expl"):
        verb.absorb(expletive)
    if verb.subtype == "relcl":
        verb.tags["Loose"] = "Yes" if context.punctuation.beside(verb.span()[0], -1) == Mark.COMMA else "No"
        for marker in verb.children("mark"):
            if marker.key in vocabulary.RELATIVES:
                marker.label, marker.upos = "obj", "PRON"
    _read_markers(verb)
    _read_question_word(verb)


def _read_order(verb: Word) -> None:
    """A bare verb that stands alone is an order."""
    stands_alone = verb.label in ("root", "parataxis") or (
        verb.head and verb.head.feats.get("Mood") == "Imp" and verb.label == "conj"
    )
    if stands_alone and shape_of(top_of(verb)) == "Inf" and not verb.child("nsubj", "mark"):
        set_shape(top_of(verb), "Fin")
        top_of(verb).tags["Mood"] = "Imp"


def _read_tense(verb: Word, top: Word) -> None:
    if top.lemma == "could":
        top.lemma, top.tags["Mood"] = "can", "Cnd"
    if top.tags.get("Tense") == "Past" or verb.lemma in words.SAID_BY_THE_SPEAKER:
        top.tags.pop("Person", None)  # "Thank you" has no subject to restore
    mood = top.tags.get("Mood", "")
    set_tense(
        verb, "Past" if top.tags.get("Tense") == "Past" else "Pres", mood if mood in ("Sub", "Cnd", "Imp") else ""
    )


def _read_expletive(verb: Word) -> None:
    expletive = verb.child("expl")
    subject = verb.child("nsubj")
    if not expletive:
        if not (subject and subject.key == "it" and verb.child("csubj")):
            return
        expletive = subject
    elif expletive.key == "there":
        if subject and verb.lemma != "be" and (below := verb.child("xcomp")):
            subject.attach(below)
        if subject:
            subject.label = "obj"
    elif subject:  # "makes it easy to share"
        verb.absorb(expletive)
        for predicate in verb.children("xcomp"):
            if clause := next(filter(is_verb, predicate.children("csubj", "ccomp", "xcomp", "advcl")), None):
                clause.attach(verb, "ccomp")
        return
    verb.absorb(expletive, Role.EXPLETIVE)


def _read_markers(verb: Word) -> None:
    markers = verb.children("mark", "case")
    is_adverbial = (verb.label == "advcl" and verb.subtype != "relcl") or (
        verb.label == "conj" and bool(verb.head and verb.head.said_marker)
    )
    if is_adverbial and not markers:
        markers = [kid for kid in verb.children("advmod") if kid.key in vocabulary.SUBORDINATING_ADVERBS][:1]
    said = " ".join(marker.key for marker in markers)
    for marker in markers:
        verb.absorb(marker, Role.MARKER)
    shape = shape_of(top_of(verb))
    if said.endswith(" whether") or (said in ("whether to", "whether", "if") and verb.label in (*_ARGUMENTS, "acl")):
        verb.feats["Force"] = "Int"
        verb.complementiser = "to" if shape == "Inf" else said.rpartition(" ")[2]
        verb.said_marker = said.removesuffix(" whether") if said.endswith(" whether") else ""
    elif (shape == "Inf" and said in (*_TO, "")) or (shape == "Fin" and said in ("that", "so that", "")):
        verb.complementiser = said or "none"
    else:
        verb.said_marker = said.removesuffix(" to") if shape == "Inf" and said.endswith(" to") else said
    if shape == "Pres":
        _read_ing(verb)


def _read_ing(verb: Word) -> None:
    """After a preposition, and as an argument, -ing is the realizer's choice."""
    is_later_gerund = verb.label == "conj" and verb.head is not None and verb.head.complementiser == "ing"
    is_perceived = verb.label == "xcomp" and verb.head is not None and verb.head.lemma in ("go", "be", "get", "leave")
    if verb.said_marker or is_later_gerund or (verb.label in _ARGUMENTS and not is_perceived):
        verb.feats.pop("VerbForm", None)
        verb.complementiser = "ing"
    elif verb.chain and "Aspect" not in verb.feats:  # "the file being copied"
        verb.feats["Aspect"] = "Prog"


def _read_question_word(verb: Word) -> None:
    """Those that the shared step leaves: "how to start", "about how it works"."""
    is_embedded = verb.label in (*_ARGUMENTS, "acl", "advcl") and verb.subtype != "relcl"
    is_unmarked = not verb.said_marker or verb.said_marker in words.PREPOSITIONS
    asking = [word for word in opening_words(verb) if word.key in vocabulary.QUESTION_WORDS]
    if is_embedded and is_unmarked and asking and (verb.label != "acl" or verb.said_marker):
        asking[0].feats["PronType"] = "Int"
        verb.feats["Force"] = "Int"
