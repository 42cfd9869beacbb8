"""Review files in XLIFF 2, for translators' tools."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Any, TextIO
from xml.etree.ElementTree import Element, ParseError, SubElement, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from pipeline.errors import AmalgamError
from pipeline.forms.values import json_text
from pipeline.review.entries import Entry, Outgoing
from pipeline.review.inline_codes import NOT_XML, add_marked_up, add_text, original_data, text_of

_CORE = "urn:oasis:names:tc:xliff:document:2."
_NOT_IN_NOTES = ("sentence", "source", "approved", "fingerprint")
_APPROVED_STATES = ("reviewed", "final")


def write(file: TextIO, source_lang: str, target_lang: str, rows: Iterable[Outgoing]) -> None:
    languages = f'srcLang="{escape(source_lang)}" trgLang="{escape(target_lang)}"'
    file.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<xliff xmlns="{_CORE}0" version="2.0" {languages}>\n')
    file.write('<file id="f1">\n')
    number = 0
    for number, row in enumerate(rows, 1):
        file.write(tostring(_unit(number, row), encoding="unicode").replace("\r", "&#13;") + "\n")
    if not number:
        file.write('<group id="empty"/>\n')  # a file must hold something
    file.write("</file>\n</xliff>\n")


def _unit(number: int, row: Outgoing) -> Element:
    cells = row.cells
    # Tools may drop notes and metadata, but they keep an id. So it holds all that reading back needs.
    unit = Element("unit", id=f"{number}.{cells['key'] or ''}.{cells['fingerprint']}", name=_legible(cells["id"]))
    notes = SubElement(unit, "notes")
    for name, value in cells.items():
        for item in value if name in ("warnings", "alternatives") and isinstance(value, list) else [value]:
            if item is not None and name not in _NOT_IN_NOTES:
                SubElement(notes, "note", category=_legible(name)).text = _legible(item)
    if data := original_data(row.tags):
        original = SubElement(unit, "originalData")
        for tag, name in data.items():
            add_text(SubElement(original, "data", id=name), tag)
    state = "translated" if cells["sentence"] else "initial"
    segment = SubElement(unit, "segment", state="final" if cells["approved"] else state)
    sentence = cells["sentence"] or ""
    for name, text in (("source", cells.get("source") or sentence), ("target", sentence)):
        add_marked_up(SubElement(segment, name, {"xml:space": "preserve"}), text, row.tags)
    for part in (notes, *notes, *unit):
        part.tail = "\n  "
    unit.text, segment.tail = "\n  ", "\n"
    return unit


def _legible(value: Any) -> str:
    text = (json_text(value) or "") if isinstance(value, list | dict | bytes | bool | None) else str(value)
    return NOT_XML.sub(lambda found: ascii(found[0])[1:-1], text)


class _Units(TreeBuilder):
    """Gathers each unit with its line. The core's elements lose their namespace."""

    def __init__(self) -> None:
        super().__init__()
        self.parser = DefusedXMLParser(target=self)
        self.finished: list[tuple[int, Element]] = []
        self._line, self._has_begun = 0, False

    def start(self, tag: Any, attributes: Any) -> Element:
        name = _local(tag)
        if not self._has_begun and name != "xliff":
            raise AmalgamError("not XLIFF 2; have the tool save it as XLIFF 2.0, as it was exported")
        self._has_begun = True
        if name == "unit":
            self._line = self.parser.parser.CurrentLineNumber
        return super().start(name, attributes)

    def end(self, tag: str) -> Element:
        element = super().end(_local(tag))
        if element.tag == "unit":
            self.finished.append((self._line, element))
        return element


def _local(tag: str) -> str:
    return tag.rpartition("}")[2] if tag.startswith("{" + _CORE) else f"other {tag}"


def read(path: Path) -> Iterator[Entry]:
    units = _Units()
    try:
        with path.open("rb") as file:
            while chunk := file.read(1 << 20):
                units.parser.feed(chunk)
                yield from _taken(units.finished)
        units.parser.close()
    except DefusedXmlException:
        raise AmalgamError("it declares XML entities, which are not read") from None
    except AmalgamError:
        raise
    except (ParseError, LookupError, ValueError) as error:  # the last two for an encoding that Expat lacks
        raise AmalgamError(f"not readable as XML: {error}") from None
    yield from _taken(units.finished)


def _taken(finished: list[tuple[int, Element]]) -> Iterator[Entry]:
    for line, unit in finished:
        try:
            yield _entry(line, unit)
        except AmalgamError as error:
            raise AmalgamError(f"line {line}: {error}") from None
        unit.clear()
    finished.clear()


def _entry(line: int, unit: Element) -> Entry:
    name = unit.get("id", "")
    if name.count(".") != 2:
        raise AmalgamError(f"the unit's id {name[:60]!r} is not one that `amalgam export` wrote")
    _, key, fingerprint = name.split(".")
    data = {one.get("id", ""): text_of(one, {}, {}) for one in unit.iterfind("originalData/data")}
    codes = {code.attrib["id"]: code for code in unit.iterfind("*/source//*[@id]")}
    # A tool may have split the sentence into segments, and moved them.
    parts = []
    for place, part in enumerate((one for one in unit if one.tag in ("segment", "ignorable")), 1):
        target = part.find("target")
        if target is None and part.tag == "ignorable":
            target = part.find("source")
        if target is not None:
            order = target.get("order", "")
            parts.append((int(order[:9]) if order.isdecimal() else place, text_of(target, data, codes)))
    sentence = "".join(text for _, text in sorted(parts))
    is_approved = all(segment.get("state") in _APPROVED_STATES for segment in unit.iterfind("segment"))
    return Entry(line, key, sentence, fingerprint, "yes" if is_approved else "")
