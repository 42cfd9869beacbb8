"""German phrases: prepositions, determiners, negation, pronouns, degree, number and gender."""

from models_onnx.treebank.analysis.pronouns import POLITE, Person, make_personal, tagged_person
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.lang.de.vocabulary import GENDERS, OWNERS, PERSONAL
from models_onnx.treebank.trees import NOMINAL, Role, Word, is_verb
from pipeline.lang.de.morphology import determiner_stem

_DETERMINERS = {
    "der": ("Definite", "Def"),
    "ein": ("Definite", "Ind"),
    "dieser": ("Definite", "Dem"),
    "dies": ("Definite", "Dem"),
    "kein": ("Polarity", "Neg"),
}
# Treebanks cite a quantifier with any ending. Stem -> the logical form's lemma, where that does not end in -er.
_QUANTIFIERS = {"all": "alle", "wenig": "wenig", "beid": "beide", "einig": "einige", "mehrer": "mehrere"}
_UNDECLINED = ("all", "ein", "viel", "wenig", "mehr", "dies", "alles", "weniger")
_NEUTERS = {"der": "das", "wer": "was", "alle": "alles"}
_ATTRIBUTES = ("amod", "det", "advmod", "pred", "conj", "xcomp")


def read_phrase(word: Word, context: Context) -> None:
    _read_prepositions(word)
    _read_determiners(word)
    _read_negation(word)
    if word.upos in ("PRON", "DET"):
        _read_pronoun(word)
    elif word.upos in ("ADJ", "ADV"):
        _read_adjective(word)
    if heads_noun_phrase(word):
        _read_agreement(word)
    read_correlate(word)


def _read_prepositions(word: Word) -> None:
    said = []
    for marker in word.children("case", "mark"):
        if marker.key == "zu" and word.label == "amod":  # "die zu öffnende Datei"
            continue
        preposition, article = vocabulary.FUSED.get(marker.key, (marker.key, ""))  # not every treebank splits "im"
        said.append(preposition)
        if article or marker.tags.get("Definite") == "Def":
            word.feats["Definite"] = "Def"
        word.absorb(marker, Role.MARKER)
    word.said_marker = " ".join(said)


def _read_determiners(word: Word) -> None:
    for kid in word.children("det"):
        if is_possessor(kid):
            kid.upos, kid.subtype = "PRON", "poss"
            if kid.key not in ("der", "wer"):
                word.note(Role.ARTICLE, kid)
        elif kid.key in _DETERMINERS and not word.said(Role.ARTICLE) and not kid.child("conj"):
            name, value = _DETERMINERS[kid.key]
            word.feats[name] = value
            word.tags = {name: kid.tags[name] for name in ("Number", "Case", "Gender") if name in kid.tags} | word.tags
            word.absorb(kid, Role.ARTICLE)
        elif kid.upos == "PRON":
            kid.upos = "DET"
    is_determiner = word.upos in ("DET", "PRON") or "Fixed" in word.tags
    if not is_determiner and not word.said(Role.ARTICLE) and word.tags.get("Definite") in ("Def", "Ind", "Dem"):
        word.feats["Definite"] = word.tags["Definite"]


def is_possessor(word: Word) -> bool:
    """A possessive, or "dessen", "deren" and "wessen"."""
    if word.key in ("der", "wer"):
        is_pronoun = word.upos == "PRON" or "Poss" in word.tags or word.has_tag("PronType", "Rel")
        return is_pronoun and not word.has_tag("PronType", "Art") and word.tags.get("Case", "Gen") == "Gen"
    return word.key in OWNERS


def negate(word: Word, negation: Word) -> None:
    word.feats["Polarity"] = "Neg"
    word.absorb(negation, Role.NEGATION)


def _read_negation(word: Word) -> None:
    for negation in [kid for kid in word.kids if kid.key == "nicht"]:
        # On a bare noun the feature would mean "kein".
        reads_as_kein = word.upos == "NOUN" and word.feats.get("Definite") in (None, "Ind") and not word.child("det")
        verb = word.head if reads_as_kein and word.label != "conj" and is_verb(word.head) else None
        negate(verb if verb and "Polarity" not in verb.feats else word, negation)


