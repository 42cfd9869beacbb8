"""Finding input files, and reading ranges of their rows."""

from workers.inputs.finding import find_sources
from workers.inputs.reading import Reader, forms, readable_sources, sample, tables
from workers.inputs.source import READ_ERRORS, Source, schema_of, surveyed

__all__ = [
    "READ_ERRORS",
    "Reader",
    "Source",
    "find_sources",
    "forms",
    "readable_sources",
    "sample",
    "schema_of",
    "surveyed",
    "tables",
]
