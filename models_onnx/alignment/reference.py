"""A reference sentence as words, with the marks between them."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from models_onnx.evaluation.scoring import fold
from pipeline.forest.codes import Mark

_TOKEN = re.compile(r"(\w+'?|\S)(\s*)")
_MARKS = {",": Mark.COMMA, ";": Mark.SEMICOLON, ":": Mark.COLON}
_PUNCTUATION = frozenset("\"'‚‘‹›()[].!?…-,;:")


class Reference:
    """Positions count all tokens, marks included."""

    def __init__(self, text: str) -> None:
        pairs = _TOKEN.findall(fold(text))
        self.tokens = [token + space for token, space in pairs]
        self.positions = [at for at, (token, _) in enumerate(pairs) if token not in _PUNCTUATION]
        self.words = [pairs[at][0].lower() for at in self.positions]

    def _mark(self, at: int) -> int:
        is_dash = self.tokens[at] == "- " and self.tokens[at - 1].endswith(" ")
        return Mark.DASH if is_dash else _MARKS.get(self.tokens[at].strip(), Mark.NONE)

    def mark_before(self, word: int) -> int:
        """In the gap before the word of this number; none at either end of the sentence."""
        if not 0 < word < len(self.words):
            return Mark.NONE
        return max(map(self._mark, range(self.positions[word - 1] + 1, self.positions[word])), default=Mark.NONE)

    @cached_property
    def _bags(self) -> tuple[Counter[str], Counter[tuple[str, str]]]:
        return Counter(self.words), Counter(pairwise(self.words))

    def likeness(self, sentence: str | None) -> tuple[int, int]:
        """Higher for a closer sentence: by its words first, then by its pairs of neighbours."""
        words, (wanted, wanted_pairs) = words_in(sentence or ""), self._bags
        said = Counter(words)
        return -(said - wanted).total() - (wanted - said).total(), (Counter(pairwise(words)) & wanted_pairs).total()


def words_in(text: str) -> list[str]:
    return [token.lower() for token, _ in _TOKEN.findall(fold(text)) if token not in _PUNCTUATION]
