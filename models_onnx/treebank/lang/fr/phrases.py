"""French phrases in a treebank: prepositions, determiners, pronouns, degrees and partitives."""

import re

from models_onnx.treebank.conventions import NOMINAL, is_verb, make_personal
from models_onnx.treebank.trees import Word
from pipeline.forest.codes import Gender, Number, Pos
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology import FrenchMorphology

_PERSONAL = {
    form: features
    for forms, features in {
        "je me moi": (1, "Sing", ""), "tu te toi": (2, "Sing", ""), "nous": (1, "Plur", ""),
        "il le lui soi": (3, "Sing", "Masc"), "elle la": (3, "Sing", "Fem"), "ils eux les leur": (3, "Plur", "Masc"),
        "elles": (3, "Plur", "Fem"),
    }.items()
    for form in forms.split()
}  # fmt: skip
_OWNERS = {
    form: (int(key[0]), "Plur" if "pl" in key else "Sing")
    for key, forms in words.PERSONAL.items()
    for form in forms[4:]
}
_DEFINITE = {
    form: value
    for forms, value in {"le la les l": "Def", "un une des de": "Ind", "ce cet cette ces": "Dem", "du": "Part"}.items()
    for form in forms.split()
} | {"de la": "Part", "de le": "Part", "de les": "Ind"}
_CLOSED = {
    form: (lemma, at) for lemma, forms in words.PARADIGMS.items() for at, form in reversed(list(enumerate(forms)))
}
_CONTRACTED = {"au": "à", "aux": "à", "du": "de", "des": "de"}
_PARTITIVE_NOUNS = frozenset(["plupart", "moitié"])


def full_form(word: Word) -> str:
    """The word without elision or the hyphens of inversion: "qu'" is "que", "-t-il" is "il"."""
    form = word.lower.removeprefix("-t-").removeprefix("-").removeprefix("t-") or word.lower
    if form.endswith("'"):
        return form[:-1] + ("i" if form.endswith("s'") and word.upos != "PRON" else "e")
    return "on" if form == "l'on" else form


def contracted(expression: str) -> str:
    """A fixed expression as it is written: the treebank has "à le moins"."""
    for (preposition, article), short in words.CONTRACTIONS.items():
        expression = re.sub(rf"\b{preposition} {article}\b", short, expression)
    return expression


def demote_quantifier(head: Word) -> None:
    """ "beaucoup de fichiers": in a logical form the noun is the head."""
    if head.lemma not in words.PARTITIVE_ADVERBS | _PARTITIVE_NOUNS or is_verb(head) or not head.head:
        return
    for noun in head.children("obl", "nmod"):
        de = noun.child("case")
        if (
            de
            and full_form(de) == "de"
            and noun.upos == "NOUN"
            and noun.at > head.at
            and (head.label != "advmod" or head.lemma == "combien")
        ):
            noun.absorb(de)
            noun.replace(head)
            noun.label = "obl" if noun.label == "advmod" else noun.label
            for kid in head.kids[:]:
                if kid.label not in ("det", "advmod", "amod"):
                    kid.attach(noun)
            head.attach(noun, "quant")
            noun.gold["head_switch"] = "yes"
            return


