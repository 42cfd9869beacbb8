"""English articles, "no" and "not" outside clauses, and "more" and "most"."""

import re

from pipeline.forest.codes import Definite, Degree, Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table
from pipeline.lang.en import words
from pipeline.lang.en.nodes import English

rules = Rules[English]()

_IS_GRADED = re.compile(r"\b(?:more|less|least|fewer)\b|\w*(?<!al)most\b")  # "more than", "rightmost"


def _takes_no(n: English) -> Mask:
    is_vague = ~n.is_determined | n.is_indefinite & ~n.role_is(Rel.PRED) & ~n.is_conjunct & ~n.is_set_apart
    is_counted = n.quantifier.exists & ~n.quantifier.lemma_is("more", "other")
    is_had = (
        n.is_object & n.governor.lemma_is("have", "be")
        | n.role_is(Rel.ROOT)
        | (n.parent.count(lambda n: n.negated) > 1)
    )
    is_a_lack = n.is_later_conjunct & n.parent.lemma_is("but") & ~n.role_is(Rel.PRED)  # a lesion but no bleeding
    is_contrasted = n.is_conjunct & n.parent.lemma_is("but", ",") & (n.has_marker | ~is_had & ~is_a_lack)
    is_contrasted |= n.role_is(Rel.ASIDE) & n.parent.nominal & ~n.is_bracketed
    return (
        (n.pos_is(Pos.NOUN) | n.pos_is(Pos.PRON) & n.lemma_is("one"))
        & is_vague
        & ~is_counted
        & ~n.article.exists
        & ~is_contrasted
    )


@rules.rule("no errors; not all errors; not valid", lambda n: n.negated & ~n.is_verbal)
def a_noun_is_denied_by_no_and_any_other_phrase_by_not(word: English) -> None:
    takes_no = _takes_no(word)
    word[takes_no].add_article("no", Kind.NEGATION)
    word[~takes_no].add(Kind.NEGATION, "not")


def _is_demonstrative(n: English) -> Mask:
    return n.definite == Definite.DEM


def _counts_as_one(n: English) -> Mask:
    return n.plural & n.quantifier.pos_is(Pos.NUM) & n.modifier.pos_is(Pos.ADJ) & n.modifier.lemma_is(words.ADDING)


def _is_few(n: English) -> Mask:
    return (n.role_is(Rel.QUANT) & n.lemma_is("little") | n.lemma_is("few")) & ~n.is_determined


ARTICLES = Table[English](
    ("none", "the", "a", "this", "that"),
    Rule("definite", lambda n: n.is_definite, "the", "the file"),
    Rule("remote demonstrative", lambda n: _is_demonstrative(n) & n.remote, "that", "that file"),
    Rule("demonstrative", _is_demonstrative, "this", "this file"),
    Rule(
        "a few",
        lambda n: n.is_indefinite & n.has(_is_few),
        "a",
        "a few questions",
    ),
    Rule("sum as one thing", _counts_as_one, "a", "an additional ten days"),
    Rule(
        "plural or mass",
        lambda n: (
            n.plural & n.pos_is(Pos.NOUN)
            | n.lemma_is(words.MASS_NOUNS)
            | n.lemma_is("one") & (n.plural | ~n.modifier.exists)
        ),
        "none",
        "advice",
    ),
    Rule("indefinite", lambda n: n.is_indefinite, "a", "a file"),
)


@rules.rule("the file", lambda n: n.is_determined, lambda n: n.is_noun_phrase & ~n.article.exists)
def a_noun_phrase_gets_its_article(noun: English) -> None:
    for article, nouns in ARTICLES.decide(noun).each("none"):
        nouns.add_article(article)


@rules.rule(
    "the Netherlands; but EU law",
    lambda n: n.pos_is(Pos.PROPN) & ~n.article.exists,
    lambda n: n.lemma_is(words.NAMES_WITH_THE) & n.is_content & ~n.role_is(Rel.MOD, Rel.APPOS, Rel.ROOT),
    lambda n: ~n.is_bracketed & ~n.marker_is("("),
)
def some_names_have_an_article(name: English) -> None:
    name.add_article("the")


@rules.rule("more useful; but faster", lambda n: n.degree != Degree.NONE, lambda n: n.is_content & ~n.has_degrees)
def a_long_word_is_compared_with_more_and_most(word: English) -> None:
    word = word[~word.lemma.test(_IS_GRADED.search) & ~word.has(lambda n: n.lemma_is("less", "least"))]
    word[word.degree == Degree.CMP].add(Kind.DEGREE, "more")
    word[word.degree == Degree.SUP].add(Kind.DEGREE, "most")
