"""First rewrites of a tree: punctuation leaves it, and what is one word or one name becomes one node."""

import re

from models_onnx.treebank.trees import Sentence, Skipped, Word
from pipeline.forest.codes import Mark

QUOTES = frozenset([*"\"„“”«»‚‘’'`‹›", "``", "''"])
BRACKETS = frozenset("()[]")
MARKS = {",": Mark.COMMA, ";": Mark.SEMICOLON, ":": Mark.COLON} | dict.fromkeys(("-", "--", "–", "—"), Mark.DASH)
FUNCTION_LABELS = ("det", "case", "mark", "cc", "aux", "cop", "expl")
_STOP = re.compile(r"[.!?]+|…")
_LONGEST_LABEL = 6  # words in a quoted name
_LONGEST_ABBREVIATION = 4  # letters


class Punctuation:
    """Where a sentence's marks were, by token position."""

    def __init__(self, sentence: Sentence) -> None:
        tokens = self._tokens = sentence.tokens
        last_word = max((word.at for word in tokens if word.upos != "PUNCT"), default=-1)
        for word in tokens:
            is_mark = word.form in QUOTES or word.form in BRACKETS or word.form in MARKS
            is_stop = bool(_STOP.fullmatch(word.form)) and (word.at > last_word or word.form not in ("…", "..."))
            if is_mark or is_stop:
                word.upos = "PUNCT"
            elif word.upos == "PUNCT":  # "/", "…", "&": a symbol that is said
                word.upos, word.label = (
                    "SYM",
                    "cc" if word.form == "/" and word.head and word.head.label == "conj" else "dep",
                )
        for word, stop, following in zip(tokens, tokens[1:], tokens[2:]):  # "ca. 4": this stop ends no sentence
            goes_on = following.form.islower() or following.form.isdigit() or "Abbr" in word.tags
            if stop.form == "." and goes_on and word.form.isalpha() and len(word.form) <= _LONGEST_ABBREVIATION:
                word.lemma = word.form + "."
        self.quotes, self.brackets = self._pairs(QUOTES), self._pairs(BRACKETS)
        ending = "".join(word.form for word in tokens[last_word + 1 :]) or tokens[-1].form[-1]
        if re.fullmatch(r"\d+\.", tokens[-1].form):  # "bis 2009." ends in the sentence's stop
            tokens[-1].form = tokens[-1].lemma = tokens[-1].form[:-1]
        self.force = next(
            (force for mark, force in zip("?!.…:", ("Int", "Excl", "", "", "Colon")) if mark in ending), "Title"
        )

    def _pairs(self, marks: frozenset[str]) -> list[tuple[int, int]]:
        opened: list[Word] = []
        pairs = []
        for word in self._tokens:
            if word.form not in marks:
                continue
            is_single = word.form in "‚‘’'`‹›"
            closes = (
                word.form in ")]" if marks is BRACKETS else bool(opened) and (opened[-1].form in "‚‘’'`‹›") == is_single
            )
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

    def follows(self, at: int) -> str:
        """The punctuation from this token to the next word."""
        marks = ""
        while at < len(self._tokens) and self._tokens[at].upos == "PUNCT":
            marks, at = marks + self._tokens[at].form, at + 1
        return marks


def remove_punctuation(sentence: Sentence) -> None:
    for word in reversed(sentence.words()):
        if word.upos == "PUNCT" and word.head:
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


def depth(word: Word) -> int:
    return depth(word.head) + 1 if word.head else 0


def merge(sentence: Sentence, first: int, last: int) -> Word | None:
    """Make one node of all words between two positions, where the highest of them was."""
    parts = [word for word in sentence.words() if first <= word.at <= last]
    if not parts:
        return None
    head = min(parts, key=depth)
    text = sentence.surface(
        min(first, *(min(part.own) for part in parts)), max(last, *(max(part.own) for part in parts))
    )
    for part in parts:
        if part is not head:
            head.absorb(part)
    # `Sentence.surface` reads the tokens, so the node is a copy.
    node = Word(head.at, text, text, head.upos, head.tags, opens=sentence.tokens[first].opens, own=list(head.own))
    node.replace(head)
    for kid in head.kids[:]:
        kid.attach(node)
    return node


def merge_compounds(sentence: Sentence) -> None:
    """ "Apple-Store", "/etc/hosts", "a_b": what is written without a space and is not a clitic."""
    tokens, at = sentence.tokens, 0
    while at < len(tokens) - 1:
        last = at
        while last + 1 < len(tokens) and _joins(tokens, last):
            last += 1
        if last > at and (node := merge(sentence, at, last)):
            final = tokens[last]
            if final.upos in ("NOUN", "ADJ") and tokens[last - 1].form == "-":  # the last part inflects
                node.form = node.form.replace(" - ", "-")
                node.lemma = node.form[: -len(final.form)] + final.lemma.rpartition("-")[2]
                node.upos, node.tags = final.upos, final.tags
            elif node.upos != "NUM":
                node.upos = "PROPN"
        at = last + 1