def read_phrase(word: Word, morphology: FrenchMorphology) -> None:
    markers = word.children("case", "mark")
    said = " ".join(map(full_form, markers))
    if said == "de" and word.label in ("obj", "nsubj") and word.upos == "NOUN":  # the article, read as a preposition
        article = word.child("det")
        markers[0].label, markers[0].form = "det", f"de {full_form(article)}" if article else "de"
        if article and markers[0].form in _DEFINITE:
            word.absorb(article)
        markers = []
    if markers:
        word.gold["lead_at"] = markers[0].at
        first, _, last = said.rpartition(" ")
        if last in _CONTRACTED or (last in ("le", "les") and first):  # the article is the noun's
            said = f"{first} {_CONTRACTED.get(last, '')}".strip()
            word.feats["Definite"] = "Def"
        word.said_marker = contracted(said).replace("' ", "'").replace("jusque à", "jusqu'à")
    for marker in markers:
        word.absorb(marker)
    for kid in word.children("amod", "advmod"):
        if kid.lemma == "seul" and any(kid.at < article.at for article in word.children("det")):  # "seul le texte"
            kid.label, kid.upos = "quant", "ADJ"
    _read_degree(word)
    _read_determiners(word)
    for kid in word.kids[:]:
        if kid.lower in ("pas", "non") and kid.upos != "NOUN" and kid.at < word.at and "Polarity" not in word.feats:
            word.feats["Polarity"], word.gold["negation"] = "Neg", kid.lower
            word.absorb(kid)
    word.gold.setdefault("head_switch", "no")
    if "Fixed" in word.tags:
        word.lemma = contracted(full_form(word) if word.upos != "ADV" else word.lemma).replace("' ", "'")
    elif word.upos in ("PRON", "DET"):
        _read_pronoun(word)
    elif word.upos in ("NOUN", "ADJ"):
        _read_inflected(word, morphology)
    else:
        word.lemma = (
            full_form(word)
            if word.upos not in NOMINAL or (word.upos == "NUM" and word.form.isalpha() and word.opens)
            else word.form
        )
        word.lemma = "un" if word.lemma == "une" else word.lemma
    for kid in word.children("amod", "acl"):
        infer_gender(word, kid)
    _read_agreement(word)


def infer_gender(name: Word, agreeing: Word) -> None:
    """A name has no gender of its own in most treebanks; what agrees with it shows one."""
    if name.upos == "PROPN" and "det_at" not in name.gold and agreeing.upos in ("ADJ", "VERB"):
        name.tags |= {key: agreeing.tags[key] for key in ("Gender",) if key in agreeing.tags}


def _read_degree(word: Word) -> None:
    plus = next((kid for kid in word.children("advmod") if kid.lower in ("plus", "le plus") and kid.at < word.at), None)
    if word.upos not in ("ADJ", "ADV") or not plus:
        return
    article = plus.child("det") or (word.child("det") if word.label in ("amod", "advmod", "pred", "conj") else None)
    is_superlative = plus.lower != "plus" or (article is not None and article.lemma == "le")
    word.feats["Degree"] = "Sup" if is_superlative else "Cmp"
    if article and is_superlative:
        word.gold["det_at"] = article.at
        word.absorb(article)
    word.absorb(plus)


def _read_determiners(word: Word) -> None:
    for kid in word.children("det"):
        form = full_form(kid)
        if "det_at" in word.gold or kid.at > word.at or kid.child("conj"):
            continue
        if form in _OWNERS:
            kid.subtype, word.gold["det_at"] = "poss", kid.at
        elif form in _DEFINITE:
            word.feats["Definite"], word.gold["det_at"] = _DEFINITE[form], kid.at
            plural = form in ("les", "des", "ces", "de les")
            if form != "de":
                word.tags["Number"] = "Plur" if plural else "Sing"
            if kid.lower in ("le", "la", "un", "une", "cet", "cette"):
                word.tags["Gender"] = "Fem" if kid.lower in ("la", "une", "cette") else "Masc"
            word.gold["determiner_form"] = "de" if form == "de" else "des"
            word.gold["determiner"] = {"Def": "le", "Dem": "ce", "Part": "du"}.get(
                _DEFINITE[form], "de" if form == "de" else "un"
            )
            word.absorb(kid)


