"""Tense, mood, number and case, as the words of a clause or phrase show them together."""

from models_onnx.treebank.analysis.verbs import set_shape, shape_of, top_of
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.lang.de.vocabulary import ARTICLES, CASES, ENDINGS, GENDERS
from models_onnx.treebank.repairs import forms, repair
from models_onnx.treebank.repairs.forms import FIRST_SINGULAR, SECOND_PLURAL, THIRD_PLURAL, THIRD_SINGULAR
from models_onnx.treebank.trees import NOMINAL, Word, is_verb
from pipeline.forest.codes import Number, Pos
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology import WordClass, determiner_stem

_PERSONS = {"ich": FIRST_SINGULAR, "du": forms.SECOND_SINGULAR, "wir": forms.FIRST_PLURAL, "ihr": SECOND_PLURAL}
_NOMINATIVES = "der die das ein eine dieser diese dieses jeder jede jedes kein keine".split()
_CASE_BY_LABEL = {"nsubj": ("Nom",), "pred": ("Nom",), "obj": ("Acc",), "nmod": ("Gen",), "iobj": ("Dat",)}
_WITHOUT_ENDING = [("Masc", "Nom"), ("Neut", "Nom"), ("Neut", "Acc")]  # "ein", "kein", "mein"
_EIN_WORDS = ("ein", "kein", *vocabulary.OWNERS)


def _finite_verb(verb: Word) -> Word | None:
    """The finite verb of the clause that this word heads."""
    if is_verb(verb) and verb.label != "aux" and shape_of(top_of(verb)) == "Fin":
        return top_of(verb)
    return None


def _persons(top: Word, context: Context) -> set[int]:
    mood = top.tags.get("Mood")
    return {one.person for one in forms.readings(top, context) if not mood or one.mood == mood}


@repair(When.AGREEMENT)
def finite_as_infinitive(verb: Word, head: Word, context: Context) -> None:
    """An infinitive with a subject is finite; so is an auxiliary in second position."""
    if not is_verb(verb) or verb.label == "aux":
        return
    if early := [one for one in verb.chain if one.at < verb.at and one.head is verb and forms.readings(one, context)]:
        verb.chain.sort(key=lambda one: one is early[0])
        set_shape(early[0], "Fin")
    has_zu = "Infix" in verb.tags or any(kid.key == "zu" for one in (verb, *verb.chain) for kid in one.kids)
    if shape_of(top_of(verb)) == "Inf" and verb.child("nsubj") and not has_zu and verb.label != "xcomp":
        set_shape(top_of(verb), "Fin")


@repair(When.AGREEMENT)
def tense_and_mood(verb: Word, head: Word, context: Context) -> None:
    """The form decides, together with the subject."""
    if not (top := _finite_verb(verb)):
        return
    subject = verb.child("nsubj")
    is_plural = subject is not None and (subject.tags.get("Number") == "Plur" or subject.form == "Sie")
    person = _PERSONS.get(subject.lower if subject else "", THIRD_PLURAL if is_plural else THIRD_SINGULAR)
    if (top.tags.get("Tense"), top.tags.get("Mood")) == ("Past", "Sub"):
        top.tags |= {"Tense": "Pres", "Mood": "Cnd"}
    tense, mood = forms.likeliest_tense(top, person, context)
    if mood == "Imp" and subject and subject.form != "Sie":
        mood = ""
    top.tags |= {"Tense": tense, "Mood": mood, "Person": "3"}
    persons = _persons(top, context)
    if mood == "Imp":
        is_to_many = SECOND_PLURAL in persons and forms.SECOND_SINGULAR not in persons
        forms.tag_person(top, SECOND_PLURAL if is_to_many else forms.SECOND_SINGULAR)
    elif not subject and top.opens and persons == {FIRST_SINGULAR}:  # "Bin gleich da."
        forms.tag_person(top, FIRST_SINGULAR)


@repair(When.AGREEMENT)
def polite_imperative(verb: Word, head: Word, context: Context) -> None:
    """ "Klicken Sie" has the form of an indicative, and only its place tells."""
    top, tokens, subject = _finite_verb(verb), context.sentence.tokens, verb.child("nsubj")
    if not top or top.tags.get("Tense") != "Pres":
        return
    could_be = top is verb and verb.label != "advcl" and tokens[-1].form != "?"
    if not subject:  # "Öffnen Sie X und wählen dann Y"
        if could_be and verb.label == "conj" and head.tags.get("Mood") == "Imp" and verb.lemma.endswith(top.lower):
            top.tags["Mood"] = "Imp"
    elif subject.form == "Sie":
        opens = top.opens or tokens[top.at - 1].form in (",", "und", "oder", ":", ";", "Bitte")
        opens = opens and (top.opens or verb.label == "conj" or verb.lemma not in vocabulary.UNWILLED_VERBS)
        is_tagged_so = top.tags.get("Mood") == "Imp"
        if could_be and subject.at == top.at + 1 and (is_tagged_so or opens):
            top.tags["Mood"] = "Imp"
        elif is_tagged_so:
            top.tags["Mood"] = ""


