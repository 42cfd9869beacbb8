"""Stage 1, after degraphing: look up the lexicon, find surface functions, and settle what each mention becomes."""

from pipeline.forest.codes import Gender
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules, run
from pipeline.grammar.shared import (
    agreement,
    anaphora,
    comparison,
    conjuncts,
    edges,
    gapping,
    house_style,
    mentions,
    modals,
    numerals,
    roles,
    sizes,
    subjects,
)
from pipeline.grammar.work import Work

lexicon = Rules[Nodes]()


@lexicon.rule("Datei is feminine, unless the form gives it a Gender")
def words_are_looked_up(n: Nodes) -> None:
    given = n[n.gender != Gender.NONE]
    gender = given.gender
    entries = n.forest.strings.fields(n.morphology.entry, n.lemma.ids, n.pos)
    n.set(shape=n.lemma.trait("shape"), **entries)
    given.set(gender=gender)


def preprocess(work: Work) -> None:
    run(work, *work.language.spellings, lexicon, numerals.formats, *work.language.readings, edges.joined)
    run(work, modals.rules, anaphora.in_conjuncts, conjuncts.rules, comparison.rules, anaphora.spelling)
    run(work, numerals.counting, house_style.readings, roles.rules, agreement.of_nouns)
    run(work, gapping.checked, mentions.rules, anaphora.order, subjects.rules, sizes.rules)
