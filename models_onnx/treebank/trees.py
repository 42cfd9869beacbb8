"""Dependency trees that the analyser rewrites, word by word, into logical forms."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "X", "SYM")


class Skipped(Exception):
    """A sentence that gives no logical form. The message is the reason, the same for all of its kind."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.cause = f"{reason}: {detail}" if detail else reason


class Role(StrEnum):
    """What a word did for a node, before a feature or an edge took its place."""

    MARKER = auto()  # a preposition or subordinator
    ARTICLE = auto()
    NEGATION = auto()
    REFLEXIVE = auto()
    EXPLETIVE = auto()
    ECHO = auto()  # a pronoun that only repeats the subject, or holds its place
    RELATIVE = auto()
    MENTION = auto()  # a pronoun for a node that the form already has
    CORRELATE = auto()
    PARTICLE = auto()  # the separated part of a verb


class Link(NamedTuple):
    """An auxiliary or modal in a verb's chain."""

    word: "Word"
    number: int
    is_own: bool  # not borrowed from another conjunct


@dataclass(eq=False, repr=False, slots=True)
class Word:
    """A word of the treebank, and then the node that it becomes."""

    at: int
    form: str  # in a lemma tree, the lemma
    lemma: str
    upos: str
    tags: dict[str, str] = field(default_factory=dict)
    label: str = "dep"  # the dependency label, and what follows its colon
    subtype: str = ""
    space_after: bool = True
    contracted: bool = False  # part of a multiword token
    contraction: str = ""  # on the first of two such parts: how both are written
    opens: bool = False  # the first word of its sentence, or of speech in it, so that its capital says nothing
    head: "Word | None" = None
    kids: list["Word"] = field(default_factory=list)  # left to right
    own: list[int] = field(default_factory=list)  # the positions that it accounts for, function words included
    # The logical form
    feats: dict[str, str] = field(default_factory=dict)
    rel: str = ""
    marker: str = ""
    shared: list[tuple[str, "Word", str]] = field(default_factory=list)  # further edges: relation, node, marker
    # What analysis has taken out of the tree
    function_words: dict[Role, "Word"] = field(default_factory=dict)
    said_marker: str = ""  # a preposition or subordinator with a meaning, before it is known whose edge it marks
    complementiser: str = ""  # one without, or "none"
    chain: list["Word"] = field(default_factory=list)  # its auxiliaries and modals, innermost first
    links: list[Link] = field(default_factory=list)
    gold: dict[str, Any] = field(default_factory=dict)  # for the oracle: analysis neither reads nor writes it

    @property
    def lower(self) -> str:
        """The form, to compare with."""
        return self.form.lower().replace("’", "'")

    @property
    def key(self) -> str:
        """The lemma, to compare with."""
        return self.lemma.lower().replace("’", "'")

    def has_tag(self, name: str, value: str) -> bool:
        return value in self.tags.get(name, "").split(",")

    def said(self, role: Role) -> "Word | None":
        return self.function_words.get(role)

    def note(self, role: Role, other: "Word") -> None:
        self.function_words.setdefault(role, other)

    def children(self, *labels: str) -> list["Word"]:
        return [kid for kid in self.kids if kid.label in labels]

    def child(self, *labels: str) -> "Word | None":
        return next((kid for kid in self.kids if kid.label in labels), None)

    def attach(self, head: "Word | None", label: str | None = None) -> None:
        if self.dominates(head):
            raise Skipped("its labels contradict each other", f"at {self.lemma[:40]!r}")
        if self.head:
            self.head.kids.remove(self)
        self.head = head
        if head:
            head.kids.insert(sum(kid.at < self.at for kid in head.kids), self)
        if label:
            self.label, self.subtype = label, ""

    def absorb(self, other: "Word", role: Role | None = None) -> None:
        """Take a word out of the tree: this one accounts for it and gets its dependents."""
        for kid in other.kids[:]:
            kid.attach(self)
        other.attach(None)
        self.own += other.own
        if role:
            self.note(role, other)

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

    def depth(self) -> int:
        steps, above = 0, self.head
        while above:
            steps, above = steps + 1, above.head
        return steps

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
    is_written: bool = True  # it has word forms and their order; else it is a lemma tree

    @property
    def root(self) -> Word:
        return self.top.kids[0]

    def words(self) -> list[Word]:
        """Those still in the tree, heads first."""
        return self.top.walk()[1:]

    def surface(self, first: int, last: int) -> str:
        """The tokens as they are written, with a preposition and its article as the one word that they were."""
        text, at = "", first
        while at <= min(last, len(self.tokens) - 1):
            word = self.tokens[at]
            if word.contraction and at < last:
                text, at = text + word.contraction, at + 1
            else:
                text += word.form
            if self.tokens[at].space_after:
                text += " "
            at += 1
        return text.strip()


def is_verb(word: Word | None) -> bool:
    return word is not None and word.upos == "VERB"


def is_finite(word: Word) -> bool:
    """Once its clause has been read."""
    return is_verb(word) and ("Tense" in word.feats or "Mood" in word.feats)