def _joins(tokens: list[Word], at: int) -> bool:
    left, right = tokens[at], tokens[at + 1]
    if "-" in (left.form, right.form):
        hyphen = at + (right.form == "-")
        if not 0 < hyphen < len(tokens) - 1 or "PUNCT" in (tokens[hyphen - 1].upos, tokens[hyphen + 1].upos):
            return False
        before, after = tokens[hyphen - 1], tokens[hyphen + 1]
        tight = not before.space_after and not tokens[hyphen].space_after
        return (tight or before.label == "compound" or after.label == "flat") and after.upos not in ("PRON", "CCONJ")
    if (
        right.form == ")"
        and not left.space_after
        and left.form.count("(") > left.form.count(")")
        and len(left.form) > 1
    ):
        return True  # "f(x)"
    if left.form.replace(".", "").isdigit() and len(left.form) <= 3 and re.fullmatch(r"\d{3}", right.form):
        return left.head is right or right.head is left  # "750 000"
    is_clitic = left.form[-1] in "'’" or right.form[0] in "-'’"
    return not left.space_after and "PUNCT" not in (left.upos, right.upos) and not is_clitic


def merge_expressions(sentence: Sentence) -> None:
    """ "par exemple", "New York"."""
    for word in sentence.words():
        if not word.head:
            continue
        parts = [kid for kid in word.kids if kid.label in ("fixed", "goeswith")]
        is_name = not parts and word.upos in ("PROPN", "X")
        if is_name:
            parts = [
                part
                for kid in word.children("flat", "compound")
                for part in kid.walk()
                if part.label in ("flat", "compound")
            ]
        positions = sorted(at for part in (word, *parts) for at in part.own)
        if not parts or positions != list(range(positions[0], positions[-1] + 1)):
            continue
        final = max(word, *parts, key=lambda part: part.at)
        if node := merge(sentence, positions[0], positions[-1]):
            if is_name:
                node.upos, node.tags = "PROPN", word.tags | {"Last": final.lemma}
            else:
                node.lemma = re.sub(r"(qu| d)'$", r"\1e", node.form.lower().replace("’", "'"))  # "plus d'"
                node.upos = word.tags.get("ExtPos") or ("ADV" if node.label == "advmod" else node.upos)
                node.tags = word.tags | {"Fixed": "Yes"}


def merge_labels(sentence: Sentence, punctuation: Punctuation) -> None:
    """ "Enregistrer sous" in quotation marks is one name, however it was parsed."""
    for first, last in punctuation.quotes:
        inside = sentence.tokens[first + 1 : last]
        if not 0 < len(inside) <= _LONGEST_LABEL:
            continue
        tops = [word for word in sentence.words() if first < word.at < last]
        tops = [word for word in tops if word.head and not first < word.head.at < last]
        is_clause = any(word.label == "nsubj" and word.head and first < word.head.at < last for word in inside)
        is_label = tops and ((inside[0].form[0].isupper() and not tops[0].child("det")) or len(tops) > 1)
        if is_label and not is_clause and (node := merge(sentence, first + 1, last - 1)):
            _make_name(node)
    # "cliquez sur Valider": a verb with a capital inside a sentence names a command.
    for word in sentence.words():
        after_word = word.at > 0 and sentence.tokens[word.at - 1].form not in (*QUOTES, *".:;!?(")
        is_command = (
            word.upos == "VERB" and word.form.istitle() and after_word and not word.child("nsubj", "det", "aux")
        )
        if is_command and word.head and word.head is not sentence.top:
            merge_label(sentence, word, word.at)


def merge_label(sentence: Sentence, word: Word, first: int = 0) -> None:
    """Make a name of a word and its nearest dependents."""
    named = [part for kid in word.kids if kid.label not in ("conj", "cc", "punct", "advcl") for part in kid.walk()]
    positions = sorted(at for part in (word, *named) if part.at >= first and part.upos != "PUNCT" for at in part.own)
    if len(positions) > _LONGEST_LABEL or positions != list(range(positions[0], positions[-1] + 1)):
        positions = [word.at]
    if node := merge(sentence, positions[0], positions[-1]):
        _make_name(node)


def _make_name(node: Word) -> None:
    node.upos = "PROPN"
    if node.label in (*FUNCTION_LABELS, "xcomp", "ccomp", "acl", "advcl", "amod", "advmod"):
        node.label = "appos" if node.head and node.head.upos in ("NOUN", "PROPN") else "obj"
