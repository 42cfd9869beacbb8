"""A shard's Parquet bytes before they are published: in memory, or in a temporary file once they are many."""

from collections.abc import Iterable, Iterator
from itertools import chain
from tempfile import SpooledTemporaryFile

import pyarrow as pa
import pyarrow.parquet as pq

from workers.output import receipts

IN_MEMORY = 64 << 20
_REPETITIVE = ["lang", "error_code", "source_file"]


class Draft:
    def __init__(self, tables: Iterable[pa.Table]) -> None:
        self._file = SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115 (`chunks` closes it)
        rest, parts = iter(tables), []
        first = next(rest)
        with pq.ParquetWriter(self._file, first.schema, use_dictionary=_REPETITIVE) as writer:
            for table in chain([first], rest):
                writer.write_table(table)
                parts.append(receipts.receipt_of(table, 0))
        self.receipt = receipts.joined(parts, self._file.tell())

    def chunks(self) -> Iterator[bytes]:
        with self._file as file:
            file.seek(0)
            yield from iter(lambda: file.read(IN_MEMORY), b"")
