"""One input file, and what a survey finds out about it."""

from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from functools import lru_cache

import pyarrow as pa

from pipeline.errors import AmalgamError
from pipeline.output import carried
from workers import formats
from workers.inputs import partitions
from workers.storage import STORAGE_ERRORS, Place, cause

READ_ERRORS = (*STORAGE_ERRORS, ValueError)


@dataclass
class Source:
    """The manifest stores its survey, so that an unchanged file is surveyed once."""

    place: Place
    size: int = 0
    modified: int = 0
    partition: partitions.Partition = field(default_factory=dict)
    format: str = ""
    rows: int = 0
    schema: str = ""  # serialized, with the partition's columns
    entries: list[tuple[int, int]] = field(default_factory=list)
    error: str = ""

    @property
    def name(self) -> str:
        return str(self.place).encode(errors="surrogateescape").decode(errors="backslashreplace")

    @property
    def is_text(self) -> bool:
        return self.format in formats.TEXT_FORMATS

    @property
    def stamp(self) -> tuple[int, int, partitions.Partition]:
        """While this stays the same, so do the rows."""
        return self.size, self.modified, self.partition

    @property
    def is_outdated(self) -> bool:
        return formats.is_outdated(self.format, schema_of(self.schema))

    def is_unchanged(self) -> bool:
        info = self.place.info()
        return (info.size, info.mtime_ns or 0) == (self.size, self.modified)


@lru_cache(256)
def schema_of(serialized: str) -> pa.Schema:
    return pa.ipc.read_schema(pa.py_buffer(b64decode(serialized)))


def surveyed(source: Source, scan: bool = True) -> Source:
    """With format, schema and rows, or with an error. Without `scan`, a file that has no index is left for later."""
    try:
        source.format = formats.format_of(source.place)
        if scan or source.format in ("ipc", "parquet"):
            found = formats.survey(source.place, source.format)
            schema = partitions.extended(found.schema, source.partition)
            carried(schema)
            source.rows, source.entries = found.rows, found.entries
            source.schema = b64encode(schema.remove_metadata().serialize()).decode()
    except (AmalgamError, PermissionError) as error:
        source.error = cause(error)
    except READ_ERRORS as error:
        is_binary = source.format and not source.is_text
        source.error = f"truncated or damaged: {cause(error)}" if is_binary else cause(error)
    return source
