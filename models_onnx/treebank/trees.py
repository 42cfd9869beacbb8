"""Reading CoNLL-U into trees that the analyser can rewrite."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import pyarrow as pa
from conllu.exceptions import ParseException
from conllu.parser import parse_dict_value, parse_token_and_metadata

from pipeline.errors import AmalgamError

MAX_WORDS = 400


class Skipped(Exception):
    """A sentence that gives no logical form. The message is the reason, the same for all of its kind."""


@dataclass(eq=False, repr=False, slots=True)
class Word:
    """A word of the treebank, and then the node that it becomes."""

    at: int
    form: str
    lemma: str
    upos: str
    tags: dict[str, str] = field(default_factory=dict)
    label: str = "dep"  # the dependency label, and what follows its colon
    subtype: str = ""
    space_after: bool = True
    contracted: bool = False  # part of a multiword token
    opens: bool = False  # the first word of its sentence, or of speech in it, so that its capital says nothing
    head: "Word | None" = None
    kids: list["Word"] = field(default_factory=list)  # left to right
    own: list[int] = field(default_factory=list)  # the positions that it accounts for, function words included
    # The logical form
    feats: dict[str, str] = field(default_factory=dict)
    rel: str = ""
    marker: str = ""
    shared: list[tuple[str, "Word", str]] = field(default_factory=list)  # further edges: relation, node, marker
    # How it was said: answers by decision, and positions (see `gold`)
    gold: dict[str, Any] = field(default_factory=dict)
    said_marker: str = ""
    chain: list["Word"] = field(default_factory=list)  # its auxiliaries and modals, innermost first

    @property
    def lower(self) -> str:
        return self.form.lower().replace("’", "'")

    def children(self, *labels: str) -> list["Word"]:
        return [kid for kid in self.kids if kid.label in labels]

    def child(self, *labels: str) -> "Word | None":
        return next((kid for kid in self.kids if kid.label in labels), None)

    def attach(self, head: "Word | None", label: str | None = None) -> None:
        if self.dominates(head):
            raise Skipped("its labels contradict each other")
        if self.head:
            self.head.kids.remove(self)
        self.head = head
        if head:
            head.kids.insert(sum(kid.at < self.at for kid in head.kids), self)
        if label:
            self.label, self.subtype = label, ""

    def absorb(self, other: "Word") -> None:
        """Take a word out of the tree: this one accounts for it and gets its dependents."""
        for kid in other.kids[:]:
            kid.attach(self)
        other.attach(None)
        self.own += other.own

    def replace(self, other: "Word") -> None:
        """Take the place of a word, which is left without a head."""
        self.attach(other.head)
        self.label, self.subtype, self.rel, self.marker = other.label, other.subtype, other.rel, other.marker
        other.attach(None)

    def walk(self) -> list["Word"]:
        """This word and all below it, heads first."""
        found = [self]
        for word in found:
            found += word.kids
        return found

    def span(self) -> tuple[int, int]:
        positions = [at for word in self.walk() for at in word.own] or [self.at]
        return min(positions), max(positions)

    def dominates(self, other: "Word | None") -> bool:
        while other and other is not self:
            other = other.head
        return other is self


@dataclass
class Sentence:
    id: str
    text: str
    tokens: list[Word]  # by position
    top: Word  # above the root, so that the root too can be replaced

    @property
    def root(self) -> Word:
        return self.top.kids[0]

    def words(self) -> list[Word]:
        """Those still in the tree, heads first."""
        return self.top.walk()[1:]

    def surface(self, first: int, last: int) -> str:
        return "".join(word.form + " " * word.space_after for word in self.tokens[first : last + 1]).strip()


@dataclass
class Block:
    """One sentence of a file, not parsed yet."""

    name: str  # stands in for a missing sent_id
    document: str  # empty where the file marks none
    lines: str


def read_blocks(path: Path) -> Iterator[Block]:
    try:
        with TextIOWrapper(pa.input_stream(str(path)), encoding="utf-8-sig") as file:
            text = file.read()
    except (OSError, UnicodeDecodeError) as error:
        raise AmalgamError(f"{path}: cannot be read as UTF-8 CoNLL-U, plain or gzipped: {error}") from None
    document = ""
    blocks = (block.strip() for block in re.split(r"\n[ \t]*\n", text))
    for number, block in enumerate(filter(None, blocks), 1):
        if block.startswith("# newdoc") or "\n# newdoc" in block:
            document = f"{path.name}:{number}"
        yield Block(f"{path.name}:{number}", document, block)


@lru_cache(1 << 14)
def _tags(text: str) -> dict[str, str]:
    return {name: value or "" for name, value in (parse_dict_value(text) or {}).items()}


def _raw(line: list[str], column: int) -> str:
    return line[column]


_PARSERS: Any = dict.fromkeys(("id", "xpos", "feats", "head", "deps", "misc"), _raw)


def parse(block: Block) -> Sentence:
    try:
        rows = parse_token_and_metadata(block.lines, field_parsers=dict(_PARSERS))
        tokens, heads = _read_words(rows)
    except (ParseException, KeyError, ValueError):
        raise Skipped("not CoNLL-U") from None
    if len(tokens) > MAX_WORDS:
        raise Skipped(f"more than {MAX_WORDS} words")
    top = Word(-1, "", "", "")
    for word, head in zip(tokens, heads):
        if not 0 <= head <= len(tokens):
            raise Skipped("not a tree")
        word.head = tokens[head - 1] if head else top
        word.head.kids.append(word)
    if not tokens or len(top.walk()) != len(tokens) + 1:
        raise Skipped("not a tree")
    for extra in top.kids[1:]:
        extra.attach(top.kids[0], "parataxis")
    sentence = Sentence(rows.metadata.get("sent_id") or block.name, rows.metadata.get("text") or "", tokens, top)
    sentence.text = sentence.text or sentence.surface(0, len(tokens))
    return sentence


def _read_words(rows: Any) -> tuple[list[Word], list[int]]:
    tokens: list[Word] = []
    heads = []
    last_part, spaced = 0, True
    for row in rows:
        space_after = "SpaceAfter=No" not in row.get("misc", "")
        if "-" in row["id"]:
            last_part, spaced = int(row["id"].partition("-")[2]), space_after
        elif "." not in row["id"]:  # an empty node says nothing
            at = len(tokens)
            label, _, subtype = row["deprel"].partition(":")
            lemma = row["form"] if row["lemma"] in ("_", "") else row["lemma"]
            word = Word(at, row["form"], lemma, row["upos"], dict(_tags(row["feats"])), label, subtype, own=[at])
            before = [token.upos == "PUNCT" and token.form for token in tokens[-2:]]
            word.opens = all(before) and (at <= 2 or before[0] == ":")
            word.contracted = at < last_part
            word.space_after = spaced if at + 1 == last_part else space_after
            tokens.append(word)
            heads.append(int(row["head"]))
    return tokens, heads
