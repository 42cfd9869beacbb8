"""German phrases in a treebank: prepositions, determiners, pronouns, case and number."""

import re

from models_onnx.treebank.conventions import NOMINAL, is_verb, make_personal
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Case, Degree, Gender, Number, Pos
from pipeline.lang.de import words
from pipeline.lang.de.morphology import GermanMorphology, WordClass, determiner_stem

_ARTICLES = frozenset(form for row in words.ARTICLE for form in row)
_POSSESSIVE = re.compile("(mein|dein|sein|ihr|unser|unsr|euer|eur)(e[mnrs]?)?")
_OWNERS = {
    "mein": (1, "Sing", ""), "dein": (2, "Sing", ""), "sein": (3, "Sing", "Masc"), "ihr": (3, "Plur", ""),
    "unser": (1, "Plur", ""), "unsr": (1, "Plur", ""), "euer": (2, "Plur", ""), "eur": (2, "Plur", ""),
}  # fmt: skip
_PERSONAL = {
    form: features
    for forms, features in {
        "ich mich mir": (1, "Sing", ""), "du dich dir": (2, "Sing", ""), "wir uns": (1, "Plur", ""),
        "euch": (2, "Plur", ""), "er ihn ihm": (3, "Sing", "Masc"), "es 's": (3, "Sing", "Neut"),
        "ihnen": (3, "Plur", ""), "sich": (3, "Sing", "Masc"),
    }.items()
    for form in forms.split()
}  # fmt: skip
_NO_UMLAUT = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})
_CASES = ("Nom", "Acc", "Dat", "Gen")
_CASE_NAMES = {"Nom": "nominative", "Acc": "accusative", "Dat": "dative", "Gen": "genitive"}
_GENDERS = ("Masc", "Fem", "Neut")
_FUSED = {short: pair for pair, short in words.CONTRACTIONS.items()}


def negate(word: Word, negation: Word) -> None:
    if "Polarity" not in word.feats:
        word.feats["Polarity"], word.gold["neg_at"] = "Neg", negation.at
    for kid in negation.kids[:]:  # "gar nicht"
        kid.attach(word)
    word.absorb(negation)


def read_phrase(sentence: Sentence, word: Word, morphology: GermanMorphology) -> None:
    _read_prepositions(word)
    ending = _read_determiners(word)
    for kid in word.kids[:]:
        if kid.lower == "nicht":
            # On a bare noun the feature would mean "kein".
            reads_as_kein = (
                word.upos == "NOUN" and word.feats.get("Definite") in (None, "Ind") and not word.child("det")
            )
            # "leider nicht", "noch nicht ganz": it is the clause that is denied.
            earlier = [one for one in (word, *word.children("advmod"), *kid.kids) if one.at < kid.at]
            of_clause = reads_as_kein or (bool(earlier) and word.upos in ("ADV", "ADJ"))
            verb = word.head if of_clause and word.label != "conj" and is_verb(word.head) else None
            for adverb in earlier if verb and not reads_as_kein else ():
                adverb.attach(verb)
            negate(verb if verb and "Polarity" not in verb.feats else word, kid)
    if word.lower == "anders" or (word.lower == "weniger" and word.tags.get("Case") != "Gen"):
        word.upos = "ADV"
    if word.upos in ("PRON", "DET"):
        _read_pronoun(sentence, word)
    elif word.upos == "NOUN":
        _read_noun(word, morphology)
    elif word.upos in ("ADJ", "ADV"):
        _read_adjective(word, morphology)
    elif word.upos == "PROPN":
        _read_name(word)
    elif "Fixed" not in word.tags:
        word.lemma = word.lower if word.form.isalpha() and (word.opens or word.upos not in NOMINAL) else word.form
    is_nominal = (
        word.upos in NOMINAL
        or word.label not in ("amod", "det", "advmod", "pred", "conj", "xcomp")
        or "Definite" in word.feats
    )
    if word.upos == "ADJ" and "Definite" not in word.feats:  # "vor kurzem", but "für möglich"
        is_nominal = bool(word.tags.get("Declined")) and (is_nominal or bool(word.said_marker))
        word.tags.setdefault("Gender", "Neut")
    if is_nominal and word.lemma != "pro" and word.upos != "ADV":
        _read_agreement(word, ending, morphology)


