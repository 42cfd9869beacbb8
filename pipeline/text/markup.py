"""Which words each node's markup wraps, once the forest has its order."""

from dataclasses import dataclass

import numpy as np

from pipeline.forest.codes import Array, Index, Kind, Mask, Slot, Span, among
from pipeline.forest.runs import highest_in_group
from pipeline.grammar.nodes import Nodes


@dataclass
class Extents:
    """The words `begin <= i < end`, counted through the batch. A node that has no word of its own wraps none."""

    nodes: Nodes
    begin: Array
    end: Array
    depth: Array  # of the phrase that is wrapped
    is_word: Mask
    has_article: Mask  # and so stands outside the phrase's quotation marks
    is_part: Mask  # a quantifier that has become the head of its noun: the noun's markup goes around its own


def extents(marked: Nodes) -> Extents:
    word = _own_word(marked)
    is_word = marked.span == Span.WORD
    # A modal that several verbs share may be said only at another one.
    phrase = marked.only_if(marked.is_heard).otherwise(word)
    phrase = _promoted_over(phrase).otherwise(phrase)
    whole = marked.quantified.only_if(marked.quantified.parent.same_as(marked))
    begin, has_article = _after_function_words(phrase, marked.span == Span.FULL, 2 * phrase.depth + whole.exists)
    begin, end = _without_guests(marked, begin, _before_postposition(phrase))
    end = np.where(whole.is_heard & (whole.start > marked.at), whole.start, end)
    begin, end = np.where(is_word, word.at, begin), np.where(is_word, word.at + 1, end)
    begin -= marked.forest.fused[marked.forest.reading[begin]]  # "<b>auquel</b>"

    wordless = np.where(is_word, ~word.exists, ~phrase.exists)
    host = marked.nearest(lambda n: n.is_heard)
    place = np.where(host.silent, host.start, host.at)
    begin, end = np.where(wordless, place, begin), np.where(wordless, place, end)
    return Extents(marked, begin, end, phrase.depth, is_word, has_article, whole.exists)


def nested(opening: Array, closing: Array) -> Mask:
    """Whether each pair of places closes at the level where it opened."""
    by_place = np.argsort(np.concatenate([opening, closing]), kind="stable")
    level = np.empty(len(by_place), np.intp)
    level[by_place] = np.cumsum(np.where(by_place < len(opening), 1, -1))
    return (opening < closing) & (level[: len(opening)] == level[len(opening) :] + 1)


def _own_word(marked: Nodes) -> Nodes:
    """The node itself if it is said; else its first conjunction, or its echo."""
    said = marked.everything.where(lambda n: among(n.kind, Kind.ECHO, Kind.CONJUNCTION) & ~n.silent)
    said = said[np.argsort(-said.at)]
    by_source: Index = np.zeros(marked.forest.source.max() + 1, np.intp)
    by_source[said.source] = said.ids
    return marked.only_if(~marked.silent).otherwise(marked.of(by_source[marked.source]))


def _promoted_over(noun: Nodes) -> Nodes:
    """ "beaucoup de fichiers": the quantifier was the noun's dependent, and is wrapped with it."""
    return noun.parent.only_if(noun.parent.quantified.same_as(noun))


def _opening_phrase(phrase: Nodes) -> Nodes:
    """Where its preposition and article are: in a coordination, at the first conjunct."""

    def first_conjunct(n: Nodes) -> Nodes:
        return n.child(lambda n: n.is_conjunct & (n.op == 1))

    return phrase.nearest(lambda n: ~n.is_coordination, first_conjunct)


def _after_function_words(phrase: Nodes, full: Mask, depth: Array) -> tuple[Array, Mask]:
    """Where the markup opens, and whether that is before an article."""
    head = _opening_phrase(phrase)
    # What a first conjunct's markup takes in, its coordination's does too.
    full = highest_in_group(depth * full, head.ids) >= depth
    # "die Datei und der Ordner", "sowohl mit A als auch mit B": these belong to the conjuncts.
    full |= phrase.is_coordination & ~phrase.is_determined & ~head.article.possessive
    paired = phrase.is_coordination & _follows_a_conjunction(head)

    def leads(word: Nodes) -> Mask:
        return word.parent.same_as(head) & word.is_heard & (word.at < head.at) & ~paired

    article, introducer = head.article, head.introducer
    has_article = full & leads(article) & ~article.fused
    outside = (
        head.preposition.only_if(leads(head.preposition)),
        article.only_if(leads(article) & ~has_article),
        introducer.only_if(leads(introducer) & (introducer.slot == Slot.SUBORDINATOR) & ~full),
        phrase.child(_is_opening_conjunction),
    )
    begin = np.maximum.reduce([phrase.start, *(word.end * (word.end < phrase.end) for word in outside)])
    return begin, has_article


def _is_opening_conjunction(n: Nodes) -> Mask:
    return (n.kind == Kind.CONJUNCTION) & (n.slot == Slot.CONJUNCTION)


def _follows_a_conjunction(head: Nodes) -> Mask:
    return head.has(lambda n: _is_opening_conjunction(n) & ~n.silent)


def _without_guests(marked: Nodes, begin: Array, end: Array) -> tuple[Array, Array]:
    """Rules have moved these into the phrase: "von <b>Montag</b> bis Freitag", "sie <b>liest</b> und schreibt"."""

    def is_guest(n: Nodes) -> Mask:
        return n.given_parent.exists & n.given_parent.same_as(n.parent.given_parent) & n.is_heard

    first = marked.child(lambda n: is_guest(n) & n.is_subject & (n.end <= n.parent.at))
    last = marked.child(lambda n: is_guest(n) & (n.start > n.parent.at) & (n.end == n.parent.end))
    return np.where(first.exists & (first.start == begin), first.end, begin), np.where(last.exists, last.start, end)


def _before_postposition(phrase: Nodes) -> Array:
    """ "dem <b>Bericht</b> zufolge"."""
    last = phrase.last_word
    return phrase.end - ((last.kind == Kind.PREPOSITION) & last.parent.same_as(phrase) & (last.at > phrase.at))
