"""What stands around PENMAN graphs: where one row ends and the next begins, and the metadata in comments."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any
from urllib.parse import quote, unquote

from pipeline.forms.json_lines import parse_json
from pipeline.forms.rows import RENAMED
from pipeline.forms.schema import MAX_ROW_BYTES

GRAPH_COLUMNS = ("root", "nodes", "edges")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
# A key opens a comment or follows a space: "# ::note std::vector" has one.
_KEY = re.compile(r"(?:^\s*#+\s*::|(?<=\s)::(?=\S))((?:[^\s:]|:(?!:))*)")


def is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def without_strings(line: str) -> str:
    """Of the same length, so that its brackets can be counted and found."""
    return _STRING.sub(lambda string: "_" * len(string[0]), line)


def _pairs(comment: str) -> list[tuple[str, str]]:
    _, *parts = _KEY.split(comment)
    return [(unquote(key), value.strip()) for key, value in zip(parts[::2], parts[1::2])]


def read_metadata(comments: Iterable[str]) -> dict[str, Any]:
    """A key that is given several values has them as a list."""
    texts = defaultdict(list)
    for comment in comments:
        for key, text in _pairs(comment):
            texts[RENAMED + key if key in GRAPH_COLUMNS else key].append(text)
    fields = {}
    for key, given in texts.items():
        values = list(map(_id if key == "id" else _value, given))
        fields[key] = values[0] if len(set(given)) == 1 else values
    return fields


def _value(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return parse_json(text)
    return text


def _id(text: str) -> Any:
    """An id is a string or an integer, so 1.1 and 1.10 are two."""
    value = _value(text)
    is_other_number = isinstance(value, float | int) and (isinstance(value, float) or str(value) != text)
    return text if is_other_number else value


def written_metadata(row: dict[str, Any]) -> dict[str, str]:
    return {
        re.sub(r"[\s:%]", lambda sign: quote(sign[0]), name): _written_value(value)
        for name, value in row.items()
        if name not in GRAPH_COLUMNS
    }


def _written_value(value: Any) -> str:
    is_plain = isinstance(value, str) and value == value.strip() != "" and value.isprintable() and "::" not in value
    if is_plain and _value(value) == value:
        return value
    return json.dumps(value).replace("::", ":\\u003a")


@dataclass
class _Record:
    """The lines of one row, as far as they have been read."""

    lines: list[str] = field(default_factory=list)
    size: int = 0
    keys: dict[str, int] = field(default_factory=dict)  # of the metadata, each with its line
    paragraph: int = 0  # the line after the last empty one
    indent: int | None = None  # of the graph's first line
    depth: int = 0
    awaits_target: bool = False  # the graph so far ends in a role

    def add(self, line: str) -> None:
        if not line.strip():
            self.paragraph = len(self.lines) + 1
        elif is_comment(line):
            self.keys.update((key, len(self.lines)) for key, _ in _pairs(line))
        else:
            bare = without_strings(line)
            self.indent = _indent(line) if self.indent is None else self.indent
            self.depth += bare.count("(") - bare.count(")")
            last_word = bare.rsplit(maxsplit=1)[-1]
            self.awaits_target = last_word.startswith(":") and not last_word.endswith(")")
        if self.size <= MAX_ROW_BYTES:  # beyond which the row is refused
            self.lines.append(line)
            self.size += len(line)

    def end_before(self, line: str) -> int | None:
        """If this line belongs to the next row: how many of the lines so far belong to this one."""
        if self.indent is not None:
            return len(self.lines) if self._graph_ends_before(line, self.indent) else None
        # A second id or language shows that the first had no graph.
        for key, _ in _pairs(line) if is_comment(line) else ():
            if key in ("id", "lang") and key in self.keys:
                return self.paragraph if self.keys[key] < self.paragraph else len(self.lines)
        return None

    def _graph_ends_before(self, line: str, indent: int) -> bool:
        start = line.lstrip()[:1]
        if start == "#":
            return bool(_pairs(line))
        if start in ("", ":", ")"):  # so that a bracket too many does not leave a valid half of a graph
            return False
        if self.depth <= 0:
            return not self.awaits_target
        follows_gap = self.paragraph == len(self.lines)
        return start == "(" and _indent(line) <= indent and (follows_gap or not self.awaits_target)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _graph_by_graph(line: str) -> list[str]:
    """A line, cut where one whole graph is followed by another."""
    if not line.lstrip().startswith("(") or not re.search(r"\)\s*\(", line):
        return [line]
    cuts, depth = [], 0
    for bracket in re.finditer(r"\(|\)(\s*(?=\())?", without_strings(line)):
        depth += 1 if bracket[0] == "(" else -1
        if depth == 0 and bracket[1] is not None:
            cuts.append(bracket.end())
    return [line[begin:end] for begin, end in pairwise([0, *cuts, len(line)])]


def records(lines: Iterable[str]) -> Iterator[str]:
    """The text of one row at a time: a graph with its comments. A broken one ends where the next begins."""
    record = _Record()
    for whole_line in lines:
        for line in _graph_by_graph(whole_line.removeprefix("\ufeff")):  # joined files have a mark in each part
            end = record.end_before(line)
            if end is not None:
                yield "".join(record.lines[:end])
                rest, record = record.lines[end:], _Record()
                for earlier in rest:
                    record.add(earlier)
            record.add(line)
    if record.keys or record.indent is not None:
        yield "".join(record.lines)
