"""Stages 6 and 8 for German: the forms of determiners and pronouns, then agreement and endings."""

from functools import cache, partial

import numpy as np

from pipeline.forest.codes import (
    PASSIVE_LINK,
    Array,
    Case,
    Degree,
    Form,
    Gender,
    Kind,
    Label,
    Number,
    Pos,
    Rel,
    Slot,
    among,
)
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work
from pipeline.lang.de import words
from pipeline.lang.de.morphology import Declension, GermanMorphology, WordClass, determiner_stem, row
from pipeline.lang.de.order import is_attributive, is_quality
from pipeline.lang.de.phrases import shows_case
from pipeline.stages.inflection import capitalize

_DER, _WELCHER, _WAS = range(3)
_EIN_WORDS = ("ein", "kein", "irgendein")


def _strong(gender: int, number: int, case: int) -> str:
    return words.STRONG[row(gender, number)][(case or Case.NOM) - 1]


def _like_ein(stem: str, gender: int, number: int, case: int) -> str:
    """ "ein Haus", "keinem Haus", "eure Häuser"."""
    if _ein_is_bare(gender, number, case):
        return stem
    return ("eur" if stem == "euer" else stem) + _strong(gender, number, case)


def _ein_is_bare(gender: int, number: int, case: int) -> bool:
    return (row(gender, number), case or Case.NOM) in ((0, Case.NOM), (2, Case.NOM), (2, Case.ACC))


@cache
def _article(lemma: str, gender: int, number: int, case: int) -> str:
    if lemma == "der":
        return words.ARTICLE[row(gender, number)][(case or Case.NOM) - 1]
    return "dies" + _strong(gender, number, case) if lemma == "dieser" else _like_ein(lemma, gender, number, case)


def _ending_in(contraction: str, marker: str) -> str:
    return marker[: marker.rfind(" ") + 1] + contraction


def choose_forms(work: Work) -> None:
    f = work.forest
    articles = f.select(among(f.kind, Kind.ARTICLE, Kind.NEGATION) & (f.pos == Pos.DET))
    f.copy(articles, f.parent[articles], "gender", "number", "case")
    f.text[articles] = f.strings.rewrite(_article, *_cell(f, articles))

    # "im Garten", but "in dem Garten, den ich meine"
    preposition = f.previous
    contracted = np.zeros(f.size, np.intp)
    pairs = articles[f.kind[preposition[articles]] == Kind.PREPOSITION]
    last_word = f.strings.rewrite(lambda marker: marker.rpartition(" ")[2], f.lemma[preposition[pairs]])
    for (word, article), short in words.CONTRACTIONS.items():
        meet = (last_word == f.strings.id(word)) & (f.text[pairs] == f.strings.id(article))
        contracted[pairs[meet]] = f.strings.id(short)
    fused = work.decide(
        "determiner_form",
        contracted > 0,
        [(f.dependents[f.parent] == 0, "fused"), (True, "fused|full")],
        given={"contraction": f.strings.trait("hash", contracted) >> np.uint64(48)},
    )["fused"]
    for short in words.CONTRACTIONS.values():  # "bis zum", "wie beim"
        markers = preposition[fused[contracted[fused] == f.strings.id(short)]]
        f.text[markers] = f.strings.rewrite(partial(_ending_in, short), f.lemma[markers])
    f.fused[fused] = True

    relative = (f.kind == Kind.RELATIVE) & (f.pos == Pos.PRON)
    thing = (f.category[f.referent] == Pos.VERB) | f.lemma_in(words.NEUTER_ANTECEDENTS)[f.referent]
    thing |= (f.lemma_in(["der"]) & (f.gender == Gender.NEUT))[f.referent]  # "mit dem, was"
    thing &= (f.number != Number.PLUR) & (f.case <= Case.ACC)
    following = np.append(f.in_order(), 0)[f.end]
    forms = work.decide(
        "relative_form",
        relative,
        [(f.possessive | (f.case == Case.GEN), "der"), (thing, "was"), (True, "der|welcher")],
        others={"next_word": following},
    )
    f.variant[forms["welcher"]], f.variant[forms["was"]] = _WELCHER, _WAS
    # "Wer kommt, zahlt": the head is the pronoun of its own clause.
    free = f.select(relative & f.lemma_in(["wer", "was"])[f.referent] & (f.at == f.at[f.referent] + 1))
    if len(free):
        f.copy(f.referent[free], free, "case")
        f.delete(free)
        f.order()


def _cell(f: Forest, nodes: Array) -> tuple[Array, ...]:
    return f.lemma[nodes], f.gender[nodes], f.number[nodes], f.case[nodes]


