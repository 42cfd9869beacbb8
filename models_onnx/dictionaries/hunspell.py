"""The words and forms of a Hunspell dictionary that has long flags and morphological tags, as Dicollecte does."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Suffix(NamedTuple):
    cut: str
    added: str
    condition: re.Pattern[str]
    tags: frozenset[str]


class Word(NamedTuple):
    lemma: str
    tags: frozenset[str]  # "po:nom", "is:fem"
    suffixes: list[Suffix]

    def forms(self) -> Iterator[tuple[str, frozenset[str]]]:
        """Each form with its tags; the lemma alone if it has no suffixes."""
        if not self.suffixes:
            yield self.lemma, self.tags
        for suffix in self.suffixes:
            if suffix.condition.search(self.lemma):
                yield self.lemma.removesuffix(suffix.cut) + suffix.added, self.tags | suffix.tags


def read_words(affixes: Path, words: Path) -> Iterator[Word]:
    suffixes: dict[str, list[Suffix]] = defaultdict(list)
    for line in affixes.read_text(encoding="utf-8").splitlines():
        if line.startswith("SFX") and len(fields := line.split()) > 4:
            _, flag, cut, added, condition, *tags = fields
            cut, added = (text.partition("/")[0].removeprefix("0") for text in (cut, added))
            suffixes[flag].append(Suffix(cut, added, re.compile(condition + "$"), frozenset(tags)))
    for line in words.read_text(encoding="utf-8").splitlines()[1:]:
        head, *tags = line.split()
        lemma, _, flags = head.partition("/")
        own = [suffix for flag in re.findall("..", flags) for suffix in suffixes.get(flag, ())]
        yield Word(lemma.replace("’", "'"), frozenset(tags), own)