def _read_prepositions(word: Word) -> None:
    markers = [kid for kid in word.children("case", "mark") if kid.lower != "zu" or word.label != "amod"]
    said = []
    for marker in markers:
        preposition, article = _FUSED.get(marker.lower, (marker.lower, ""))  # a treebank that does not split "im"
        said.append(preposition)
        if article:
            word.feats["Definite"], word.gold["determiner_form"], word.tags["Article"] = "Def", "fused", article
        word.absorb(marker)
    if markers:
        word.said_marker = " ".join(said)
        word.gold["lead_at"] = markers[0].at if markers[0].at < word.at else word.span()[0]


def _read_determiners(word: Word) -> str:
    """Returns the article, or else the ending of the determiner, which tell the case."""
    shown = word.tags.get("Article", "")
    for kid in word.children("det"):
        form = kid.lower
        found = re.fullmatch("(ein|kein|dies)(e[mnrs]?)?", form)
        if "det_at" in word.gold or kid.at > word.at or kid.child("conj"):
            continue
        if form in _ARTICLES:
            word.feats["Definite"], shown = "Def", form
            word.gold["determiner_form"] = "fused" if kid.contracted else "full"
        elif found:
            word.feats |= (
                {"Polarity": "Neg"} if found[1] == "kein" else {"Definite": "Ind" if found[1] == "ein" else "Dem"}
            )
            shown = "-" + (found[2] or "")
        elif found := _POSSESSIVE.fullmatch(form):
            kid.subtype, word.gold["det_at"], shown = "poss", kid.at, "-" + (found[2] or "")
            continue
        else:
            if form in ("dessen", "deren", "wessen"):
                kid.upos, kid.subtype = "PRON", "poss"
            elif kid.upos == "PRON":
                kid.upos = "DET"
            continue
        word.gold["det_at"] = kid.at
        word.absorb(kid)
    return shown


def _read_pronoun(sentence: Sentence, word: Word) -> None:
    form, is_plural = word.lower, word.tags.get("Number") == "Plur"
    opens = word.opens or sentence.tokens[word.at - 1].form in (":", "„", '"', "``")
    is_polite = word.form[0].isupper() and (
        not opens or (word.tags.get("Polite") == "Form" and (is_plural or "Number" not in word.tags))
    )
    if word.subtype == "poss" and (found := _POSSESSIVE.fullmatch(form)):
        if found[1] == "ihr" and is_polite:
            make_personal(word, 2, polite=True)
        elif found[1] == "ihr" and word.tags.get("Number[psor]") == "Sing":
            make_personal(word, 3, gender="Fem")
        else:
            make_personal(word, *_OWNERS[found[1]])
    elif form in ("sie", "ihnen") and is_polite:
        make_personal(word, 2, polite=True)
    elif form == "sie":
        make_personal(word, 3, "Plur" if is_plural else "Sing", "" if is_plural else "Fem")
    elif form == "ihr":
        make_personal(word, *((2, "Plur", "") if word.label == "nsubj" else (3, "Sing", "Fem")))
    elif form in _PERSONAL:
        make_personal(word, *_PERSONAL[form])
        word.tags |= {"Reflexive": "Yes"} if form == "sich" else {}
    elif form in words.PRONOUNS or form in ("all", "ein", "viel", "wenig", "mehr", "etwas", "nichts"):
        word.lemma = form
    elif form in _ARTICLES or form in ("denen", "derer"):
        word.lemma = "der"
    elif form in ("dessen", "deren"):
        word.lemma, word.tags["Gender"], word.tags["Number"] = "der", "Fem" if form == "deren" else "Masc", "Sing"
    elif "Fixed" not in word.tags:
        word.lemma = form if form.startswith(("letzter", "erster")) else word.lemma.lower()
        if (stem := determiner_stem(re.sub("e[mnrs]?$", "", form))) and form != stem:
            word.lemma = {
                "all": "alle",
                "viel": "viel" if word.label == "det" else "vieler",
                "wenig": "wenig",
                "beid": "beide",
                "einig": "einige",
                "mehrer": "mehrere",
            }.get(stem, stem + "er")
    if word.lemma != "pro" and word.upos == "DET" and word.label != "det":
        word.upos = "PRON"


