"""Cutting inputs into shards, each of which becomes one Parquet file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256

from workers.inputs import Source

SHARD_ROWS = 20_000
TASK_SHARDS = 500  # small files share a task


@dataclass
class Shard:
    name: str
    source: Source
    first: int
    rows: int


def _slug(path: str, limit: int) -> str:
    # "--" sorts before any other character that is left, so names sort as their paths do.
    safe = re.sub(r"[^\w./-]", lambda found: f"-.{ord(found[0]):02x}", path).strip("/").replace("/", "--").encode()
    if len(safe) > limit:
        safe = safe[: limit - 9] + b"-" + sha256(safe).hexdigest()[:8].encode()
    return safe.decode(errors="ignore")


def shard_names(source: str, rows: int) -> list[str]:
    """From the source's path and each shard's first row, so that a later run finds the same names."""
    folder, _, file = source.replace("://", "/").rpartition("/")
    parts = (_slug(folder, 110), _slug(file, 90), sha256(source.encode()).hexdigest()[:8])
    stem = "part-" + "--".join(filter(None, parts))
    return [f"{stem}-{first:012d}.parquet" for first in range(0, rows, SHARD_ROWS)]


def shards_of(source: Source) -> list[Shard]:
    firsts = range(0, source.rows, SHARD_ROWS)
    names = shard_names(source.name, source.rows)
    return [Shard(name, source, first, min(SHARD_ROWS, source.rows - first)) for name, first in zip(names, firsts)]


def tasks_of(shards: Iterable[Shard]) -> Iterator[list[Shard]]:
    task: list[Shard] = []
    rows = 0
    for shard in shards:
        if task and (rows + shard.rows > SHARD_ROWS or len(task) == TASK_SHARDS):
            yield task
            task, rows = [], 0
        task.append(shard)
        rows += shard.rows
    if task:
        yield task
