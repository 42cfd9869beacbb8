"""English quantifiers: with "of" or without, and the number that they give."""

from pipeline.forest.codes import Definite, Kind, Mask, Number, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Rules, Table
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()


def _is_a_known_whole(noun: English) -> Mask:
    return noun.is_determined & ~noun.is_indefinite | noun.article.exists


def _is_a_numeral(n: English) -> Mask:
    """ "two million", "a dozen"; but not "millions"."""
    return n.lemma_is(words.NUMBER_WORDS) & (~n.plural | n.quantifier.pos_is(Pos.NUM))


def _takes_a_part(quantifier: English) -> Mask:
    is_one_of_them = quantifier.lemma_is("each", "one", "either", "neither") & quantifier.parent.plural
    is_a_fraction = quantifier.pos_is(Pos.NOUN) & quantifier.lemma_is(words.SHARES) & quantifier.parent.plural
    return is_one_of_them | is_a_fraction | quantifier.modifier.lemma_is("how") & ~quantifier.parent.plural


def _is_a_known_owner(n: English) -> Mask:
    return (
        n.role_is(Rel.POSS) & n.preposition.exists & (n.is_determined | n.article.exists | n.quantifier.pos_is(Pos.DET))
    )


@rules.rule(
    "a third of the teachers of the island, with no Definite on teacher",
    lambda n: n.quantifier.exists & ~n.is_determined,
    lambda n: n.pos_is(Pos.NOUN) & ~n.article.exists & _takes_a_part(n.quantifier) & n.has(_is_a_known_owner),
    amends="definite",
)
def a_whole_with_a_known_owner_is_definite(noun: English) -> None:
    noun.set(definite=Definite.DEF)


PARTS = Table[English](
    ("of", "plain"),
    Rule("you two", lambda n: n.counts_the_hearers, "plain", "you two"),
    Rule("part of a pronoun", lambda n: n.parent.is_personal | n.parent.is_relative, "of", "both of them"),
    Rule("number word", _is_a_numeral, "plain", "two million users"),
    Rule(
        "noun as quantifier",
        lambda n: (n.pos_is(Pos.NOUN, Pos.SYM) | n.plural & n.pos_is(Pos.NUM)) & ~n.lemma_is("half"),
        "of",
        "thousands of protesters",
    ),
    Rule("quantifier that needs of", lambda n: n.lemma_is(words.ALWAYS_PARTITIVE), "of", "a lot of files"),
    Rule(
        "half of a kind",
        lambda n: n.lemma_is("half") & n.parent.plural & ~_is_a_known_whole(n.parent),
        "of",
        "half of young adults",
    ),
    Rule("no known whole", lambda n: ~_is_a_known_whole(n.parent), "plain", "most files"),
    Rule("predeterminer", lambda n: n.lemma_is(words.PREDETERMINERS) & n.is_alone, "plain", "all the files"),
    Rule("one of several", lambda n: n.pos_is(Pos.NUM) & ~n.parent.plural, "plain", "the one file"),
    Rule(
        "after next or last",
        lambda n: n.lemma_is("few", "several") & n.parent.has(lambda n: n.class_is(WordClass.SORTING)),
        "plain",
        "the next few days",
    ),
    Rule("part of a known whole", lambda n: n.lemma_is(words.PARTITIVES), "of", "most of the files"),
    Rule("share", lambda n: n.lemma.test(lambda word: word.endswith(("%", "percent"))), "of", "20% of the files"),
)


@rules.rule("most of the files", lambda n: n.rel == Rel.QUANT, lambda n: n.is_content & n.parent.nominal)
def a_part_takes_of_before_its_whole(quantifier: English) -> None:
    part = PARTS.decide(quantifier)["of"]
    part.set(partitive=True)
    part.add(Kind.PARTICLE, "of")


@rules.rule(
    "two million users; a three-day trip",
    lambda n: n.quantifier.exists & n.pos_is(Pos.NOUN, Pos.NUM),
    lambda n: (
        n.quantifier.pos_is(Pos.NUM)
        & (
            n.lemma_is(words.NUMBER_WORDS)
            | n.is_modifier & n.governor.nominal & ~n.measures_a_marker
            | n.measures_an_attribute
        )
    ),
    amends="number",
)
def a_counted_number_word_or_attribute_is_singular(noun: English) -> None:
    noun.set(number=Number.SING)


@rules.rule(
    "one or more files",
    lambda n: n.quantifier.is_coordination,
    lambda n: n.pos_is(Pos.NOUN) & n.quantifier.has(lambda n: n.lemma_is("more", "several", "many")),
    amends="number",
)
def one_or_more_is_plural(noun: English) -> None:
    noun.set(number=Number.PLUR)


def _stands_for_several(n: English) -> Mask:
    counts = n.pos_is(Pos.NUM) & ~n.lemma_is(words.SINGULAR_QUANTIFIERS) & ~n.is_date & ~n.is_determined
    is_no_value = n.parent.passive | (n.parent.tense == Tense.PAST) | n.parent.perfect  # unlike "0 turns it off"
    is_count = counts & (n.has_role(Rel.POSS) | n.lemma.test(str.isalpha) | is_no_value & n.lemma.test(str.isdigit))
    return is_count | n.lemma_is(words.PLURAL_QUANTIFIERS)


@rules.rule(
    "Two of the answers are right; many are not.",
    lambda n: n.pos_is(Pos.NUM, Pos.DET, Pos.PRON, Pos.ADJ) & n.is_subject,
    _stands_for_several,
    amends="number",
)
def a_number_that_heads_its_phrase_is_plural(number: English) -> None:
    number.set(number=Number.PLUR)


def counted_as_plural(noun: English) -> Mask:
    """The number that a verb takes from a phrase: "a number of files are", "each of the rooms has"."""
    part = noun.child(lambda n: n.partitive)
    part_rules = part.lemma_is(words.SINGULAR_QUANTIFIERS) | part.pos_is(Pos.NOUN) & ~part.lemma_is(words.TRANSPARENT)
    head = part.only_if(part_rules).otherwise(noun)
    share = head.only_if(head.lemma_is(words.TRANSPARENT) & ~(head.is_definite & ~head.lemma_is(words.SHARES)))
    if share.exists.any():
        head = share.child(lambda n: n.role_is(Rel.POSS) | n.marker_is("of")).otherwise(head)
    return head.plural
