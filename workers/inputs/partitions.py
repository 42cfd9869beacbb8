"""Hive partitions: folders such as `lang=de/day=mon/`, whose names are columns of every row below them."""

from itertools import takewhile
from urllib.parse import unquote

import pyarrow as pa

Partition = dict[str, str | None]

_NULL = "__HIVE_DEFAULT_PARTITION__"
_MARK = {b"amalgam.partition": b""}


def _is_partition(folder: str) -> bool:
    return folder.find("=") > 0


def partition_of(file: str, location: str) -> Partition:
    """From the folders below the location that the user named, and from the partitions that it ends in.

    Values stay text: `batch=007` keeps its zeros, and no new folder can change a column's type.
    """
    folders = file.split("/")[:-1]
    depth = len(location.split("/"))
    named = list(takewhile(_is_partition, reversed(folders[:depth])))
    pairs = (folder.split("=", 1) for folder in [*reversed(named), *folders[depth:]] if _is_partition(folder))
    return {unquote(key): None if value == _NULL else unquote(value) for key, value in pairs}


def extended(schema: pa.Schema, partition: Partition) -> pa.Schema:
    """Some writers also keep a partition's column in the file, which then stands."""
    added = [pa.field(key, pa.string(), metadata=_MARK) for key in partition if key not in schema.names]
    return pa.schema([*schema, *added], schema.metadata)


def in_file(schema: pa.Schema) -> pa.Schema:
    return pa.schema([field for field in schema if field.metadata != _MARK])


def filled(table: pa.Table, partition: Partition) -> pa.Table:
    for key, value in partition.items():
        if key not in table.schema.names:
            table = table.append_column(key, pa.repeat(pa.scalar(value, pa.string()), len(table)))
    return table