def _read_noun(word: Word, morphology: GermanMorphology) -> None:
    is_label = word.label in ("appos", "flat") and "det_at" not in word.gold and not word.child("amod")
    if is_label and word.form != word.lemma and word.head and word.head.at + 1 == word.at:
        word.upos, word.lemma = "PROPN", word.form  # "die Methode Flatten"
        return
    _mend_lemma(word, morphology)
    if word.lemma.lower().replace("ß", "ss") == word.lower.replace("ß", "ss").removesuffix("."):
        word.lemma = word.form
    elif word.lemma[0].isupper() != word.form[0].isupper() and not word.opens:
        word.lemma = word.form[0] + word.lemma[1:]
    singulars = {morphology.noun(word.lemma, 0, Number.SING, case, 1) for case in (Case.NOM, Case.DAT, Case.GEN)}
    plurals = {morphology.noun(word.lemma, 0, Number.PLUR, case, 1) for case in (Case.NOM, Case.DAT)}
    if (word.form in singulars) != (word.form in plurals) and morphology.entry(
        word.lemma, Pos.NOUN
    ).word_class != WordClass.ADJECTIVAL:
        word.tags["Number"] = "Plur" if word.form in plurals else "Sing"
    if word.lemma in words.MEASURES and (number := word.child("nummod")):
        word.tags["Number"] = "Sing" if number.form == "1" else "Plur"


def _mend_lemma(word: Word, morphology: GermanMorphology) -> None:
    """A lemmatiser cuts too much ("Gründerkris") or too little ("Fahrzeuge")."""
    if not word.form.isalpha() or not word.form[0].isupper():
        return
    is_plural = word.tags.get("Number") == "Plur"
    if not word.lower.translate(_NO_UMLAUT).startswith(word.lemma.lower().translate(_NO_UMLAUT)[:-4]):
        word.lemma = word.form  # another word's: "Ordensbruder" for "Ordensschwestern"
    if word.form == word.lemma and is_plural and not morphology.is_listed(word.lemma):
        if morphology.noun(word.lemma, 0, Number.PLUR, Case.NOM, 1) == word.form:
            return
        stems = (word.form[:-cut] for cut in (1, 2, 3))
        plurals = ((stem, case) for stem in stems for case in (Case.NOM, Case.DAT) if len(stem) > 2)
        found = (stem for stem, case in plurals if morphology.noun(stem, 0, Number.PLUR, case, 1) == word.form)
        word.lemma = next((stem for stem in found if not morphology.entry(stem, Pos.NOUN).guessed), word.lemma)
    elif word.form.startswith(word.lemma + "e") and not morphology.is_listed(word.lemma):
        longer = morphology.entry(word.lemma + "e", Pos.NOUN)
        fits = longer.word_class == WordClass.ADJECTIVAL or (word.form == word.lemma + "e" and not is_plural)
        word.lemma += "e" * (fits and not longer.guessed)


def _read_name(word: Word) -> None:
    last = word.tags.get("Last", word.lemma)
    is_genitive = word.form.endswith(last + "s") and word.tags.get("Case") == "Gen"
    word.lemma = word.form[:-1] if is_genitive else word.form
    if (
        word.tags.get("Case") == "Gen"
        and not is_genitive
        and "det_at" not in word.gold
        and word.form[-1] not in "sxz'’"
    ):
        word.tags["Case"] = "Nom"


def _read_adjective(word: Word, morphology: GermanMorphology) -> None:
    if "Fixed" in word.tags or word.lemma == word.form + ".":  # "ca."
        return
    form = word.lower if word.opens else word.form
    if word.upos == "ADV" or not form[-1].isalpha():
        word.lemma = form
        return
    word.lemma = form[0] + word.lemma[1:] if word.lemma[0].lower() == form[0].lower() else word.lemma
    stem = re.sub("e[mnrs]?$", "", form)
    is_attribute = "amod" in (word.label, word.label == "conj" and word.head and word.head.label)
    for degree, name in ((Degree.CMP, "Cmp"), (Degree.SUP, "Sup")):
        graded = morphology.adjective(word.lemma, degree, Gender.FEM, Number.SING, Case.NOM, 1).removesuffix("e")
        if stem == graded or (form == graded and not is_attribute):
            word.feats["Degree"] = name
    if word.feats.get("Degree") == "Sup" and word.said_marker == "an" and word.label != "amod":  # "am besten"
        word.said_marker = ""
        word.feats.pop("Definite", None)
    declined = {morphology.adjective(word.lemma, degree, 0, Number.PLUR, Case.NOM, 1)[:-1] for degree in range(3)}
    unlemmatised = is_attribute and form == word.lemma and form.islower() and morphology.entry(form, Pos.ADJ).guessed
    if unlemmatised or (form != word.lemma and not {stem, form} & declined):  # the lemma is a verb's, or wrong
        word.lemma = stem if is_attribute else form
    if (
        word.label == "advmod"
        and word.head
        and word.head.upos in NOMINAL
        and (form == word.lemma or "Degree" in word.feats)
    ):
        word.upos = "ADV"  # "direkt am Hafen"
    word.tags["Declined"] = "Yes" * (form != word.lemma and stem in declined and stem != form)
    word.gold["label"] = (
        "ADVP" if form == word.lemma and not form.endswith("e") and determiner_stem(form) is None else "AP"
    )


