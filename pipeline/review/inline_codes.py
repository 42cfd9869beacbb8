"""A sentence's tags as the inline codes of XLIFF 2, and back."""

import re
from collections import Counter
from xml.etree.ElementTree import Element, SubElement

from pipeline.errors import AmalgamError
from pipeline.review.entries import Tags

NOT_XML = re.compile("([\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff])")
MAX_DEPTH = 100  # of elements inside a target; pairs that nest deeper are written as single codes


def original_data(tags: Tags) -> dict[str, str]:
    """An id for each distinct tag."""
    texts = dict.fromkeys(tag for pair in tags for tag in pair if tag)
    return {text: f"d{number}" for number, text in enumerate(texts, 1)}


def add_text(parent: Element, text: str) -> None:
    for at, piece in enumerate(NOT_XML.split(text)):
        if at % 2:
            SubElement(parent, "cp", hex=f"{ord(piece):04X}")
        elif len(parent):
            parent[-1].tail = (parent[-1].tail or "") + piece
        else:
            parent.text = (parent.text or "") + piece


def add_marked_up(parent: Element, text: str, tags: Tags) -> None:
    """A pair becomes a `pc`, and any other tag a `ph`. The same tag gets the same id in source and target."""
    data = original_data(tags)
    pieces = _pieces(text, tags)
    closer = _pairs(pieces, tags)
    ends, seen, within = set(closer.values()), Counter[str](), [parent]
    for at, piece in enumerate(pieces):
        if at % 2 == 0:
            add_text(within[-1], piece)
        elif at in ends:
            within.pop()
        else:
            seen[piece] += 1
            name = f"{data[piece]}-{seen[piece]}"
            if at in closer:
                end = data[pieces[closer[at]]]
                within.append(SubElement(within[-1], "pc", id=f"pc-{name}", dataRefStart=data[piece], dataRefEnd=end))
            else:
                SubElement(within[-1], "ph", id=f"ph-{name}", dataRef=data[piece])


def _pieces(text: str, tags: Tags) -> list[str]:
    """Text and tags in turn. A tag is taken only as often as the form has it."""
    left = Counter(tag for pair in tags for tag in pair if tag)
    if not left:
        return [text]
    pieces, begin = [], 0
    for found in re.finditer("|".join(map(re.escape, sorted(left, key=len, reverse=True))), text):
        if left[found[0]]:
            left[found[0]] -= 1
            pieces += [text[begin : found.start()], found[0]]
            begin = found.end()
    return [*pieces, text[begin:]]


def _pairs(pieces: list[str], tags: Tags) -> dict[int, int]:
    """For each piece that opens a pair, the piece that closes it."""
    pairs = {pair for pair in tags if all(pair)}
    openers, closer = {opening for opening, _ in pairs}, {}
    unclosed: list[int] = []
    for at in range(1, len(pieces), 2):
        if unclosed and (pieces[unclosed[-1]], pieces[at]) in pairs:
            opening = unclosed.pop()
            if len(unclosed) < MAX_DEPTH // 2:
                closer[opening] = at
        elif pieces[at] in openers:
            unclosed.append(at)
    return closer


def text_of(element: Element, data: dict[str, str], codes: dict[str, Element], depth: int = 0) -> str:
    """With each code's tag in its place. `codes` are the source's by id, for a tool that leaves out `dataRef`."""
    if depth > MAX_DEPTH:
        raise AmalgamError(f"inline codes nest more than {MAX_DEPTH} deep")

    def tag(code: Element, attribute: str) -> str:
        like = codes.get(code.get("copyOf") or code.get("startRef") or code.get("id") or "", code)
        # A tool may write a `pc` as an `sc` and an `ec`.
        of_a_pair = {"sc": "dataRefStart", "ec": "dataRefEnd"}.get(code.tag, attribute)
        reference = code.get(attribute) or like.get(of_a_pair) or like.get(attribute)
        if reference not in data:
            raise AmalgamError(f"the inline code <{code.tag}> {code.get('id', '')!r} has no original data")
        return data[reference]

    parts = [element.text or ""]
    for child in element:
        inner = text_of(child, data, codes, depth + 1)
        if child.tag == "pc":
            inner = tag(child, "dataRefStart") + inner + tag(child, "dataRefEnd")
        elif child.tag in ("ph", "sc", "ec"):
            inner = tag(child, "dataRef")
        elif child.tag == "cp":
            inner = _character(child.get("hex", ""))
        parts += [inner, child.tail or ""]
    return "".join(parts)


def _character(digits: str) -> str:
    try:
        return chr(int(digits, 16)).encode().decode()
    except (ValueError, OverflowError):
        raise AmalgamError(f"<cp> has {digits[:40]!r}, which is no character") from None