@repair(When.AGREEMENT)
def subject_as_object(verb: Word, head: Word, context: Context) -> None:
    """In "Deshalb schützt eine Impfung nicht" and "Dafür spricht, dass", a statement needs its subject."""
    top = _finite_verb(verb)
    if not top or verb.child("nsubj", "csubj") or verb.label == "conj" or top.tags.get("Mood") == "Imp":
        return
    clauses = (kid for kid in verb.children("ccomp") if kid.child("mark") or any(one.key == "wer" for one in kid.kids))
    if clause := next(clauses, None):
        if top.at > 0:
            clause.label = "csubj"
        return
    is_opened = any(kid.at < top.at for kid in verb.children("advmod", "obl"))
    if is_opened and not verb.child("expl", "ccomp") and _persons(top, context) & {THIRD_SINGULAR, THIRD_PLURAL}:
        for noun in verb.children("obj"):
            article = noun.child("det")
            if noun.upos == "NOUN" and (not article or article.lower in _NOMINATIVES):
                noun.label = "nsubj"
                return


@repair(When.AGREEMENT)
def caption(verb: Word, head: Word, context: Context) -> None:
    """ "Löscht die Folie" and "Wird verwendet, um" leave their subject unsaid."""
    top, subject = _finite_verb(verb), verb.child("nsubj")
    if not top or top.tags.get("Mood") or context.sentence.tokens[-1].form == "?":
        return
    if not subject and top.at < verb.at and not any(kid.at < top.at for kid in verb.kids if kid.label != "cc"):
        verb.tags["Ellipsis"] = "Subj"
    is_first = top is verb and top.at == 0 and verb.label == "root" and THIRD_SINGULAR in _persons(top, context)
    if is_first and subject and subject.upos != "PRON":
        subject.label = "iobj" if verb.child("obj") and subject.tags.get("Case") == "Dat" else "obj"


@repair(When.AGREEMENT)
def subject_number(subject: Word, verb: Word, context: Context) -> None:
    """A subject has its verb's number."""
    if subject.label != "nsubj" or subject.child("conj") or verb.child("pred") or not (top := _finite_verb(verb)):
        return
    persons = _persons(top, context)
    if (THIRD_SINGULAR in persons) != (THIRD_PLURAL in persons) and subject.key not in (*_PERSONS, "er", "es"):
        subject.tags |= {"Number": "Sing" if THIRD_SINGULAR in persons else "Plur", "Agrees": "Yes"}


@repair(When.AGREEMENT)
def full_es(es: Word, verb: Word, context: Context) -> None:
    """ "es" means something in "Es bedeutet 'Freund'", and after the verb of a passive."""
    if es.lemma != "es" or es.label not in ("expl", "nsubj") or not (top := _finite_verb(verb)):
        return
    is_passive = shape_of(verb) == "Past" and any(one.lemma == "werden" for one in verb.chain[:1])
    if (subject := verb.child("csubj")) and not is_verb(subject):
        subject.label, es.label = "obj", "nsubj"
    elif es.label == "expl" and es.at > top.at:
        if verb.child("nsubj"):
            es.subtype = "obj"
        elif is_passive and not subject:
            es.label = "nsubj"


@repair(When.AGREEMENT)
def bare_conditional(verb: Word, head: Word, context: Context) -> None:
    """ "Fehlt die Datei, ..." opens with its verb; any other clause without a subordinator is a main clause."""
    top = _finite_verb(verb)
    if not top or verb.label in ("root", "conj", "csubj", "nsubj", "pred") or verb.child("mark", "case"):
        return
    opens_with_verb = top.at == verb.span()[0] and verb.child("nsubj", "expl")
    if opens_with_verb and (is_verb(head) or head.lower in words.RESUMPTIVES):
        verb.label = "advcl"
    elif verb.label == "advcl":
        verb.label = "parataxis"


@repair(When.AGREEMENT)
def noun_number(noun: Word, head: Word, context: Context) -> None:
    """The form shows the number, unless both numbers have it."""
    if noun.upos != "NOUN":
        return
    inflect = context.morphology.noun
    is_singular = any(
        noun.form == inflect(noun.lemma, 0, Number.SING, case, 1) for case in (Case.NOM, Case.DAT, Case.GEN)
    )
    is_plural = any(noun.form == inflect(noun.lemma, 0, Number.PLUR, case, 1) for case in (Case.NOM, Case.DAT))
    if is_singular != is_plural and context.morphology.entry(noun.lemma, Pos.NOUN).word_class != WordClass.ADJECTIVAL:
        noun.tags |= {"Number": "Plur" if is_plural else "Sing", "Agrees": "Yes"}
    elif is_plural and noun.form != noun.lemma and not noun.child("det", "amod", "appos", "flat"):
        noun.tags["Number"] = "Plur"  # "mit Journalisten": a singular would have an article
    if noun.lemma in words.MEASURES and (number := noun.child("nummod")):
        noun.tags["Number"] = "Sing" if number.form == "1" else "Plur"


