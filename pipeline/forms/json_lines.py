"""Logical forms in JSON Lines."""

import json
import math
from collections.abc import Callable, Iterator
from typing import IO, Any

from pipeline.errors import AmalgamError
from pipeline.forms.rows import Unreadable
from pipeline.forms.schema import MAX_ROW_BYTES


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if repr(value) != repr(found[key]):
                raise AmalgamError(f"the key {key[:40]!r} has two values")
    return found


def _float(text: str) -> float:
    if math.isinf(number := float(text)):
        raise AmalgamError(f"the number {text[:40]} is too large")
    return number


# Raises AmalgamError where `json.loads` would drop or change a value.
parse_json = json.JSONDecoder(object_pairs_hook=_object, parse_float=_float).decode


def sized_rows(stream: IO[bytes], parse: Callable[[str], Any]) -> Iterator[tuple[Any, int]]:
    """Each row, with the bytes that were read since the row before."""
    size = 0
    while line := stream.readline(MAX_ROW_BYTES + 1):
        size += len(line)
        rest = line
        while len(rest) > MAX_ROW_BYTES and not rest.endswith(b"\n"):  # only the start of such a line is kept
            rest = stream.readline(MAX_ROW_BYTES + 1)
            size += len(rest)
        if len(line) > MAX_ROW_BYTES or line.strip(b" \t\r\n\xef\xbb\xbf"):
            yield _row(line, parse), size
            size = 0


def _row(line: bytes, parse: Callable[[str], Any]) -> Any:
    if len(line) > MAX_ROW_BYTES:
        return Unreadable(f"the line is longer than {MAX_ROW_BYTES >> 20} MB")
    try:
        return parse(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        return Unreadable(f"not UTF-8: byte {error.start} of the line", _identity(line))
    except AmalgamError as error:
        return Unreadable(str(error), _identity(line))
    except RecursionError:
        return Unreadable("not JSON that can be read: it is nested too deeply")
    except ValueError as error:
        return Unreadable(f"not JSON: {error}")


def _identity(line: bytes) -> dict[str, Any]:
    """What lets the user find a refused row."""
    try:
        row = json.loads(line.decode("utf-8-sig", errors="surrogateescape"))
    except (ValueError, RecursionError):
        return {}
    return {name: row.get(name) for name in ("id", "lang")} if isinstance(row, dict) else {}
