"""Comparing sentences with references."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from sacrebleu.metrics import BLEU, CHRF

FOLDED = "fold:apostrophes,quotes,dashes,spaces"  # in a signature: what is done before sacreBLEU sees the text


def fold(text: str | None) -> str:
    """Without what differs by house style only: kinds of apostrophe, quotation mark, dash and space."""
    text = unicodedata.normalize("NFC", text or "").replace("’", "'")
    text = re.sub(r"«\s+(?=[^«»]*\s»)|(?<=\S)\s+»(?!\w)|``|''|[«»„“”]", '"', text)
    return " ".join(re.sub(r"--|[–—]", "-", text).split())


class Scorer:
    """A failed row counts as an empty sentence."""

    def __init__(self, references: Iterable[str | None]) -> None:
        self.references = [fold(text) for text in references]
        self._bleu = BLEU(force=True, references=[self.references])

    def bleu(self, sentences: Iterable[str | None]) -> float:
        return round(self._bleu.corpus_score([fold(text) for text in sentences], None).score, 2)

    def exact(self, sentences: Iterable[str | None]) -> list[bool]:
        return [fold(text) == reference for text, reference in zip(sentences, self.references)]

    def scores(self, sentences: list[str | None]) -> dict[str, Any]:
        chrf = CHRF()
        return {
            "sentences": len(sentences),
            "bleu": self.bleu(sentences),
            "chrf": round(chrf.corpus_score([fold(text) for text in sentences], [self.references]).score, 2),
            "exact": round(100 * sum(self.exact(sentences)) / len(sentences), 2),
            "failed": sentences.count(None),
            "signatures": {
                "bleu": f"{self._bleu.get_signature()}|{FOLDED}",
                "chrf": f"{chrf.get_signature()}|{FOLDED}",
            },
        }