def _read_pronoun(word: Word) -> None:
    form = full_form(word)
    if word.subtype == "poss" and form in _OWNERS:
        person, number = _OWNERS[form]
        is_polite = (person, number) == (2, "Plur")
        make_personal(word, person, "Sing" if is_polite else number, polite=is_polite)
    elif form == "vous":
        make_personal(word, 2, polite=True)
    elif form in _PERSONAL and word.upos == "PRON":
        make_personal(word, *_PERSONAL[form])
    elif form in _CLOSED:
        word.lemma, at = _CLOSED[form]
        word.tags |= {"Number": "Plur" if at > 1 else "Sing"} | ({"Gender": "Fem"} if at % 2 else {})
    else:
        word.lemma = form if form[0].isalpha() else word.form


def _read_inflected(word: Word, morphology: FrenchMorphology) -> None:
    is_capital = word.form[0].isupper() and not word.opens
    is_label = word.label in ("nmod", "appos", "flat") and "det_at" not in word.gold and not word.said_marker
    names_its_noun = word.label == "amod" and word.head and word.head.form.islower() and word.head.at + 1 == word.at
    if is_capital and (
        (word.upos == "NOUN" and is_label) or names_its_noun
    ):  # "la barre Formatage", "le bouton Nouveau"
        word.upos, word.lemma, word.label = "PROPN", word.form, "appos"
        return
    if word.form[:2].isupper() or not word.form[0].isalpha() or (word.lower == word.lemma.lower() and not word.opens):
        word.lemma = word.form
    word.lemma = (
        word.lemma[0].upper() if is_capital else word.lemma[0].lower() if word.form[1:].islower() else word.lemma[0]
    ) + word.lemma[1:]
    if word.label == "amod" and word.head and word.lower.removesuffix("s") == word.lemma + "e":
        is_noun = not morphology.entry(word.lemma + "e", Pos.NOUN).guessed
        on_masculine = word.head.upos == "NOUN" and morphology.entry(word.head.lemma, Pos.NOUN).gender == Gender.MASC
        word.lemma += "e" * (is_noun and on_masculine)  # "le fichier source"
    cells = [(gender, number) for gender in (Gender.MASC, Gender.FEM) for number in (Number.SING, Number.PLUR)]
    forms = (
        [word.lemma, morphology.noun(word.lemma)]
        if word.upos == "NOUN"
        else [morphology.adjective(word.lemma, *cell) for cell in cells]
    )
    if not any(word.lower in (form.lower(), words.BEFORE_A_VOWEL.get(form)) for form in forms):
        # The lemma is another word's ("privé" from "priver", "m" from "mètre").
        bare = word.form[:-1] if word.lower.endswith("s") and word.tags.get("Number") == "Plur" else word.form
        word.lemma = re.sub("ée$", "é" if word.upos == "ADJ" else "ée", bare.lower() if word.opens else bare)
    if word.upos == "NOUN":
        plural = morphology.noun(word.lemma).lower()
        if (
            plural != word.lemma.lower()
            and word.lower in (plural, word.lemma.lower())
            and ("det_at" not in word.gold or word.lower == plural)
        ):
            word.tags["Number"] = "Plur" if word.lower == plural else "Sing"
    else:
        agrees = morphology.adjective(word.lemma, Gender.FEM, Number.PLUR) != word.lemma
        head = word.head.tags if word.head else {}
        stays = (
            word.lower == word.lemma.lower()
            and agrees
            and (head.get("Number") == "Plur" and word.lower[-1] not in "sx")
        )
        word.gold["label"] = "ADVP" if stays else "AP"


def _read_agreement(word: Word) -> None:
    as_noun = word.upos in ("ADJ", "DET") and (
        "Definite" in word.feats or word.label in ("nsubj", "obj", "obl", "nmod")
    )
    if word.lemma == "pro" or not (word.upos in NOMINAL or as_noun) or word.label == "nummod":
        return
    if word.tags.get("Number") == "Plur":
        word.feats["Number"] = "Plur"
    if word.tags.get("Gender") in ("Masc", "Fem") and word.upos not in ("NOUN", "NUM", "SYM"):
        word.feats["Gender"] = word.tags["Gender"]
