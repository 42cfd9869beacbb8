"""German clauses: copulas, auxiliaries, subordinators, tense, negation, "sich" and "es"."""

from models_onnx.treebank.analysis import verbs
from models_onnx.treebank.analysis.verbs import is_verbal, shape_of, top_of
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.lang.de.analysis.phrases import negate, person_of, read_correlate
from models_onnx.treebank.trees import Role, Word, is_finite, is_verb
from pipeline.forest.codes import FUTURE_LINK, PASSIVE_LINK, PERFECT_LINK, Pos
from pipeline.lang.de import words


def head_clauses(context: Context) -> None:
    for word in context.sentence.words():
        _find_copula(word, context)
    verbs.promote_copulas(context.sentence, _belongs_to_clause)


def _find_copula(word: Word, context: Context) -> None:
    """Whatever the label, "ist geöffnet" and "ist zu öffnen" have a copula, and "ist gekommen" has none."""
    auxiliaries = verbs.inside_out(word, word.children("aux", "cop"), words.MODALS)
    if not auxiliaries:
        return
    inner = auxiliaries[0]
    if not is_verbal(word):
        if not word.child("cop"):
            inner.label = "cop"
    elif inner.lemma == "sein" and (shape_of(word) == "Past" or ("VerbForm" not in word.tags and not _has_zu(word))):
        verbs.set_shape(word, "Past")
        inner.label = "aux" if context.morphology.entry(word.key, Pos.VERB).perfect_with_be else "cop"
    elif inner.lemma in ("sein", "haben") and shape_of(word) == "Inf" and not _stands_for_participle(word):
        inner.label = "cop"


def _stands_for_participle(verb: Word) -> bool:
    """The infinitive of "hat kommen lassen"."""
    return verb.lemma in words.BARE_INFINITIVE and bool(verb.child("xcomp")) and not _has_zu(verb)


def _belongs_to_clause(kid: Word, predicate: Word, copula: Word) -> bool:
    if kid.label == "mark" and kid.key == "zu":
        return not is_verb(predicate) or shape_of(predicate) != "Inf"
    is_measure = kid.child("nummod") and not kid.child("case") and predicate.upos == "ADJ"  # "drei Meter lang"
    if is_measure and kid.label != "nsubj":
        return False
    if kid.label in ("obl", "obj", "iobj", "dep"):
        return not any(marker.key in words.COMPARING for marker in kid.children("case", "mark")) or is_verb(predicate)
    return verbs.belongs_to_clause(kid, predicate, copula, vocabulary.DEGREE_ADVERBS)


def _tense_of(verb: Word) -> tuple[str, str]:
    """UD calls the Konjunktiv II a past subjunctive."""
    tense, mood = verb.tags.get("Tense", "Pres"), verb.tags.get("Mood", "")
    tense = {"Imp": "Past", "Pqp": "Past"}.get(tense, tense if tense in ("Past", "Fut") else "Pres")
    if mood == "Cnd" or (mood, tense) == ("Sub", "Past"):
        return "Pres", "Cnd"
    return tense, mood if mood in ("Sub", "Imp") else ""


def read_auxiliary(verb: Word, target: Word, below: Word, auxiliary: Word) -> int:
    if auxiliary.lemma != "werden":
        target.feats["Aspect"] = "Perf"
        return PERFECT_LINK
    has_no_future = _tense_of(auxiliary) == ("Past", "") or shape_of(auxiliary) != "Fin"  # "wurde", "worden"
    if below is verb and (shape_of(verb) == "Past" or auxiliary.subtype == "pass" or has_no_future):
        verb.feats["Voice"] = "Pass"
        return PASSIVE_LINK
    if _tense_of(auxiliary)[1] == "Cnd":
        verb.feats["Mood"] = "Cnd"
        if below is not verb:  # "würde getötet werden" is not "würde getötet"
            verb.feats["Tense"] = "Fut"
    else:
        verb.feats["Tense"] = "Fut"
    return FUTURE_LINK


def read_clause(verb: Word, context: Context) -> None:
    top, subject = top_of(verb), verb.child("nsubj")
    _read_markers(verb)
    if shape_of(top) == "Fin":
        verbs.set_tense(verb, *_tense_of(top))
    for kid in verb.kids[:]:
        if negation := _clause_negation(kid):
            negate(verb, negation)
        elif _is_reflexive(kid, subject):
            verb.feats["Reflex"] = "Yes"
            verb.absorb(kid, Role.REFLEXIVE)
        elif is_finite(verb) and not verb.said(Role.EXPLETIVE) and _is_empty_es(kid, verb):
            holds_place = subject not in (None, kid)  # "Es fehlen zwei Seiten."
            verb.absorb(kid, Role.ECHO if holds_place and kid.subtype != "obj" else Role.EXPLETIVE)
        elif kid.label == "expl":
            kid.label = "obj" if subject else "nsubj"
    read_correlate(verb)


def _has_zu(verb: Word) -> bool:
    """`Infix` stands for the "zu" inside "anzuzeigen"."""
    marks = (kid for one in (verb, *verb.chain) for kid in one.children("mark", "case"))
    return "Infix" in verb.tags or any(mark.key == "zu" for mark in marks)


def _read_markers(verb: Word) -> None:
    for marker in verb.children("mark", "case"):
        asks = marker.key != "wie" or verb.label in ("ccomp", "csubj", "acl")  # "weiß, wie es geht"
        if marker.key in vocabulary.QUESTION_WORDS and asks:
            marker.label, marker.upos = "advmod", "ADV"
    markers, has_zu = verb.children("mark", "case"), _has_zu(verb)
    said = " ".join(marker.key for marker in markers if marker.key != "zu")
    for marker in markers:
        verb.absorb(marker, None if marker.key == "zu" else Role.MARKER)
    if shape_of(top_of(verb)) == "Inf":
        verb.complementiser = "zu" if has_zu else "none"
        if said == "um":
            verb.complementiser, said = "um zu", ""
    elif not said or said in vocabulary.COMPLEMENTISERS:
        verb.complementiser, said = vocabulary.COMPLEMENTISERS.get(said, "none"), ""
        if verb.complementiser == "ob":
            verb.feats["Force"] = "Int"
    verb.said_marker = said


def _clause_negation(kid: Word) -> Word | None:
    """Also the "nicht" of "nicht mehr", and that of a predicate."""
    if kid.key == "nicht":
        return kid
    if kid.key == "mehr" or kid.label == "pred":
        return next((one for one in kid.kids if one.key == "nicht"), None)
    return None


def _is_reflexive(word: Word, subject: Word | None) -> bool:
    who = person_of(word)
    if not who or word.child("case", "conj") or word.label not in ("obj", "iobj", "obl", "expl", "dep"):
        return False
    if word.key == "sich" or word.subtype == "pv":
        return True
    return who.person != "3" and not who.is_polite and subject is not None and person_of(subject) == who


def _is_empty_es(word: Word, verb: Word) -> bool:
    if person_of(word) != vocabulary.PERSONAL["es"]:
        return False
    is_needless = verb.lemma in vocabulary.IMPERSONAL_VERBS or verb.child("csubj") or len(verb.children("nsubj")) > 1
    return word.label == "expl" or (word.label == "nsubj" and bool(is_needless))
