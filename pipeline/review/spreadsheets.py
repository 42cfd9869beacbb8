"""Review files in CSV, for spreadsheets."""

import csv
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from pipeline.errors import AmalgamError
from pipeline.forms.schema import MAX_ROW_BYTES
from pipeline.forms.spreadsheet_cells import NOT_KEPT_AS_TEXT, guarded
from pipeline.forms.values import json_text
from pipeline.review.entries import Entry, Outgoing

_READ = ("key", "sentence", "fingerprint", "approved")


def write(file: TextIO, columns: list[str], rows: Iterable[Outgoing]) -> None:
    file.write("\ufeff")  # or Excel would not take it for UTF-8
    # Quotes keep a cell whole in a spreadsheet that also splits at semicolons.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(map(guarded, columns))
    for row in rows:
        cells = row.cells | {"approved": "yes" if row.cells["approved"] else ""}
        writer.writerow(_cell(cells[name]) for name in columns)


def _cell(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return guarded("\n".join(value))
    if isinstance(value, bool | float):
        return json_text(value) or ""
    return guarded((json_text(value) or "") if isinstance(value, list | dict | bytes) else str(value))


def _unguarded(cell: str) -> str:
    """Also where the reviewer has rewritten the text behind the apostrophe, unless that one opens a quotation."""
    is_guard = cell.startswith("'") and (NOT_KEPT_AS_TEXT.fullmatch(cell[1:]) or not re.search(r"'(?!\w)", cell[1:]))
    return cell[1:] if is_guard else cell


def read(path: Path) -> Iterator[Entry]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))
    with path.open(encoding="utf-8-sig", newline="") as file:
        above, delimiter, header = _header(file)
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
        line = above + 1
        try:
            for cells in reader:
                row = dict.fromkeys(_READ, "") | dict(zip(header, cells))
                if any(map(str.strip, cells[len(header) :])):
                    raise AmalgamError(f"line {line}: more cells than the header has columns")
                key, mark = row["key"].strip(), row["approved"]
                if (key or row["sentence"].strip()) and key.lower() != "key":  # not empty, nor the header again
                    yield Entry(line, key, _unguarded(row["sentence"]), row["fingerprint"].strip(), mark)
                line = above + reader.line_num + 1
        except csv.Error as error:
            raise AmalgamError(f"line {line}: a quote is not closed, or text follows it ({error})") from None


def _header(file: TextIO) -> tuple[int, str, list[str]]:
    """Its line, delimiter and names. A title may stand above it."""
    for number, line in enumerate(file, 1):
        for delimiter in ",;\t":
            cells = next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])
            names = [cell.strip() for cell in cells]
            # A pass-through column may be called "Key", so the exact spelling comes first.
            names = [name if name.lower() in names else name.lower() for name in names]
            if "key" in names and "sentence" in names:
                if twice := [name for name in _READ if names.count(name) > 1]:
                    raise AmalgamError(f"line {number}: the column {twice[0]!r} appears twice")
                return number, delimiter, names
    raise AmalgamError("no header line with the columns key and sentence")
