"""French's passive and perfect."""

from pipeline.forest.codes import PASSIVE_LINK, PERFECT_LINK, Form, Kind, Mask, Pos
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.verb_chains import Auxiliary
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.morphology.verbs import split
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.readings.verbs import has_a_fixed_part

rules = Rules[French]()

PASSIVE = Auxiliary("être", PASSIVE_LINK, governs=Form.PAST_PARTICIPLE)
AVOIR = Auxiliary("avoir", PERFECT_LINK, governs=Form.PAST_PARTICIPLE)
ETRE = Auxiliary("être", PERFECT_LINK, governs=Form.PAST_PARTICIPLE)


def _is_full_passive(n: French) -> Mask:
    """ "est lu", but not "un livre lu"."""
    return n.is_clause & n.passive & ~n.is_attributive_participle


def _is_perfect_modal(n: French) -> Mask:
    return n.is_modal & n.perfect


AUXILIARIES = Table[French](
    decisions.AUXILIARY,
    Rule("perfect of a modal", lambda n: ~n.perfect & n.has(_is_perfect_modal), "modal", "a pu être lu"),
    Rule("perfect passive", lambda n: _is_full_passive(n) & n.perfect, "both", "a été lu"),
    Rule("passive", _is_full_passive, "être", "est lu"),
    Rule("simple tense", lambda n: ~n.perfect, "none", "lit"),
    Rule(
        "reflexive, motion or change",
        lambda n: n.reflexive | n.perfect_with_be | n.acts_on_itself,
        "être",
        "s'est lavée; est venue",
    ),
    Rule(
        "either auxiliary, with no object",
        lambda n: n.lemma_is(words.EITHER_AUXILIARY) & ~n.object.exists,
        "être",
        "est montée; but a monté la valise",
    ),
    Rule("other perfect", otherwise, "avoir", "a lu"),
)


@rules.rule("a lu, est venue", lambda n: n.is_clause, amends="perfect_with_be")
def a_perfect_takes_avoir_or_être(verb: French) -> None:
    chosen = AUXILIARIES.decide(verb)
    verb.set(perfect_with_be=chosen.is_("être") & ~_is_full_passive(verb))
    AVOIR.add_to(verb[chosen.is_("avoir", "both")])
    ETRE.add_to(verb[verb.perfect_with_be])


@rules.rule("est lu", lambda n: n.passive, _is_full_passive)
def a_passive_takes_être(verb: French) -> None:
    PASSIVE.add_to(verb)


@rules.rule("a pu être lu", _is_perfect_modal)
def a_modals_perfect_takes_avoir(modal: French) -> None:
    AVOIR.add_over(modal)


@rules.rule("ne met pas à jour; est en train de lire", lambda n: n.pos_is(Pos.VERB) & ~n.silent, has_a_fixed_part)
def the_rest_of_a_verb_of_several_words_is_a_word_of_its_own(verb: French) -> None:
    rest = verb.lemma.changed(lambda lemma: split(lemma)[1])
    clause = verb.parent.only_if(verb.is_modal).otherwise(verb)
    clause.add(Kind.PARTICLE, rest, source=verb.source, belongs_to=verb)
