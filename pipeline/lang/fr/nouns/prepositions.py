"""French possessives, and the prepositions that French adds."""

from pipeline.forest.codes import Definite, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import pronouns
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_a_part(n: French) -> Mask:
    return n.pos_is(Pos.NUM) | n.lemma_is(words.GENDER_OF_THEIR_WHOLE, words.AMOUNTS, words.FRACTIONS, "celui")


@rules.rule(
    "trois d'entre eux",
    lambda n: n.is_personal & n.role_is(Rel.POSS),
    lambda n: (
        n.plural
        & ~n.is_conjunct
        & ~n.has_marker
        & _is_a_part(n.parent)
        & (n.parent.is_determined | ~n.parent.pos_is(Pos.NOUN))
    ),
    amends="marker",
)
def a_part_of_a_pronoun_takes_d_entre(whole: French) -> None:
    whole.set(marker="d'entre")
    whole.add_preposition("d'entre")


@rules.rule(
    "sa clé, with Def on clé",
    lambda n: n.is_personal & n.role_is(Rel.POSS),
    lambda n: n.is_bare_pronoun & ~n.has_marker & n.parent.pos_is(Pos.NOUN) & (n.parent.definite == Definite.DEF),
    amends="definite",
)
def a_possessive_replaces_the_definite_article(owner: French) -> None:
    owner.parent.set(definite=Definite.NONE)


@rules.rule("sa clé; but un ami à elle", lambda n: n.is_personal & ~n.has_marker, pronouns.could_be_a_determiner)
def a_pronoun_that_owns_is_a_determiner(owner: French) -> None:
    pronouns.say_as_determiner(owner)


PREPOSITIONS = Table[French](
    decisions.PREPOSITION,
    Rule("possessive or clitic", lambda n: n.possessive | n.clitic, "none", "sa clé; il lui parle"),
    Rule("dative", lambda n: n.role_is(Rel.IOBJ), "à", "parle à Paul"),
    Rule(
        "pronoun as a noun's owner",
        lambda n: n.role_is(Rel.POSS) & n.is_personal & n.parent.pos_is(Pos.NOUN),
        "à",
        "un ami à moi",
    ),
    Rule("noun complement", lambda n: n.role_is(Rel.POSS), "de", "la clé de Paul"),
    Rule("agent", lambda n: ~n.governor.lemma_is(words.AGENT_WITH_DE), "par", "lu par Paul"),
    Rule("agent with de", lambda n: ~n.governor.lemma_is(words.AGENT_WITH_PAR), "de", "doté d'un balcon"),
    Rule("agent with either", otherwise, "par|de", "suivi par un médecin; suivi d'un chiffre"),
)


@rules.rule(
    "la clé de Paul",
    lambda n: n.role_is(Rel.POSS, Rel.IOBJ, Rel.AGENT),
    lambda n: n.is_phrase & ~n.is_coordination & ~n.is_clause & ~n.has_marker,
)
def a_possessor_dative_or_agent_takes_a_preposition(noun: French) -> None:
    for preposition, nouns in PREPOSITIONS.decide(noun, parallel=True).each("none"):
        nouns.add_preposition(preposition)
