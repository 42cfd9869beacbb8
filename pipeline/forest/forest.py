"""Thousands of sentences as one set of parallel arrays."""

from collections.abc import Iterable
from typing import Annotated, Any, get_type_hints

import numpy as np

from pipeline.forest.codes import Array, Kind, Mask, Nodes, Pos, Rel
from pipeline.forest.runs import by_level, opens_run
from pipeline.forest.strings import Strings

Code = Annotated[Array, np.int8]  # from pipeline.forest.codes
Flag = Annotated[Array, np.bool_]
Count = Annotated[Array, np.int32]
Link = Annotated[Array, np.intp]  # another node
Text = Annotated[Array, np.intp]  # an id in `strings`
Hash = Annotated[Array, np.uint64]


class Forest:
    """One row per node, one array per attribute.

    Node 0 is "no node": all its attributes are zero, and it is the parent of every root. So
    `f.pos[f.parent]` needs no guard, and a link that is 0 is absent. Nodes are never removed, only silenced.
    """

    # Structure
    sentence: Link  # row in the batch
    source: Count  # 1 + index of the input node that this one spells out, mentions or serves
    parent: Link
    rel: Code
    kind: Code
    op: Count  # a conjunct's place, from 1
    referent: Link  # what a mention stands for
    marker: Text
    lemma: Text
    pos: Code
    silent: Flag
    # Input features (see codes.FEATURES); agreement later copies them to other words
    number: Code
    definite: Code
    person: Code
    gender: Code
    polite: Flag
    asks: Flag
    degree: Code
    tense: Code
    mood: Code
    perfect: Flag
    passive: Flag
    participle: Flag
    negated: Flag
    reflexive: Flag
    force: Code
    elliptic: Flag
    quoted: Flag
    topic: Flag
    name_type: Code
    # Stage 1: lexicon
    guessed: Flag
    separable: Flag
    perfect_with_be: Flag
    word_class: Code  # the language's own lexical classes
    shape: Code
    # Stage 1: the shape of the logical form. A conjunct has the role, governor and marker of its coordination.
    role: Code  # surface function: a passive's patient is SUBJ, its agent AGENT
    governor: Link
    conjuncts: Count
    first_conjunct: Link  # the node itself, unless it is a coordination
    category: Code  # part of speech; for a coordination, that of its first conjunct
    nominal: Flag
    finite: Flag
    subject: Link
    object: Link
    predicative: Link
    modal: Link
    quantifier: Link
    modifier: Link
    wh: Link  # the relative pronoun or question word that opens this clause
    words: Count  # in the subtree
    characters: Count
    clauses: Count
    dependents: Count
    frame: Hash  # the set of its dependents' roles
    # Stages 2 to 4
    label: Code
    case: Code
    clitic: Flag
    possessive: Flag  # a pronoun said as a determiner
    preposition: Link
    article: Link
    introducer: Link  # subordinator or infinitive marker
    expletive: Link
    inverted: Flag  # the subject follows the verb
    variant: Code  # which of its forms a relative pronoun takes
    position: Code
    link: Count  # place in the chain of verbs: 0 for the main verb, higher further out
    form: Code
    top_verb: Link  # the outermost verb of the chain
    chain: Count  # verbs in the chain, besides the main one
    origin: Link  # for an extraposed clause, the phrase that it left
    # Stages 5 to 8
    slot: Code  # in the parent's phrase
    rank: Count  # within the slot
    head_slot: Code  # of the node's own word in its own phrase
    previous: Link  # neighbours among the parent's children; the parent stands for its own word
    next: Link
    start: Count  # the phrase's words are start <= i < end, counted through the batch
    end: Count
    at: Count
    mark_before: Code
    mark_after: Code
    fused: Flag  # said as part of the word before it: "im", "au"
    hyphenated: Flag  # joined to the word before it: "a-t-il"
    elided: Flag  # joined to the word after it: "l'eau"
    text: Text

    def __init__(self, strings: Strings, sentences: int, size: int) -> None:
        self.strings, self.sentences, self.size = strings, sentences, 0
        self._buffers = {name: np.zeros(2 * size + 8, dtype) for name, dtype in COLUMNS.items()}
        self._resize(size)

    def _resize(self, size: int) -> None:
        if size > len(self._buffers["parent"]):
            self._buffers = {name: np.pad(old, (0, 2 * size - len(old))) for name, old in self._buffers.items()}
        self.size = size
        self._levels: list[Nodes] | None = None
        self.__dict__.update({name: buffer[:size] for name, buffer in self._buffers.items()})

    def set(self, nodes: Nodes | Mask | slice, **columns: Any) -> None:
        for name, values in columns.items():
            getattr(self, name)[nodes] = values

    def copy(self, nodes: Nodes, sources: Nodes, *columns: str) -> None:
        for name in columns:
            column = getattr(self, name)
            column[nodes] = column[sources]

    # Selecting

    @staticmethod
    def select(mask: Mask) -> Nodes:
        return np.flatnonzero(mask[1:]) + 1

    def lemma_in(self, lemmas: Iterable[str]) -> Mask:
        """A literal is never taken for the word that it looks like."""
        return self.strings.among(self.lemma, lemmas) & (self.pos != Pos.X)

    def marker_in(self, markers: Iterable[str]) -> Mask:
        return self.strings.among(self.marker, markers)

    def child(self, mask: Mask, of: Array | None = None) -> Nodes:
        """For every node, its first child in `mask`, or 0. `of` replaces `parent` as the link."""
        children = self.select(mask)[::-1]
        found = np.zeros(self.size, np.intp)
        found[(self.parent if of is None else of)[children]] = children
        found[0] = 0
        return found

    def has_child(self, mask: Mask) -> Mask:
        found = np.zeros(self.size, bool)
        found[self.parent[mask]] = True
        found[0] = False
        return found

    def count_children(self, mask: Mask) -> Array:
        counts = np.bincount(self.parent[mask], minlength=self.size)
        counts[0] = 0
        return counts

    def nearest(self, mask: Mask, link: Array | None = None) -> Nodes:
        """For every node, itself if it is in `mask`, else its lowest ancestor that is, else 0."""
        found = np.where(mask, np.arange(self.size), self.parent if link is None else link)
        while not np.array_equal(further := found[found], found):
            found = further
        return found

    def path_sum(self, values: Array) -> Array:
        """For every node, the sum over itself and its ancestors."""
        total, above = values.copy(), self.parent
        total[0] = 0
        while above.any():
            total, above = total + total[above], above[above]
        return total

    def levels(self) -> list[Nodes]:
        """The roots, their children, and so on."""
        if self._levels is None:
            self._levels = by_level(self.path_sum(np.ones(self.size, np.int16)))[1:]
        return self._levels

    def subtree(self, values: Array, combine: np.ufunc = np.add) -> Array:
        """For every node, the sum (or minimum, or maximum) over itself and all that is below it."""
        total = values.copy()
        for level in reversed(self.levels()[1:]):
            combine.at(total, self.parent[level], total[level])
        return total

    def roots(self) -> Nodes:
        """For every sentence, its root, or 0."""
        roots = self.select(self.parent == 0)
        found = np.zeros(self.sentences, np.intp)
        found[self.sentence[roots]] = roots
        return found

    # Changing

    def insert(self, parents: Nodes, kind: int, lemma: str | Array, **columns: Any) -> Nodes:
        """Give each parent a new child: by default a function word that serves it."""
        new = np.arange(self.size, self.size + len(parents))
        self._resize(self.size + len(parents))
        self.copy(new, parents, "sentence", "source")
        self.set(new, parent=parents, governor=parents, kind=kind, rel=Rel.FUNCTION, role=Rel.FUNCTION)
        self.set(new, lemma=self.strings.id(lemma) if isinstance(lemma, str) else lemma, first_conjunct=new, words=1)
        self.set(new, **columns)
        return new

    def reattach(self, nodes: Nodes, parents: Nodes) -> None:
        self.parent[nodes] = parents
        self.governor[nodes] = parents
        self._levels = None

    def delete(self, nodes: Nodes | Mask) -> None:
        self.silent[nodes] = True

    def order(self) -> None:
        """From `slot`, `rank` and `head_slot`, find each node's neighbours and the place of its words."""
        spoken = (~self.silent).astype(np.int32)
        width = self.subtree(spoken)
        children = self.select((self.parent > 0) & (width > 0))
        heads = self.select(self.has_child(width > 0))
        # A head takes part in its own phrase, as one more item among its children.
        items, phrase = np.concatenate([children, heads]), np.concatenate([self.parent[children], heads])
        place = np.concatenate(
            [
                (self.slot[children].astype(np.int64) << 24) + self.rank[children],
                self.head_slot[heads].astype(int) << 24,
            ]
        )
        by_place = np.argsort((phrase << 30) + place, kind="stable")
        items, phrase = items[by_place], phrase[by_place]
        is_child, opens = items != phrase, opens_run(phrase)
        item_width = np.where(is_child, width[items], spoken[items])
        before = np.cumsum(item_width) - item_width
        before -= np.maximum.accumulate(np.where(opens, before, 0))

        offset, roots = np.zeros(self.size, np.int32), self.roots()
        offset[items[is_child]] = before[is_child]
        offset[roots] = np.cumsum(width[roots]) - width[roots]
        self.start[:] = self.at[:] = self.path_sum(offset)
        self.end[:] = self.start + width
        self.at[items[~is_child]] += before[~is_child].astype(np.int32)

        heard = item_width > 0
        items, is_child, opens = items[heard], is_child[heard], opens_run(phrase[heard])
        self.previous[:] = self.next[:] = 0
        self.previous[items[is_child]] = np.where(opens, 0, np.roll(items, 1))[is_child]
        self.next[items[is_child]] = np.where(np.roll(opens, -1), 0, np.roll(items, -1))[is_child]

    def in_order(self) -> Nodes:
        """The spoken nodes, as they are read."""
        spoken = self.select(~self.silent)
        words = np.empty(len(spoken), np.intp)
        words[self.at[spoken]] = spoken
        return words

    # Common questions

    @property
    def is_clause(self) -> Mask:
        """A main verb: not a modal or auxiliary of one."""
        return (self.pos == Pos.VERB) & (self.kind == Kind.CONTENT) & (self.rel != Rel.MODAL)

    @property
    def is_phrase(self) -> Mask:
        """Something from the logical form that is said, and is not a modal."""
        return (self.kind > 0) & (self.kind < Kind.ECHO) & (self.kind != Kind.GAP) & (self.rel != Rel.MODAL)

    @property
    def is_personal(self) -> Mask:
        return (self.pos == Pos.PRON) & (self.lemma == self.strings.id("pro"))


COLUMNS = {name: hint.__metadata__[0] for name, hint in get_type_hints(Forest, include_extras=True).items()}