def _personal_forms(person: int, polite: int, gender: int, number: int) -> list[str]:
    if polite:
        return words.PERSONAL["polite"]
    if number == Number.PLUR or person in (1, 2):
        return words.PERSONAL[f"{person or 3}{'pl' if number == Number.PLUR else 'sg'}"]
    return words.PERSONAL[("neut", "masc", "fem", "neut")[gender]]


def _personal(_: str, gender: int, number: int, case: int, person: int, polite: int, reflexive: int) -> str:
    if reflexive and (polite or person not in (1, 2)):
        return "sich"
    return _personal_forms(person, polite, gender, number)[(case or Case.NOM) - 1]


def _pronoun(lemma: str, gender: int, number: int, case: int, variant: int, declension: int) -> str:
    cell, column = row(gender, number), (case or Case.NOM) - 1
    if lemma == "rel":
        return (words.RELATIVE[cell][column], "welch" + _strong(gender, number, case), "was")[variant]
    if lemma == "der":
        return words.RELATIVE[cell][column]
    if lemma in words.PRONOUNS:
        return words.PRONOUNS[lemma][column]
    if lemma in ("derselbe", "derjenige"):
        return words.ARTICLE[cell][column] + lemma[3:-1] + words.WEAK[cell][column]
    stem = determiner_stem(lemma)
    if stem is None or (lemma in ("viel", "wenig") and number != Number.PLUR and declension != Declension.WEAK):
        return lemma  # "viel Wasser"
    if declension == Declension.WEAK:  # "die beiden"
        return stem + words.WEAK[cell][column]
    if stem in _EIN_WORDS and declension == Declension.PLAIN:
        return _like_ein(stem, gender, number, case)
    return stem + _strong(gender, number, case)


def _declensions(f: Forest) -> Array:
    """For each noun, the endings of its adjectives: weak once a determiner has shown the case."""
    bare_ein = (f.number != Number.PLUR) & (f.gender != Gender.FEM) & (f.case <= Case.NOM + (f.gender != Gender.MASC))
    article, quantifier = f.article, f.child((f.word_class == WordClass.DETERMINING) & (f.rel == Rel.QUANT))
    like_ein = f.lemma_in(_EIN_WORDS)
    is_ein = (f.possessive & f.is_personal | like_ein)[article] | f.has_child(like_ein & (f.rel == Rel.QUANT))
    shown = (article > 0) & ~f.possessive[article] | (quantifier > 0) | f.lemma_in(["alles"])  # "alles Gute"
    weak = np.where(is_ein, ~bare_ein, shown)
    return np.where(weak, Declension.WEAK, Declension.STRONG).astype(np.int8)


def inflect(work: Work) -> None:
    f, morphology = work.forest, work.morphology
    declension = _declensions(f)
    spoken = ~f.silent & (f.kind < Kind.ARTICLE)
    attributes = is_attributive(f) & (f.slot[f.nearest(f.rel != Rel.OP)] < Slot.HEAD) & spoken
    quality = is_quality(f)
    attributes |= quality
    noun = f.first_conjunct[f.governor]
    for column in (f.gender, f.number, f.case):
        column[attributes] = column[noun[attributes]]
    ending = np.where(attributes, declension[noun], declension * f.nominal)

    _inflect_verbs(f, morphology)
    nouns = f.select(spoken & (f.pos == Pos.NOUN))
    stands_bare = ~shows_case(f)[nouns] & ((f.preposition[nouns] > 0) | (f.case[nouns] != Case.GEN))
    f.text[nouns] = f.strings.rewrite(morphology.noun, *_cell(f, nouns), ending[nouns] * ~stands_bare)
    counted = nouns[(f.lemma_in(words.MEASURES) & (f.category[f.quantifier] == Pos.NUM) & (f.case != Case.GEN))[nouns]]
    f.text[counted] = f.lemma[counted]
    for lemma, prepositions in words.DATIVE_E.items():
        old = nouns[f.lemma[nouns] == f.strings.id(lemma)]
        in_phrase = np.where(
            f.article[old] > 0, f.has_child(f.role == Rel.POSS)[old] & f.fused[f.article[old]], lemma == "Haus"
        )
        in_phrase &= f.strings.among(f.lemma[f.preposition[old]], prepositions) & (f.number[old] == Number.SING)
        f.text[old[in_phrase]] = f.strings.id(lemma + "e")
    names = f.select(spoken & (f.pos == Pos.PROPN) & (f.case == Case.GEN) & ~f.quoted)
    has_article = shows_case(f)[names]
    f.text[names] = f.strings.rewrite(morphology.name, f.lemma[names], f.case[names], has_article, f.gender[names])

    graded = (f.pos == Pos.ADJ) | (f.degree > Degree.NONE) & among(f.pos, Pos.ADV, Pos.DET, Pos.PRON)
    graded |= attributes & (f.label == Label.PARTCL) & (f.chain == 0)
    adjectives = f.select(spoken & graded)
    cell = (*_cell(f, adjectives)[1:], ending[adjectives])
    f.text[adjectives] = f.strings.rewrite(morphology.adjective, f.text[adjectives], f.degree[adjectives], *cell)
    # "die Angeklagten"; but "die anderen", and "ist die richtige", where a noun is understood.
    elliptic = f.lemma_in(words.LOWER_CASE_NOUNS) | (f.role == Rel.PRED) | (f.degree > 0) | (f.op > 1)
    as_nouns = (f.pos == Pos.ADJ) & f.nominal & (f.article > 0) & ~elliptic
    as_nouns = f.select(spoken & (as_nouns | quality & ~f.lemma_in(words.LOWER_CASE_NOUNS)))
    f.text[as_nouns] = f.strings.rewrite(capitalize, f.text[as_nouns])
    _inflect_pronouns(f, spoken, attributes, declension)