def _read_agreement(word: Word, shown: str, morphology: GermanMorphology) -> None:
    """Tags can be wrong: the article that is really there decides among the cases."""
    tags = word.tags
    known = morphology.entry(word.lemma, Pos.NOUN).gender if word.upos == "NOUN" else 0
    gender = _GENDERS[known - 1] if known else tags.get("Gender", "").split(",")[0]
    row = 3 if tags.get("Number") == "Plur" else _GENDERS.index(gender) if gender in _GENDERS else 0
    if not shown and word.upos != "NOUN" and (other := word.child("det")) and other.lower.endswith("es"):
        shown = "-es"  # "alles andere"
    if word.upos in ("PRON", "DET") and not shown and determiner_stem(word.lemma):
        shown = "-" + word.lower.removeprefix(determiner_stem(word.lemma) or "")
    if word.lemma == "der" and word.lower in _ARTICLES:
        shown = word.lower
    if shown:
        table = [[("-" + end) for end in line] for line in words.STRONG] if shown[0] == "-" else words.ARTICLE
        cells = [(at, column) for at in range(4) for column in range(4) if table[at][column] == shown]
        cells = cells or [(0, 0), (2, 0), (2, 1)]  # "ein"
        if word.upos in ("PRON", "DET", "ADJ") and shown == "die" != word.lower:  # "die andere", "die anderen"
            cells = [cell for cell in cells if (cell[0] == 3) == word.lower.endswith("n")]
        expected = _expected_cases(word)
        row, column = min(
            cells,
            key=lambda cell: (
                (word.upos == "NOUN" or "Agrees" in tags) and (cell[0] == 3) != (row == 3),
                _CASES[cell[1]] not in expected,
                cell[0] != row,
                _CASES[cell[1]] != tags.get("Case"),
            ),
        )
        tags["Case"], tags["Shown"] = _CASES[column], "Yes"
        gender = _GENDERS[row] if row < 3 else ""
    elif (
        word.upos == "NOUN"
        and not word.said_marker
        and word.label in ("nmod", "appos")
        and not word.child("amod", "det")
    ):
        tags["Case"] = "Nom"
    if row == 3:
        word.feats["Number"] = "Plur"
    elif gender in _GENDERS and word.upos in ("PROPN", "PRON", "ADJ", "DET", "X") and (shown or word.upos != "PROPN"):
        word.feats["Gender"] = gender
    if case := tags.get("Case"):
        beside_noun = word.label == "appos" or word.said_marker in words.COMPARING
        agrees = beside_noun and case != "Nom" and word.head is not None and word.head.upos in NOMINAL
        word.gold["case"] = "agreeing" if agrees else _CASE_NAMES.get(case, "")


def _expected_cases(word: Word) -> tuple[str, ...]:
    last = word.said_marker.rpartition(" ")[2]
    if last in words.TWO_WAY:
        return ("Acc", "Dat")
    if last in words.DATIVE or last in words.ACCUSATIVE:
        return ("Dat",) if last in words.DATIVE else ("Acc",)
    if last:
        return _CASES if last in words.COMPARING else ("Gen", "Dat", "Acc")
    if word.subtype == "arg":
        return ("Dat",) if word.head and word.head.lemma not in words.GENITIVE_VERBS else ("Dat", "Gen")
    return {"nsubj": ("Nom",), "pred": ("Nom",), "obj": ("Acc",), "nmod": ("Gen",), "iobj": ("Dat",)}.get(
        word.label, _CASES
    )
