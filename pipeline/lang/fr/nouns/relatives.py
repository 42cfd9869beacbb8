"""dont and où."""

from pipeline.forest.codes import Definite, Mask, NameType, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules, movement = Rules[French](), Rules[French]()


def _can_be_dont(n: French) -> Mask:
    """ "dont le nom", but "au nom duquel"."""
    reachable = n.parent.is_clause | n.parent.governor.is_clause & ~n.parent.preposition.exists
    return n.preposition.lemma_is("de") & ~n.is_conjunct & reachable


def _locates(n: French) -> Mask:
    place = n.referent.lemma_is(words.PLACES_AND_TIMES) | (n.referent.name_type == NameType.GEO)
    return place & n.preposition.lemma_is(words.LOCATING) & ~n.role_is(Rel.IOBJ)


RELATIVES = Table[French](
    decisions.RELATIVE_PRONOUN,
    Rule("relative with de", _can_be_dont, "dont", "le livre dont je parle"),
    Rule(
        "adverbial without a preposition",
        lambda n: n.role_is(Rel.OBL, Rel.GOAL, Rel.MOD) & ~n.preposition.exists,
        "où",
        "le jour où il pleut",
    ),
    Rule("place or time", _locates, "où", "la ville où j'habite"),
    Rule("relative pronoun", otherwise, "plain", "le livre que je lis"),
)


@rules.rule("le livre dont je parle", lambda n: n.is_relative, amends="lemma silent")
def dont_and_où_replace_a_preposition(relative: French) -> None:
    for word, pronouns in RELATIVES.decide(relative).each("plain"):
        pronouns.preposition.silence()
        pronouns.set(lemma=word, preposition=0)


def _is_dont(n: French) -> Mask:
    return n.is_relative & n.lemma_is("dont")


@rules.rule(
    "le fichier dont le nom manque",
    _is_dont,
    lambda n: n.parent.pos_is(Pos.NOUN) & ~n.parent.is_determined & ~n.parent.quantifier.exists,
    amends="definite",
)
def what_dont_owns_is_definite(dont: French) -> None:
    dont.parent.set(definite=Definite.DEF)


@movement.rule("le fichier dont je connais le nom", _is_dont, lambda n: ~n.parent.is_clause, amends="parent governor")
def dont_leaves_its_noun_behind(dont: French) -> None:
    dont.move_under(dont.parent.governor)
