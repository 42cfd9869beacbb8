"""Where a sentence's marks were, and their leaving the tree."""

import re

from models_onnx.treebank.trees import Sentence, Skipped, Word
from pipeline.forest.codes import Mark

_SINGLE_QUOTES = frozenset("‚‘’'`‹›")
QUOTES = _SINGLE_QUOTES | {*'"„“”«»', "``", "''"}
BRACKETS = frozenset("()[]")
DASHES = ("-", "--", "–", "—")
MARKS = {",": Mark.COMMA, ";": Mark.SEMICOLON, ":": Mark.COLON} | dict.fromkeys(DASHES, Mark.DASH)
SEPARATORS = {Mark.COLON: ":", Mark.SEMICOLON: ";", Mark.DASH: "-"}  # as the markers of edges
STOP = re.compile(r"[.!?]+|…")
_FORCES = {"?": "Int", "!": "Excl", ".": "", "…": "", ":": "Colon"}


class Punctuation:
    """By token position."""

    def __init__(self, sentence: Sentence) -> None:
        tokens = self._tokens = sentence.tokens
        last_word = max((word.at for word in tokens if word.upos != "PUNCT"), default=-1)
        for word in tokens:
            _tell_mark_from_symbol(word, word.at > last_word)
        self.quotes, self.brackets = self._pairs(QUOTES), self._pairs(BRACKETS)
        ending = "".join(word.form for word in tokens[last_word + 1 :]) or tokens[-1].form[-1]
        if not sentence.is_written and not any(mark in ending for mark in _FORCES):
            ending += "".join(word.form for word in tokens if STOP.fullmatch(word.form))  # it hung on an inner word
        if sentence.is_written and re.fullmatch(r"\d+\.", tokens[-1].form):  # "2009." ends in the sentence's stop
            tokens[-1].form = tokens[-1].lemma = tokens[-1].form[:-1]
        self.force = next((force for mark, force in _FORCES.items() if mark in ending), "Title")
        self.is_given = sentence.is_written or any(word.upos == "PUNCT" for word in tokens)

    def _pairs(self, marks: frozenset[str]) -> list[tuple[int, int]]:
        opened: list[Word] = []
        pairs = []
        for word in self._tokens:
            if word.form not in marks:
                continue
            if marks is BRACKETS:
                closes = word.form in ")]"
            else:
                closes = bool(opened) and (opened[-1].form in _SINGLE_QUOTES) == (word.form in _SINGLE_QUOTES)
            if closes and opened:
                pairs.append((opened.pop().at, word.at))
            elif not closes and word.form != "''":
                opened.append(word)
        return pairs

    def beside(self, at: int, step: int) -> int:
        """The mark in the gap before (-1) or after (1) a token."""
        mark = Mark.NONE
        while 0 <= (at := at + step) < len(self._tokens) and self._tokens[at].upos == "PUNCT":
            mark = max(mark, MARKS.get(self._tokens[at].form, Mark.NONE))
        return mark if 0 <= at < len(self._tokens) else Mark.NONE


def _tell_mark_from_symbol(word: Word, is_final: bool) -> None:
    is_mark = word.form in QUOTES or word.form in BRACKETS or word.form in MARKS
    is_stop = bool(STOP.fullmatch(word.form)) and (is_final or word.form not in ("…", "..."))
    if is_mark or is_stop:
        word.upos = "PUNCT"
    elif word.upos == "PUNCT":  # "/", "…", "&": a symbol that is said
        joins = word.form == "/" and word.head and word.head.label == "conj"
        word.upos, word.label = "SYM", "cc" if joins else "dep"


def remove_punctuation(sentence: Sentence) -> None:
    for word in reversed(sentence.words()):
        if word.upos != "PUNCT" or not word.head:
            continue
        if word.head is sentence.top and word.kids:
            heir, *others = word.kids
            heir.replace(word)
            for kid in others:
                kid.attach(heir)
        else:
            word.own = []
            word.head.absorb(word)
    if not sentence.top.kids:
        raise Skipped("no words")
