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
    governed = n.role_is(Rel.IOBJ) | n.marker_is("à") & n.governor.lemma_is(words.ADDRESSING)
    is_time = n.referent.lemma_is(words.TIMES, words.SETTINGS) & ~n.referent.lemma_is(words.DEADLINES)
    is_a_state = n.referent.lemma_is("état") & n.marker_is("dans")
    name = n.referent.only_if(n.referent.pos_is(Pos.PROPN) & ~n.referent.is_governed)
    is_a_site = name.marker_is("à", "que à", "en", "dans", "jusqu'à", "vers") & ~_may_be_someone(n)
    is_somewhere = _is_place(n.referent) | is_a_site
    return n.preposition.lemma_is(words.LOCATING) & (is_somewhere | is_time | is_a_state) & ~governed


def _is_inside_a_thing(n: French) -> Mask:
    is_an_adverbial = n.parent.is_clause & ~n.is_conjunct & ~n.is_governed
    is_abstract = n.referent.lemma_is(words.DEADLINES, words.MANNERS, "ordre", "sens", "condition", "délai", "langue")
    is_a_place_already = n.referent.marker_is("dans", "sur", "vers", "jusqu'à") & n.referent.parent.is_clause
    is_on_the_same = n.marker_is("sur") & n.referent.marker_is("sur") & _is_place(n.referent)
    return (
        (n.preposition.lemma_is("dans") | is_on_the_same)
        & is_an_adverbial
        & n.referent.is_thing
        & is_a_place_already
        & ~is_abstract
    )


def _may_be_someone(relative: French) -> Mask:
    """ "Paul, à qui je pense": a person after "à" needs a verb that asks for one."""
    verb = relative.governor
    asks_for_à = relative.is_governed & ~verb.lemma_is(words.MOVING) | verb.lemma_is(
        words.TAKE_A_DATIVE
    ) & ~verb.passive & ~verb.lemma_is("arriver")
    is_marked_as_one = (relative.referent.name_type == NameType.PRS) | relative.referent.feminine
    return is_marked_as_one | asks_for_à | verb.object.is_bare_noun


def _is_place(noun: French) -> Mask:
    return noun.names_a_place | (noun.name_type == NameType.GEO)


@rules.rule(
    "la première fois que je viens; ce que je veux, with no edge back to ce",
    lambda n: n.is_relative,
    lambda n: n.referent.lemma_is("fois", "ce") & n.role_is(Rel.OBL) & ~n.has_marker,
    amends="lemma",
)
def fois_and_ce_take_que(relative: French) -> None:
    relative.set(lemma="que")


@rules.rule(
    "le village d'où il vient",
    lambda n: n.is_relative & n.has_marker,
    lambda n: (
        n.marker_is("de")
        & (n.governor.lemma_is(words.FROM_A_SOURCE) | n.governor.lemma_is(words.VIEWING) & n.governor.object.exists)
        & (_is_place(n.referent) | n.referent.is_thing & n.governor.object.exists)
    ),
    amends="lemma",
)
def a_place_that_something_comes_from_takes_d_où(relative: French) -> None:
    relative.set(lemma="où")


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
    Rule("inside a thing", _is_inside_a_thing, "où", "l'étang où ils nichent", habit=True),
    Rule("relative pronoun", otherwise, "plain", "le livre que je lis"),
)


@rules.rule("le livre dont je parle", lambda n: n.is_relative, lambda n: n.lemma_is("rel"), amends="lemma silent")
def dont_and_où_replace_a_preposition(relative: French) -> None:
    for word, pronouns in RELATIVES.decide(relative).each("plain"):
        pronouns.preposition.silence()
        pronouns.set(lemma=word, preposition=0)


def _is_dont(n: French) -> Mask:
    return n.is_relative & n.lemma_is("dont")


@rules.rule(
    "le fichier dont le nom manque; le projet à la réussite duquel",
    lambda n: n.is_relative,
    lambda n: n.parent.pos_is(Pos.NOUN) & ~n.parent.is_determined & ~n.parent.quantifier.exists,
    lambda n: (
        n.role_is(Rel.POSS) & ~(n.parent.lemma_is(words.FEELINGS) & n.parent.governor.lemma_is(words.LIGHT_VERBS))
    ),
    amends="definite",
)
def what_a_relative_owns_is_definite(relative: French) -> None:
    relative.parent.set(definite=Definite.DEF)


@movement.rule(
    "Qui est-ce qui a appelé ?",
    lambda n: n.role_is(Rel.RELCL) & n.parent.asks,
    lambda n: n.parent.role_is(Rel.PRED) & n.parent.parent.is_clause,
    amends="parent",
)
def a_question_word_leaves_its_cleft_behind(clause: French) -> None:
    clause.set(parent=clause.parent.parent)


@movement.rule("le fichier dont je connais le nom", _is_dont, lambda n: ~n.parent.is_clause, amends="parent governor")
def dont_leaves_its_noun_behind(dont: French) -> None:
    dont.move_under(dont.parent.governor)
