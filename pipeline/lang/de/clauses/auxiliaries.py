"""German's passive, perfect, future and conditional."""

from pipeline.forest.codes import FUTURE_LINK, PASSIVE_LINK, PERFECT_LINK, Form, Mask, Mood, Rel, Tense
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.verb_chains import Auxiliary
from pipeline.lang.de import decisions, words
from pipeline.lang.de.nodes import German

rules = Rules[German]()

PASSIVE = Auxiliary("werden", PASSIVE_LINK, governs=Form.PAST_PARTICIPLE)
HABEN = Auxiliary("haben", PERFECT_LINK, governs=Form.PAST_PARTICIPLE)
SEIN = Auxiliary("sein", PERFECT_LINK, governs=Form.PAST_PARTICIPLE)
FUTURE = Auxiliary("werden", FUTURE_LINK, governs=Form.INFINITIVE)


@rules.rule(
    "wird gelesen; but das gelesene Buch", lambda n: n.passive, lambda n: n.is_clause & (~n.participle | n.modal.exists)
)
def a_passive_takes_werden(verb: German) -> None:
    PASSIVE.add_to(verb)


def _is_transitive(verb: German) -> Mask:
    return (verb.object.exists | verb.reflexive) & ~verb.lemma_is(words.DATIVE_VERBS)


def _moves_oneself(verb: German) -> Mask:
    return verb.lemma_is(words.SEIN_VERBS) & verb.lemma_is(words.MOTION_VERBS) & ~verb.reflexive


PERFECTS = Table[German](
    decisions.AUXILIARY,
    Rule("passive", lambda n: n.passive, "sein", "ist gelesen worden"),
    Rule(
        "sein even with an object",
        lambda n: n.lemma_is(words.ALWAYS_SEIN) & ~n.reflexive,
        "sein",
        "ist ein Risiko eingegangen",
    ),
    Rule(
        "motion along a route",
        lambda n: _moves_oneself(n) & n.object.lemma_is(words.ROUTES, words.SPANS),
        "sein",
        "ist die ganze Strecke gefahren",
    ),
    Rule(
        "motion with an object",
        lambda n: n.lemma_is(words.SEIN_VERBS) & _is_transitive(n),
        "haben",
        "hat den Wagen gefahren",
    ),
    Rule(
        "unlisted sein verb with an object",
        lambda n: n.perfect_with_be & _is_transitive(n),
        "haben|sein",
        "hat die Strecke zurückgerudert",
    ),
    Rule("motion or change", lambda n: n.perfect_with_be, "sein", "ist gekommen"),
    Rule(
        "activity with a goal",
        lambda n: n.lemma_is(words.SEIN_WITH_A_GOAL) & ~_is_transitive(n) & n.has_role(Rel.GOAL),
        "sein",
        "ist in den Saal getanzt",
    ),
    Rule("other perfect", otherwise, "haben", "hat gelesen"),
)


@rules.rule("hat gelesen, ist gekommen", lambda n: n.perfect, lambda n: n.is_clause & ~n.participle)
def a_perfect_takes_haben_or_sein(verb: German) -> None:
    chosen = PERFECTS.decide(verb)
    HABEN.add_to(chosen["haben"])
    SEIN.add_to(chosen["sein"])


@rules.rule("hat warten müssen", lambda n: n.perfect & n.is_modal)
def a_modals_perfect_takes_haben(modal: German) -> None:
    HABEN.add_over(modal)


CONDITIONALS = Table[German](
    decisions.CONDITIONAL,
    Rule("future conditional", lambda n: n.tense == Tense.FUT, "würde", "würde kommen"),
    Rule(
        "auxiliary or modal on top",
        lambda n: n.passive | n.perfect | n.modal.exists | n.lemma_is(words.SYNTHETIC_CONDITIONAL),
        "synthetic",
        "hätte gelesen, könnte lesen",
    ),
    Rule("common strong verb", lambda n: n.lemma_is(words.EITHER_CONDITIONAL), "würde|synthetic", "würde kommen, käme"),
    Rule("full verb", otherwise, "würde", "würde lesen"),
)


@rules.rule("würde lesen", lambda n: n.mood == Mood.CND, lambda n: n.is_clause & n.finite)
def a_conditional_may_take_würde(verb: German) -> None:
    FUTURE.add_to(CONDITIONALS.decide(verb)["würde"])


@rules.rule(
    "wird lesen",
    lambda n: n.tense == Tense.FUT,
    lambda n: n.is_clause & n.finite & (n.mood != Mood.CND) & ~n.imperative,
)
def a_future_takes_werden(verb: German) -> None:
    FUTURE.add_to(verb)
