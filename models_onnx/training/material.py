"""What there is to learn from, or to score against: treebanks, and forms with reference sentences."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import pyarrow as pa

from models_onnx.alignment.aligner import align
from models_onnx.runtime.bundle import Bundle
from models_onnx.treebank.analyzer import Analysis, Progress, analyze
from pipeline.errors import AmalgamError
from pipeline.grammar.language import Lexicon


@dataclass
class Material:
    lang: str
    treebanks: Sequence[Path] = ()
    pairs: pa.Table | None = None  # in the columns `analyzer.FORMS`
    pair_files: Sequence[str] = ()

    def linked(self, lexicon: Lexicon, guesser: Callable[[], Bundle], progress: Progress) -> Analysis:
        """Every sentence with its nodes linked to its words. Alignment starts from what the `guesser` would say."""
        parts = [analyze(self.treebanks, self.lang, lexicon, progress)] if self.treebanks else []
        if self.pairs:
            parts.append(align(self.pairs, guesser().voice(), progress))
        skipped = sum((part.skipped for part in parts), Counter[str]())
        if not sum(len(part.table) for part in parts):
            raise AmalgamError(f"no usable sentence ({', '.join(skipped)})")
        texts = [text for part in parts for text in part.skipped_texts]
        return Analysis(pa.concat_tables(part.table for part in parts), skipped, texts)

    def described(self) -> list[dict[str, str]]:
        """For a bundle's manifest. The checksum of forms is that of their references."""
        data = [{"file": path.name, "sha256": sha256(path.read_bytes()).hexdigest()} for path in self.treebanks]
        if self.pairs:
            references = "\n".join(self.pairs["reference"].to_pylist()).encode()
            data.append({"file": ", ".join(self.pair_files), "sha256": sha256(references).hexdigest()})
        return data
