"""French phrases: prepositions, determiners, degree, negation, pronouns, number and gender."""

from models_onnx.treebank.analysis.pronouns import POLITE, Person, make_personal, tagged_person
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.fr import vocabulary
from models_onnx.treebank.lang.fr.vocabulary import ARTICLES, OWNERS, PERSONAL
from models_onnx.treebank.trees import NOMINAL, Role, Word

_CONTRACTED = {"au": "à", "aux": "à", "du": "de", "des": "de", "le": "", "les": "", "la": ""}
_GRADED_LEMMAS = ("meilleur", "pire", "moindre", "mieux", "plus", "moins", "davantage")


def read_phrase(word: Word, context: Context) -> None:
    _read_partitive(word)
    _read_prepositions(word)
    _read_degree(word)
    _read_determiners(word)
    for kid in word.children("advmod"):
        if kid.key in ("pas", "non") and "Polarity" not in word.feats:
            word.feats["Polarity"] = "Neg"
            word.absorb(kid, Role.NEGATION)
    if word.subtype == "poss" and word.key in OWNERS:
        make_personal(word, _owner(word))
    elif who := person_of(word):
        make_personal(word, who)
    for kid in word.children("amod", "acl"):
        infer_gender(word, kid)
    _read_agreement(word)


def _read_partitive(noun: Word) -> None:
    """A subject or object has no preposition: its "de" is the article, or half of "de la"."""
    leading = noun.children("case", "mark", "det")
    de = leading[0] if leading and leading[0].key == "de" else None
    if not de or noun.upos != "NOUN" or len(noun.children("case", "mark")) > 1:
        return
    if de.label == "det" or (noun.label in ("obj", "nsubj") and all(kid.key in ("de", "le") for kid in leading)):
        de.label = "det"
        if article := next((kid for kid in leading if kid.key == "le"), None):
            de.lemma, de.tags = "des" if article.tags.get("Number") == "Plur" else "du", article.tags
            noun.absorb(article)


def _read_prepositions(word: Word) -> None:
    markers = word.children("case", "mark")
    said = " ".join(marker.key for marker in markers)
    first, _, last = said.rpartition(" ")
    if last in _CONTRACTED and (first or _CONTRACTED[last]):  # the article is the noun's
        said = f"{first} {_CONTRACTED[last]}".strip()
        word.feats["Definite"] = "Def"
    if said:
        word.said_marker = vocabulary.written(said)
    for marker in markers:
        word.absorb(marker, Role.MARKER)


def _read_degree(word: Word) -> None:
    if word.upos not in ("ADJ", "ADV"):
        return
    if word.tags.get("Degree") in ("Cmp", "Sup") and word.key not in _GRADED_LEMMAS:
        word.feats["Degree"] = word.tags["Degree"]
    if not (plus := next((kid for kid in word.children("advmod") if kid.key in ("plus", "le plus")), None)):
        return
    article = plus.child("det") or (word.child("det") if word.label in ("amod", "advmod", "pred", "conj") else None)
    is_superlative = plus.key != "plus" or (article is not None and article.key == "le")
    word.feats["Degree"] = "Sup" if is_superlative else "Cmp"
    if article and is_superlative:
        word.absorb(article, Role.ARTICLE)
    word.absorb(plus)


def _read_determiners(word: Word) -> None:
    for kid in word.children("det"):
        if word.said(Role.ARTICLE) or kid.child("conj"):
            continue
        if kid.key in OWNERS:
            kid.subtype = "poss"
            word.note(Role.ARTICLE, kid)
        elif kid.key in ARTICLES:
            shown = {name: kid.tags[name] for name in ("Number", "Gender") if name in kid.tags}
            word.tags = shown | word.tags if word.upos == "NOUN" else word.tags | shown
            word.feats["Definite"] = ARTICLES[kid.key]
            word.absorb(kid, Role.ARTICLE)
    is_determiner = word.upos in ("DET", "PRON") or "Fixed" in word.tags
    if not is_determiner and not word.said(Role.ARTICLE) and word.tags.get("Definite") in ARTICLES.values():
        word.feats["Definite"] = word.tags["Definite"]


def person_of(word: Word) -> Person | None:
    """Who a personal pronoun stands for; None for any other word."""
    if word.upos != "PRON" or word.key not in PERSONAL or word.subtype == "poss":
        return None
    who = tagged_person(word, PERSONAL[word.key])
    return POLITE if who[:2] == ("2", "Plur") else who


def _owner(word: Word) -> Person:
    """Some treebanks cite every possessive as "son"."""
    usual = OWNERS[word.key]
    if word.key != "son":
        return usual
    person = word.tags.get("Person[psor]") or word.tags.get("Person", "3")
    who = Person(person if person in ("1", "2") else "3", "Plur" if word.tags.get("Number[psor]") == "Plur" else "Sing")
    return POLITE if who[:2] == ("2", "Plur") else who


def infer_gender(name: Word, agreeing: Word) -> None:
    """A name has no gender of its own in most treebanks; what agrees with it shows one."""
    if name.upos == "PROPN" and agreeing.upos in ("ADJ", "VERB") and "Gender" in agreeing.tags:
        article = name.said(Role.ARTICLE)
        if not article or "Gender" not in article.tags:
            name.tags["Gender"] = agreeing.tags["Gender"]


def _read_agreement(word: Word) -> None:
    is_argument = "Definite" in word.feats or word.label in ("nsubj", "obj", "obl", "nmod")
    heads_noun_phrase = word.upos in NOMINAL or (word.upos in ("ADJ", "DET") and is_argument)
    if word.lemma == "pro" or not heads_noun_phrase or word.label == "nummod":
        return
    if word.tags.get("Number") == "Plur":
        word.feats["Number"] = "Plur"
    has_own_gender = word.upos not in ("NOUN", "NUM", "SYM") or "OwnGender" in word.tags
    if word.tags.get("Gender") in ("Masc", "Fem") and has_own_gender:
        word.feats["Gender"] = word.tags["Gender"]
