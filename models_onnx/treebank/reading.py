"""CoNLL-U in, trees out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from io import TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import pyarrow as pa
from conllu.exceptions import ParseException
from conllu.parser import parse_dict_value, parse_token_and_metadata

from models_onnx.treebank.trees import Sentence, Skipped, Word
from pipeline.errors import AmalgamError

MAX_WORDS = 400
MAX_BYTES = 1 << 20  # of one sentence
_BLANK = ("_", "")
_WORD_LINE = re.compile(r"\d+[-.]\d+\t|\d+(\t[^\t]*){5}\t\d+\t")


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


def comments(lines: str) -> dict[str, str]:
    """Each `# name = value` of a sentence."""
    return {name: value.strip() for name, value in re.findall(r"^#[ \t]*(\w+)[ \t]*=(.*)", lines, re.MULTILINE)}


def sized_sentences(stream: BinaryIO) -> Iterator[tuple[str | Skipped, int]]:
    """Each sentence of a stream, with the bytes that it took. Comments alone are a sentence only if they give an id."""
    lines: list[bytes] = []
    size = kept = 0
    for line in chain(iter(partial(stream.readline, MAX_BYTES + 1), b""), [b""]):
        size += len(line)
        if line.strip():
            kept += len(line)
            if kept <= MAX_BYTES:
                lines.append(line)
        elif kept:
            sentence = _decoded(lines) if kept <= MAX_BYTES else Skipped(f"more than {MAX_BYTES:,} bytes")
            if not isinstance(sentence, str) or re.search(r"^[^#]|^# *sent_id", sentence, re.MULTILINE):
                yield sentence, size
                size = 0
            lines, kept = [], 0


def _decoded(lines: list[bytes]) -> str | Skipped:
    try:
        return "\n".join(line.decode("utf-8-sig").rstrip("\r\n") for line in lines)
    except UnicodeDecodeError as error:
        return Skipped("not UTF-8", repr(error.object[:60]))


@lru_cache(1 << 14)
def _tags(text: str) -> dict[str, str]:
    return {name: value or "" for name, value in (parse_dict_value(text) or {}).items()}


def _raw(line: list[str], column: int) -> str:
    return line[column]


_PARSERS: Any = dict.fromkeys(("id", "xpos", "feats", "head", "deps", "misc"), _raw)


def parse(block: Block, lemma_trees: bool = False) -> Sentence:
    """Nothing can be learned from a lemma tree, or scored against it, so it is skipped unless it is asked for."""
    try:
        rows = parse_token_and_metadata(block.lines, field_parsers=dict(_PARSERS))
        tokens, heads = _read_words(rows)
    except (ParseException, KeyError, ValueError):
        raise Skipped("not CoNLL-U", _first_bad_line(block.lines)) from None
    if not tokens:
        raise Skipped("no words")
    if len(tokens) > MAX_WORDS:
        raise Skipped(f"more than {MAX_WORDS} words")
    text = rows.metadata.get("text") or ""
    sentence = Sentence(rows.metadata.get("sent_id") or block.name, text, tokens, _link(tokens, heads))
    sentence.is_written = _has_forms(tokens, bool(text))
    if not (sentence.is_written or lemma_trees):
        raise Skipped("no word forms")
    for word in tokens:
        _fill_blanks(word, sentence.is_written)
    if sentence.is_written:
        sentence.text = text or sentence.surface(0, len(tokens))
    return sentence


def _first_bad_line(lines: str) -> str:
    for line in lines.splitlines():
        if not line.startswith("#") and not _WORD_LINE.match(line):
            return f"{line[:60]!r} is not ten columns apart by tabs, with numbers as ID and HEAD"
    return "a range of words, or a word's features, cannot be read"


def _has_forms(tokens: list[Word], has_text: bool) -> bool:
    """A lemma tree may give the forms of a few words, such as names."""
    blank = sum(word.form in _BLANK and word.upos not in ("PUNCT", "SYM", "X") for word in tokens)
    if all(word.form in _BLANK for word in tokens):
        return False
    return 2 * blank <= len(tokens) if has_text and blank < 2 else blank == 0


def _fill_blanks(word: Word, is_written: bool) -> None:
    if word.lemma in _BLANK:
        is_sign = word.upos in ("PUNCT", "SYM", "X") or word.label == "goeswith"
        if not is_written and word.form in _BLANK and not is_sign:
            raise Skipped("a word has neither form nor lemma", f"word {word.at + 1}")
        word.lemma = word.form or "_"
    elif re.fullmatch(r"\w+(\|\w+)+", word.lemma) and "|" not in word.form:  # a lemmatiser's alternatives
        word.lemma = word.lemma.partition("|")[0]
    if not word.form or (word.form == "_" and not is_written):
        word.form = word.lemma


def _link(tokens: list[Word], heads: list[int]) -> Word:
    top = Word(-1, "", "", "")
    for word, head in zip(tokens, heads):
        if not 0 <= head <= len(tokens):
            raise Skipped("not a tree", f"the head of {word.lemma[:40]!r} is no word of the sentence")
        word.head = tokens[head - 1] if head else top
        word.head.kids.append(word)
    if len(top.walk()) != len(tokens) + 1:
        raise Skipped("not a tree", "the heads form a cycle" if top.kids else "no word has the head 0")
    for extra in top.kids[1:]:
        extra.attach(top.kids[0], "parataxis")
    return top


def _read_words(rows: Any) -> tuple[list[Word], list[int]]:
    """Words in the order of their ids, each with its head's position, counted from 1."""
    rows = [row for row in rows if "." not in row["id"]]  # an empty node says nothing
    words = sorted((row for row in rows if "-" not in row["id"]), key=lambda row: int(row["id"]))
    positions = {0: 0} | {int(row["id"]): at for at, row in enumerate(words, 1)}
    if len(positions) != len(words) + 1:
        raise Skipped("two words have the same id")
    tokens: list[Word] = []
    for at, row in enumerate(words):
        label, _, subtype = row["deprel"].partition(":")
        word = Word(at, row["form"], row["lemma"], row["upos"], dict(_tags(row["feats"])), label, subtype, own=[at])
        before = [token.upos == "PUNCT" and token.form for token in tokens[-2:]]
        word.opens = all(before) and (at <= 2 or before[0] == ":")
        word.space_after = _is_spaced(row)
        tokens.append(word)
    for row in rows:
        if "-" in row["id"]:
            first, last = (positions[int(end)] for end in row["id"].split("-"))
            _contract(tokens[first - 1 : last], row)
    return tokens, [positions.get(int(row["head"]), -1) for row in words]


def _is_spaced(row: Any) -> bool:
    return "SpaceAfter=No" not in row.get("misc", "")


def _contract(parts: list[Word], row: Any) -> None:
    for part in parts:
        part.contracted = True
        part.space_after = part is not parts[-1] or _is_spaced(row)
    if len(parts) == 2 and row["form"] not in _BLANK:
        parts[0].contraction = row["form"]
