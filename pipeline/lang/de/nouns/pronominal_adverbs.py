"""A preposition and a pronoun as one word: darauf, womit."""

from functools import partial

from pipeline.forest.codes import Mask, NameType, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import decisions, words
from pipeline.lang.de.codes import Case, NounClass
from pipeline.lang.de.nodes import German

rules = Rules[German]()

_FUSING = "lemma pos nominal silent"  # what these rules amend


def pronominal_adverb(stem: str, preposition: str) -> str:
    """ "darauf", "womit"; with no preposition, "wo"."""
    return stem + "r" + preposition if preposition.startswith(tuple("aeiouü")) else stem + preposition


def _fuse(pronoun: German, stem: str) -> None:
    adverb = pronoun.preposition.lemma.changed(partial(pronominal_adverb, stem))
    pronoun.preposition.silence()
    pronoun.set(lemma=adverb, pos=Pos.ADV, nominal=False, preposition=0, case=Case.NONE)


def _can_fuse(n: German) -> Mask:
    return n.preposition.lemma_is(words.ADVERB_FORMING) & ~n.shares_its_noun


def _is_in_a_named_place(n: German) -> Mask:
    place = n.referent
    is_named = place.pos_is(Pos.PROPN) & (place.name_type != NameType.PRS) | place.lemma_is(words.PLACE_ANTECEDENTS)
    return is_named & (
        n.role_is(Rel.OBL, Rel.GOAL) & n.marker_is("in") | n.marker_is("nach") & (place.noun_class == NounClass.PLACE)
    )


RELATIVES = Table[German](
    decisions.RELATIVE_PRONOUN,
    Rule(
        "adverbial without a preposition",
        lambda n: n.role_is(Rel.OBL, Rel.GOAL, Rel.MOD) & ~n.preposition.exists,
        "adverb",
        "der Tag, wo es regnete",
    ),
    Rule("place by name", _is_in_a_named_place, "adverb", "Bonn, wo sie wohnt"),
    Rule("preposition on a vague thing", lambda n: _can_fuse(n) & n.referent.takes_was, "adverb", "alles, womit"),
    Rule("preposition on a noun", _can_fuse, "pronoun|adverb", "das Buch, mit dem"),
    Rule("relative pronoun", otherwise, "pronoun", "das Buch, das"),
)


@rules.rule("alles, womit", lambda n: n.is_relative, amends=_FUSING)
def a_relative_pronoun_may_be_an_adverb(pronoun: German) -> None:
    adverb = RELATIVES.decide(pronoun)["adverb"]
    is_place = _is_in_a_named_place(adverb) | ~adverb.preposition.exists
    is_goal = is_place & (adverb.role_is(Rel.GOAL) | adverb.marker_is("nach"))
    _fuse(adverb, "wo")
    adverb[is_place].set(lemma="wo")
    adverb[is_goal].set(lemma="wohin")


@rules.rule(
    "Womit fährst du?", lambda n: n.asks, lambda n: n.lemma_is("was") & n.is_bare_pronoun & _can_fuse(n), amends=_FUSING
)
def was_fuses_with_its_preposition(was: German) -> None:
    _fuse(was, "wo")


def _is_it_or_that(n: German) -> Mask:
    noun = n.referent
    is_woman = noun.lemma.test(lambda lemma: lemma.endswith("in"))
    is_thing = noun.pos_is(Pos.NOUN) & (noun.feminine & ~is_woman | noun.neuter | (noun.noun_class == NounClass.PLACE))
    pronoun = n.is_personal & n.third_person & ~n.reflexive & (noun.noun_class != NounClass.PERSON)
    return pronoun & (n.neuter & ~n.plural | is_thing) | n.lemma_is("das", "dies")


@rules.rule(
    "Ich warte darauf; but für das Kind … für es",
    lambda n: n.is_bare_pronoun,
    _can_fuse,
    _is_it_or_that,
    amends=_FUSING,
)
def es_and_das_fuse_with_their_preposition(pronoun: German) -> None:
    _fuse(pronoun, "da")


@rules.rule(
    "sprechen miteinander",
    lambda n: n.pos_is(Pos.PRON) & n.has_marker,
    lambda n: n.lemma_is("einander") & _can_fuse(n) & n.is_alone,
    amends=_FUSING,
)
def einander_fuses_with_its_preposition(einander: German) -> None:
    adverb = einander.preposition.lemma.joined(str.__add__, einander.lemma)
    einander.preposition.silence()
    einander.set(lemma=adverb, pos=Pos.ADV, nominal=False, preposition=0, case=Case.NONE)
