"""Review files in JSON Lines, for programs."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from pipeline.errors import AmalgamError
from pipeline.forms.values import json_text
from pipeline.review.entries import Entry, Outgoing


def write(file: TextIO, rows: Iterable[Outgoing]) -> None:
    file.writelines(f"{json_text(row.cells)}\n" for row in rows)


def read(path: Path) -> Iterator[Entry]:
    with path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield _entry(number, line)


def _entry(number: int, line: str) -> Entry:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise AmalgamError(f"line {number}: not JSON, which takes one object a line ({error})") from None
    if not isinstance(row, dict) or not row.keys() >= {"key", "sentence"}:
        raise AmalgamError(f"line {number}: not an object with a key and a sentence")
    for name in ("key", "sentence", "fingerprint"):
        value = row.get(name)
        if not isinstance(value, str | None) or any("\ud800" <= sign <= "\udfff" for sign in value or ""):
            raise AmalgamError(f"line {number}: {name} is not text")
    mark = str(row.get("approved") or "")
    return Entry(number, row["key"] or "", row["sentence"] or "", row.get("fingerprint") or "", mark)