def person_of(word: Word) -> Person | None:
    """Who a personal pronoun stands for; None for any other word."""
    usual = PERSONAL.get(word.lemma) or PERSONAL.get(word.key)
    if word.upos != "PRON" or not usual or "Poss" in word.tags or word.subtype == "poss" or word.label == "det":
        return None
    who = tagged_person(word, usual)
    return who._replace(gender="") if who.number == "Plur" else who


def _owner(word: Word) -> Person:
    if word.tags.get("Polite") == "Form":
        return POLITE
    is_her = word.tags.get("Number[psor]") == "Sing" or word.tags.get("Gender[psor]") == "Fem"
    return Person("3", gender="Fem") if word.lemma == "ihr" and is_her else OWNERS.get(word.lemma) or OWNERS[word.key]


def _read_pronoun(word: Word) -> None:
    if word.subtype == "poss" and word.key in OWNERS:
        make_personal(word, _owner(word))
        return
    if who := person_of(word):
        if word.key == "sich":
            word.tags["Reflexive"] = "Yes"
        make_personal(word, who)
        return
    word.lemma = word.key
    if word.lemma not in _UNDECLINED and (stem := determiner_stem(word.lemma)):
        word.lemma = "viel" if (stem, word.label) == ("viel", "det") else _QUANTIFIERS.get(stem, stem + "er")
    if word.label != "det":
        word.upos = "PRON"
        if word.tags.get("Gender") == "Neut" and word.tags.get("Number") != "Plur" and word.subtype != "poss":
            word.lemma = _NEUTERS.get(word.lemma, word.lemma)


def _read_adjective(word: Word) -> None:
    degree = word.tags.get("Degree")
    is_graded_lemma = word.key in ("mehr", "weniger", "eher", "lieber", "besser") or "Fixed" in word.tags
    if degree in ("Cmp", "Sup") and not is_graded_lemma and not word.lemma.endswith(("st", "sten", "stens")):
        word.feats["Degree"] = degree
    if degree == "Sup" and word.said_marker == "an" and word.label != "amod":  # "am besten"
        word.said_marker = ""
        word.feats.pop("Definite", None)
    if word.label == "advmod" and word.head and word.head.upos in NOMINAL and "Case" not in word.tags:
        word.upos = "ADV"  # "direkt am Hafen"


def heads_noun_phrase(word: Word) -> bool:
    if word.lemma == "pro" or word.upos == "ADV":
        return False
    if word.upos in NOMINAL or "Definite" in word.feats:
        return True
    if word.upos == "ADJ":  # "vor kurzem", but "für möglich"
        return "Case" in word.tags and (word.label not in _ATTRIBUTES or bool(word.said_marker))
    return word.label not in _ATTRIBUTES


def _read_agreement(word: Word) -> None:
    """A noun has the lexicon's gender, and a name shows its own only by an article."""
    usual = "Neut" if word.upos == "ADJ" and "Definite" not in word.feats else ""
    gender = word.tags.get("Gender", usual).partition(",")[0]
    has_determiner = "Definite" in word.feats or word.said(Role.ARTICLE) is not None
    needs_gender = {"NOUN": "OwnGender" in word.tags, "PROPN": has_determiner, "NUM": False, "SYM": False}
    if word.tags.get("Number") == "Plur":
        word.feats["Number"] = "Plur"
    elif gender in GENDERS and needs_gender.get(word.upos, True):
        word.feats["Gender"] = gender


def read_correlate(head: Word) -> None:
    """In "denkt daran, dass" the adverb becomes the clause's marker."""
    for adverb in head.kids:
        if adverb.key not in vocabulary.DA_ADVERBS or len(adverb.kids) > 1:
            continue
        siblings = [kid for kid in head.children("ccomp", "xcomp") if kid.at > adverb.at]
        clause = next(filter(is_verb, adverb.kids + siblings), None)
        if clause and {kid.key for kid in clause.children("mark")} <= {*vocabulary.COMPLEMENTISERS, "zu"}:
            clause.note(Role.CORRELATE, adverb)
            head.absorb(adverb)
            return
