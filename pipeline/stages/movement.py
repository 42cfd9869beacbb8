"""Stage 4: raising and wh-movement by rule, extraposition by a model."""

from pipeline.forest.codes import Slot
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules, run
from pipeline.grammar.shared import extraposition
from pipeline.grammar.work import Work

raising, wh_movement = Rules[Nodes](), Rules[Nodes]()


@raising.rule(
    "Les appareils semblent fonctionner.",
    lambda n: n.is_clause & n.finite,
    lambda verb: verb.subject.exists & ~verb.subject.parent.same_as(verb),
    amends="parent governor",
)
def a_raised_subject_joins_the_finite_verb(verb: Nodes) -> None:
    verb.subject.phrase_in_clause.move_under(verb)


@wh_movement.rule("der Mann, mit dessen Auto wir fahren wollten", lambda n: n.wh.exists, amends="parent governor slot")
def a_question_word_or_relative_pronoun_takes_its_phrase_to_the_front(clause: Nodes) -> None:
    phrase = clause.wh.phrase_in_clause
    phrase.move_under(clause)
    phrase.set(slot=Slot.WH)


def move(work: Work) -> None:
    run(work, raising, *work.language.movement, wh_movement, extraposition.rules)
