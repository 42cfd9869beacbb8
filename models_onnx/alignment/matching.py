"""Which words of the reference say which node. The realizer's own sentence supplies the forms to look for."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from models_onnx.alignment.reference import Reference
from pipeline.forest.codes import Kind

SIMILAR = 0.6  # of two spellings of one content word
FARTHEST_FUNCTION_WORD = 8  # from where its head would lead one to expect it


class Unaligned(Exception):
    """The message is the cause, the same for all sentences that have it."""


@dataclass(eq=False)
class Node:
    """One node of a finished forest."""

    id: int
    kind: int
    words: list[str]  # none if it is silent, or said as part of another
    at: int
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)
    found: range = range(0)  # the numbers of its words in the reference

    def relatives(self) -> list["Node"]:
        """Those that have been found: its children, and its parent or else its siblings."""
        around = self.children
        if self.parent:
            around = around + ([self.parent] if self.parent.found else self.parent.children)
        return [node for node in around if node.found]


def _distance(node: Node, place: int) -> int:
    """How far the place is from where its relatives stand. The side matters most for a function word."""
    distances = []
    for other in node.relatives():
        expected, real = node.at - other.at, place - other.found[0]
        distances.append(min(abs(real - expected), abs(real) - 1))
        if (expected < 0) != (real < 0):
            distances[-1] += 1 if node.kind == Kind.CONTENT else 4
    return min(distances, default=abs(place - node.at))


def _is_similar(ours: str, theirs: str, is_content: bool) -> bool:
    if not is_content:  # "l'" and "la", "dem" and "den"
        size = min(2, len(ours) - 1, len(theirs) - 1)
        return size > 0 and ours[:size] == theirs[:size]
    return SequenceMatcher(None, ours, theirs).ratio() >= SIMILAR or theirs.startswith(ours[:4])


class _Matcher:
    def __init__(self, reference: Reference) -> None:
        self.words = reference.words
        self.owners: list[Node | None] = [None] * len(self.words)
        self._places = defaultdict(list)
        for place, word in enumerate(self.words):
            self._places[word].append(place)

    def is_free(self, node: Node, place: int) -> bool:
        owners = self.owners[place : place + len(node.words)]
        return len(owners) == len(node.words) and not any(owners)

    def exact(self, node: Node) -> list[int]:
        places = self._places.get(node.words[0], ())
        return [place for place in places if self.words[place : place + len(node.words)] == node.words]

    def similar(self, node: Node) -> list[int]:
        def fits(place: int) -> bool:
            pairs = zip(node.words, self.words[place:])
            return all(_is_similar(ours, theirs, node.kind == Kind.CONTENT) for ours, theirs in pairs)

        return [place for place in range(len(self.words)) if self.is_free(node, place) and fits(place)]

    def take(self, node: Node, place: int) -> None:
        node.found = range(place, place + len(node.words))
        self.owners[place : node.found.stop] = [node] * len(node.words)

    def settle(self, candidates: dict[Node, list[int]], farthest: float) -> None:
        """The least doubtful first, since each node that is found helps to place its relatives."""
        claims = Counter(place for places in candidates.values() for place in places)
        for node, places in sorted(candidates.items(), key=lambda item: -len(item[0].words)):
            is_sure = len(places) == 1 and (claims[places[0]] == 1 or len(node.words) > 1)
            if node.kind == Kind.CONTENT and is_sure and self.is_free(node, places[0]):
                self.take(node, places[0])
        while options := [
            (_distance(node, place), node.id, place, node)
            for node, places in candidates.items()
            for place in places
            if not node.found and self.is_free(node, place)
        ]:
            distance, _, place, node = min(options, key=lambda option: option[:3])
            if distance > farthest:
                return
            self.take(node, place)


def match(nodes: list[Node], reference: Reference) -> list[Node | None]:
    """Sets each node's `found`, and returns the node of each word."""
    matcher = _Matcher(reference)
    content = [node for node in nodes if node.words and node.kind == Kind.CONTENT]
    function = [node for node in nodes if node.words and node.kind != Kind.CONTENT]
    for look_for in (matcher.exact, matcher.similar):
        matcher.settle({node: look_for(node) for node in content if not node.found}, float("inf"))
        matcher.settle({node: look_for(node) for node in function if not node.found}, FARTHEST_FUNCTION_WORD)
    if not all(node.found for node in content):
        raise Unaligned("the reference lacks a word of the form")
    if matcher.owners.count(None) > 2 + len(reference.words) // 5:
        raise Unaligned("the reference has many words that the form lacks")
    return matcher.owners
