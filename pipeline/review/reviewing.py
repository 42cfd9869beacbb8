"""An engine's rows with what a reviewer asks for: alternatives beside them, and approved sentences in their place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path

import numpy as np
import pyarrow as pa

from pipeline.engine import Engine, batches
from pipeline.errors import AmalgamError
from pipeline.review.alternatives import ALTERNATIVES, MAX_ALTERNATIVES, with_alternatives
from pipeline.review.approved import Approved, read_approved
from pipeline.review.matching import matches

APPROVED = pa.field("approved", pa.bool_())


@dataclass(frozen=True)
class Review:
    """The options `--alternatives` and `--approved`."""

    alternatives: int = 0
    approved: Approved | None = None

    @classmethod
    def read(cls, alternatives: int | None, approved: Sequence[Path] | None) -> "Review":
        wanted = 0 if alternatives is None else alternatives
        if not isinstance(wanted, Integral) or not 0 <= wanted <= MAX_ALTERNATIVES:
            raise AmalgamError(f"alternatives is {wanted!r}; it takes a whole number from 0 to {MAX_ALTERNATIVES}")
        return cls(int(wanted), read_approved(approved) if approved else None)

    def extended(self, result: pa.Schema) -> pa.Schema:
        if self.alternatives:
            result = result.append(ALTERNATIVES)
        return result.append(APPROVED) if self.approved else result

    def realize(self, engine: Engine, table: pa.Table) -> pa.Table:
        """As `engine.realize`. Raises if an approved sentence has lost a literal or tag of its form."""
        if self.alternatives:
            schema = engine.schema.append(ALTERNATIVES)
            result = pa.Table.from_batches(self._with_alternatives(engine, table), schema)
        else:
            result = engine.realize(table)
        return _with_approved(result, table, self.approved) if self.approved else result

    def _with_alternatives(self, engine: Engine, table: pa.Table) -> Iterator[pa.RecordBatch]:
        for batch in batches(table):
            yield from with_alternatives(engine, batch, self.alternatives)


def _with_approved(result: pa.Table, forms: pa.Table, approved: Approved) -> pa.Table:
    """What the realizer had to say of its own sentence, its error and spans too, does not hold for the reviewer's."""
    found = list(matches(forms, approved.sentences))
    approved.check({match.key: match.protected for match in found})
    settled = {"confidence": 1.0, "warnings": [], "alternatives": []}
    theirs = [settled | {"sentence": approved.sentence_for(match.key, match.protected)} for match in found]
    source = np.arange(len(result))
    source[[match.row for match in found]] = len(result) + np.arange(len(found))
    both = pa.concat_tables([result, pa.Table.from_pylist(theirs, result.schema)])
    return both.take(source).append_column(APPROVED, pa.array(source >= len(result)))
