"""French clauses: auxiliaries, "se", negation, subordinators, empty subjects and tense."""

from models_onnx.treebank.analysis.verbs import set_tense, shape_of, top_of
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.fr import vocabulary
from models_onnx.treebank.lang.fr.analysis.phrases import infer_gender, person_of
from models_onnx.treebank.trees import Role, Word, is_verb
from pipeline.forest.codes import PASSIVE_LINK, PERFECT_LINK
from pipeline.lang.fr import words

_TENSES = {"Imp": "Imp", "Past": "Past", "Fut": "Fut", "Pqp": "Imp"}
_IL = vocabulary.PERSONAL["il"]


def read_auxiliary(verb: Word, target: Word, below: Word, auxiliary: Word) -> int:
    is_reflexive = any(_is_reflexive(kid, verb) for kid in verb.kids)
    moves = verb.lemma in words.ETRE_VERBS or (verb.lemma in words.EITHER_AUXILIARY and auxiliary.subtype != "pass")
    is_under_avoir = any(one.lemma == "avoir" for one in verb.chain[1:2])
    if auxiliary.lemma == "être" and below is verb and (is_under_avoir or not (is_reflexive or moves)):
        verb.feats["Voice"] = "Pass"
        return PASSIVE_LINK
    target.feats["Aspect"] = "Perf"
    return PERFECT_LINK


def read_clause(verb: Word, context: Context) -> None:
    for kid in verb.kids[:]:
        if _is_reflexive(kid, verb):
            verb.feats["Reflex"] = "Yes"
            verb.absorb(kid)
    _read_negation(verb)
    _read_markers(verb)
    top = top_of(verb)
    if shape_of(top) != "Fin":
        return
    _read_subject_clitics(verb)
    mood = top.tags.get("Mood", "")
    set_tense(verb, _TENSES.get(top.tags.get("Tense", ""), "Pres"), mood if mood in ("Sub", "Cnd", "Imp") else "")
    agreeing = verb.child("pred") or (verb if any(one.lemma == "être" for one in verb.chain) else None)
    if agreeing and (subject := verb.child("nsubj")):
        infer_gender(subject, agreeing)


def _is_reflexive(word: Word, verb: Word) -> bool:
    who = person_of(word)
    if not who or word.label == "nsubj" or word.kids or word.subtype in ("subj", "echo"):
        return False
    if word.key in ("se", "soi") or (who.person == "3" and word.tags.get("Reflex") == "Yes"):
        return True
    subject = verb.child("nsubj")
    return who.person != "3" and (word.label == "expl" or (subject is not None and person_of(subject) == who))


def _read_negation(verb: Word) -> None:
    ne = next((kid for kid in verb.kids if kid.key == "ne"), None)
    below = [kid for one in verb.kids if not is_verb(one) and one.label != "nsubj" for kid in one.kids] if ne else []
    pas = next((kid for kid in verb.kids + below if kid.key == "pas" and kid.upos != "NOUN"), None)
    non = next((kid for kid in verb.kids if kid.key == "non" and "VerbForm" in verb.feats), None)
    if ne and not pas and not _find_licensor(verb):
        verb.absorb(ne)  # "avant qu'il ne parte" denies nothing
        return
    for word in filter(None, (non, pas, ne)):
        verb.feats["Polarity"] = "Neg"
        verb.absorb(word, Role.NEGATION)


def _find_licensor(verb: Word) -> bool:
    """Whether "ne" has a partner other than "pas"."""
    below = verb.walk()
    if any(word.key in words.NEGATIVE_WORDS or word.key == "plus" for word in below):
        return True
    # In "ne sont créés que lorsque", "que" is an adverb, whatever its label.
    candidates = [word for word in below if word.key == "que" and word.upos != "PRON" and word.head]
    candidates = [word for word in candidates if word.head is not verb or word.label != "mark" or word.upos == "ADV"]
    if candidates:
        que = min(candidates, key=lambda word: (word.upos != "ADV", word.depth()))
        on_clause = que.head is not None and is_verb(que.head) and shape_of(top_of(que.head)) == "Fin"
        que.attach(verb if on_clause and que.label == "mark" else que.head, "advmod")
        que.upos = "ADV"
    return bool(candidates) or any(one.lemma in words.BARE_NE_VERBS for one in (verb, *verb.chain))  # "n'a pu venir"


def _read_markers(verb: Word) -> None:
    markers = verb.children("mark", "case")
    if verb.subtype in ("relcl", "cleft"):  # a relative "que" is often tagged as a conjunction
        for marker in markers:
            marker.label, marker.upos = "obj", "PRON"
        markers = []
    said = " ".join(marker.key for marker in markers)
    for marker in markers:
        verb.absorb(marker, Role.MARKER)
    shape = shape_of(top_of(verb))
    asks = said == "si" and verb.label in ("ccomp", "csubj")
    if (shape == "Inf" and said in ("de", "à", "pour", "")) or (shape == "Fin" and said in ("que", "à ce que", "")):
        verb.complementiser = said or "none"
    elif shape == "Fin" and asks:
        verb.complementiser, verb.feats["Force"] = said, "Int"
    else:
        verb.said_marker = vocabulary.written(said)


def _is_subject_clitic(word: Word) -> bool:
    is_clitic = not word.kids and (person_of(word) is not None or word.key in ("on", "ce"))
    is_subject = word.label in ("nsubj", "dep") or (word.label == "expl" and word.subtype not in ("comp", "pv", "pass"))
    return is_clitic and is_subject and word.tags.get("Emph") != "Yes"


def _read_subject_clitics(verb: Word) -> None:
    """An empty "il" has no node, nor has the pronoun that repeats a noun in a question."""
    clitic = next(filter(_is_subject_clitic, verb.kids), None)
    if not clitic:
        return
    nouns = [kid for kid in verb.children("nsubj") if not _is_subject_clitic(kid)]
    is_il = person_of(clitic) == _IL
    there_is = verb.lemma == "avoir" and any(kid.key == "y" for kid in verb.kids)
    is_empty = is_il and (clitic.label == "expl" or there_is or verb.lemma in vocabulary.IMPERSONAL_VERBS)
    if nouns and clitic.subtype == "echo" and not there_is:
        verb.absorb(clitic, Role.ECHO)
    elif is_empty or ((is_il or clitic.key == "ce") and verb.child("csubj")):
        verb.absorb(clitic, Role.EXPLETIVE)
        _find_real_subject(verb, nouns)
    else:
        clitic.label = "nsubj"
        for noun in nouns:  # "Paris, c'est loin"
            noun.label = "dislocated"


def _find_real_subject(verb: Word, nouns: list[Word]) -> None:
    for noun in nouns:  # "il existe des solutions"
        noun.label = "obj"
    if (predicate := verb.child("pred")) and not verb.child("csubj"):  # "il est possible de partir"
        clauses = (kid for kid in predicate.children("ccomp", "xcomp", "acl") if kid.subtype != "relcl")
        if clause := next(filter(is_verb, clauses), None):
            clause.attach(verb, "csubj")