@repair(When.AGREEMENT)
def case_and_gender(word: Word, head: Word, context: Context) -> None:
    """The article that is really there decides among the cases."""
    if word.upos not in (*NOMINAL, "ADJ", "DET") or word.label in ("det", "amod"):
        return
    tags = word.tags
    tags.pop("Definite", None)
    entry = context.morphology.entry(word.lemma, Pos.NOUN) if word.upos == "NOUN" else None
    if entry and entry.gender:
        tags["Gender"] = GENDERS[entry.gender - 1]
    cells = _cells_shown(word)
    if not cells:
        if word.label == "obj" and word.upos != "PRON":
            tags["Case"] = "Acc"
        return
    cells = _narrowed_by_adjectives(cells, word)
    is_plural, expected = tags.get("Number") == "Plur", _expected_cases(word, head)
    is_sure = word.upos == "NOUN" or "Agrees" in tags
    own_row = "Plur" if is_plural else tags.get("Gender", "Masc").partition(",")[0]
    row, tags["Case"] = min(
        cells,
        key=lambda cell: (
            is_sure and (cell[0] == "Plur") != is_plural,
            cell[1] not in expected,
            cell[0] != own_row,
            cell[1] != tags.get("Case"),
        ),
    )
    tags["Number"] = "Plur" if row == "Plur" else "Sing"
    if row != "Plur" and row != own_row:
        tags["OwnGender"] = "Yes"
    if row != "Plur":
        tags["Gender"] = row


def _cells_shown(word: Word) -> list[tuple[str, str]]:
    """The genders (or "Plur") and cases that the phrase's determiner can be."""
    fused = (vocabulary.FUSED[kid.lower][1] for kid in word.children("case") if kid.lower in vocabulary.FUSED)
    if article := next(fused, None):
        return [cell for cell, form in ARTICLES.items() if form == article]
    is_pronoun = word.upos in ("PRON", "DET")
    for shower in (*word.children("det"), *([word] if is_pronoun else [])):
        if shower.lemma == "der" and (cells := [cell for cell, form in ARTICLES.items() if form == shower.lower]):
            if shower is not word and shower.lower == "die" and (is_pronoun or word.upos == "ADJ"):
                return [cell for cell in cells if (cell[0] == "Plur") == word.lower.endswith("n")]  # "die anderen"
            return cells
        if shower.lemma in _EIN_WORDS and shower is not word:
            if shower.lower == shower.key:
                return _WITHOUT_ENDING
            cells = [cell for cell, ending in ENDINGS.items() if shower.lower.endswith(ending)]
            cells = [cell for cell in cells if cell not in _WITHOUT_ENDING]
            return [cell for cell in cells if cell[0] != "Plur" or shower.lemma != "ein"]
        if (
            (stem := determiner_stem(shower.key))
            and (shower is word or stem in words.DETERMINING)
            and (cells := [cell for cell, ending in ENDINGS.items() if shower.lower == stem + ending])
        ):
            return cells
    return []


def _narrowed_by_adjectives(cells: list[tuple[str, str]], noun: Word) -> list[tuple[str, str]]:
    """ "ein" leaves the gender open, and "ein rauher Ton" does not."""
    adjective = noun.child("amod")
    if cells is not _WITHOUT_ENDING or not adjective:
        return cells
    return [cell for cell in cells if adjective.lower.endswith(ENDINGS[cell])] or cells


def _expected_cases(word: Word, head: Word) -> tuple[str, ...]:
    markers = [vocabulary.FUSED.get(kid.key, (kid.key,))[0] for kid in word.children("case", "mark")]
    if not markers and word.label == "conj":
        return (head.tags["Case"],) if "Case" in head.tags else CASES
    if not markers:
        if word.subtype == "arg":
            return ("Dat", "Gen") if head.lemma in words.GENITIVE_VERBS else ("Dat",)
        return _CASE_BY_LABEL.get(word.label, CASES)
    last = markers[-1].rpartition(" ")[2]
    if last in words.TWO_WAY:
        return ("Acc", "Dat")
    if last in words.DATIVE or last in words.ACCUSATIVE:
        return ("Dat",) if last in words.DATIVE else ("Acc",)
    return CASES if last in words.COMPARING else ("Gen", "Dat", "Acc")