def _inflect_verbs(f: Forest, morphology: GermanMorphology) -> None:
    verbs = f.select((f.pos == Pos.VERB) & ~f.silent)
    # "hat warten müssen", "hat reparieren lassen"
    governs_infinitive = (f.rel == Rel.MODAL) | f.lemma_in(words.MODALS | {"lassen", "sehen", "hören"}) & f.has_child(
        f.slot == Slot.CLUSTER
    )
    f.form[governs_infinitive & (f.form == Form.PAST_PARTICIPLE)] = Form.INFINITIVE
    form = f.form[verbs]
    finite = among(form, Form.FINITE, Form.FINITE_STEM)
    person = np.where(f.polite[verbs], 5, np.maximum(f.person[verbs] - 1, 0) + 3 * (f.number[verbs] == Number.PLUR))
    cell = (f.tense[verbs] * finite, f.mood[verbs] * finite, person * finite)
    f.text[verbs] = f.strings.rewrite(morphology.verb, f.lemma[verbs], form, *cell)
    f.text[(f.link == PASSIVE_LINK) & (f.form == Form.PAST_PARTICIPLE)] = f.strings.id("worden")


def _inflect_pronouns(f: Forest, spoken: Array, attributes: Array, declensions: Array) -> None:
    is_personal = f.is_personal
    nodes = f.select(is_personal & ~f.possessive & ~f.silent)
    f.text[nodes] = f.strings.rewrite(_personal, *_cell(f, nodes), f.person[nodes], f.polite[nodes], f.reflexive[nodes])

    nodes = f.select(is_personal & f.possessive)
    owner = (f.person[nodes], f.polite[nodes], f.gender[nodes], f.number[nodes])
    stems = f.strings.rewrite(lambda _, *who: _personal_forms(*who)[4], f.lemma[nodes], *owner)
    f.text[nodes] = f.strings.rewrite(_like_ein, stems, *_cell(f, f.parent[nodes])[1:])

    f.case[f.possessive & ~is_personal] = Case.GEN  # "dessen", "wessen"
    ungendered = (f.kind == Kind.RELATIVE) & (f.gender == Gender.NONE)
    f.gender[ungendered] = np.where(f.pos[f.referent[ungendered]] == Pos.PROPN, Gender.MASC, Gender.NEUT)
    ungendered = (f.pos == Pos.PRON) & (f.gender == Gender.NONE)
    f.gender[ungendered & f.lemma_in(words.PERSON_PRONOUNS)] = Gender.MASC  # "Jeder liest."
    declined = among(f.pos, Pos.PRON, Pos.DET) & ~is_personal | (f.pos == Pos.NUM) & f.lemma_in(["ein"])
    declined &= f.degree == Degree.NONE
    nodes = f.select(spoken & declined & (f.nominal | attributes) & (f.slot != Slot.EARLY))
    host = np.where(attributes[nodes], f.first_conjunct[f.governor[nodes]], nodes)
    agreeing = (f.article > 0) & (f.is_personal | ~f.possessive)[f.article]  # "seine beiden", but "dessen beide"
    after_article = agreeing[host] & (declensions[host] == Declension.WEAK)
    declension = np.where(after_article, Declension.WEAK, np.where(attributes[nodes], 0, Declension.STRONG))
    f.text[nodes] = f.strings.rewrite(_pronoun, *_cell(f, nodes), f.variant[nodes], declension)
    early = f.select((f.slot == Slot.EARLY) & (f.word_class == WordClass.DETERMINING))  # "all diese", "solch ein"
    f.text[early] = f.strings.rewrite(lambda lemma: determiner_stem(lemma) or lemma, f.lemma[early])
