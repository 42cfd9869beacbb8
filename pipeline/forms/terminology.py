"""One language's glossary as a whole: its terms by region, and the lemmas that they replace."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from pipeline.errors import AmalgamError
from pipeline.forest.codes import FEATURES, Index, Mask, Pos
from pipeline.forms.graphs import Graphs
from pipeline.forms.terms import Glossary, Term

REPLACED = "term replaced"  # opens the warning that each replacement gets
_GENDER = list(FEATURES).index("Gender")

Word = tuple[str, int]  # a lemma and its part of speech
Preferences = Mapping[Word, str]  # a forbidden word -> the lemma to use


class Entry(NamedTuple):
    """A row of a glossary."""

    place: str
    region: str
    word: Word
    term: Term
    instead_of: tuple[str, ...]


@dataclass(frozen=True)
class Terminology:
    """By region; "" is the plain language. A region that is named has all that holds there."""

    terms: Mapping[str, Glossary] = field(default_factory=lambda: {"": {}})
    preferences: Mapping[str, Preferences] = field(default_factory=lambda: {"": {}})

    @property
    def regions(self) -> set[str]:
        return {*self.terms, *self.preferences}

    def preferred_in(self, region: str) -> Preferences:
        return self.preferences.get(region, self.preferences[""])


def terminology_of(entries: list[Entry]) -> Terminology:
    """For entries that do not conflict. Where all of a word's rows are regional and agree, they hold everywhere."""
    by_word: dict[Word, dict[str, Term]] = {}
    for entry in entries:
        by_word.setdefault(entry.word, {})[entry.region] = entry.term
    general: dict[Word, Term] = {}
    regional: dict[str, dict[Word, Term]] = {}
    for word, by_region in by_word.items():
        first = by_region.get("", next(iter(by_region.values())))
        if "" in by_region or all(term == first for term in by_region.values()):
            general[word] = first
        for region, term in by_region.items():
            if term != general.get(word):
                regional.setdefault(region, {})[word] = term
    terms = {"": general} | {region: general | own for region, own in regional.items()}
    preferring = [entry for entry in entries if entry.instead_of]
    regions = sorted({"", *(entry.region for entry in preferring)})
    return Terminology(terms, {region: _preferences(preferring, region) for region in regions})


def _forbidden(entries: Iterable[Entry]) -> dict[Word, Entry]:
    found: dict[Word, Entry] = {}
    for entry in entries:
        for lemma in entry.instead_of:
            earlier = found.setdefault((lemma, entry.word[1]), entry)
            if earlier.word != entry.word:
                raise AmalgamError(
                    f"{entry.place}: {lemma!r} is already replaced by {earlier.word[0]!r} ({earlier.place})"
                )
    return found


def _preferences(entries: list[Entry], region: str) -> Preferences:
    """A region may prefer what the language forbids. A preferred term that is forbidden in turn gives way too."""
    own = _forbidden(entry for entry in entries if entry.region == region)
    wanted = {entry.word for entry in own.values()}
    general = _forbidden(entry for entry in entries if not entry.region)
    forbidden = {word: entry for word, entry in general.items() if word not in wanted} | own
    final: dict[Word, str] = {}
    for word in forbidden:
        chain: dict[Word, None] = {}
        while word in forbidden and word not in final:
            if word in chain:
                raise AmalgamError(f"{forbidden[word].place}: {word[0]!r} would be replaced by itself")
            chain[word], word = None, forbidden[word].word
        final |= dict.fromkeys(chain, final.get(word, word[0]))
    return final


def with_preferred_terms(g: Graphs, rows: Mask, preferences: Preferences) -> tuple[Graphs, Index]:
    """The forms as if these rows had been written with the preferred terms, and the nodes that changed."""
    if not preferences:
        return g, np.zeros(0, np.intp)
    nodes = np.flatnonzero(rows[g.row])
    lemma, feats = g.lemma.copy(), g.feats.copy()
    lemma[nodes] = g.strings.rewrite(lambda *word: preferences.get(word, word[0]), g.lemma[nodes], g.pos[nodes])
    changed = np.flatnonzero(lemma != g.lemma)
    feats[changed[g.pos[changed] == Pos.NOUN], _GENDER] = 0  # it was the old noun's
    return replace(g, lemma=lemma, feats=feats), changed
