"""A sentence's tree as one stage left it, laid out for a page or a terminal."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from models_onnx.reports.naming import Names
from pipeline.forest.codes import Kind, Label, Rel
from pipeline.grammar.nodes import Nodes

_MARKS = ("", ",", "–", ";", ":")  # by Mark


@dataclass
class Branch:
    """`x` and `depth` place it in a drawing."""

    node: int
    word: str
    relation: str
    notes: str
    depth: int
    is_silent: bool
    is_new: bool = False
    is_changed: bool = False
    children: list["Branch"] = field(default_factory=list)
    x: float = 0

    @property
    def looks(self) -> tuple:
        return self.word, self.relation, self.is_silent


@dataclass
class Tree:
    branches: list[Branch]  # the root first
    width: float

    @property
    def shape(self) -> list[tuple]:
        """What makes it worth drawing again: its words, and where they hang and stand. Notes alone do not."""
        return [(one.node, one.looks, [child.node for child in one.children]) for one in self._from_the_left()]

    def _from_the_left(self) -> list[Branch]:
        return sorted(self.branches, key=lambda branch: branch.x)

    def mark_changes(self, earlier: "Tree") -> None:
        before = {branch.node: branch for branch in earlier.branches}
        heads = {child.node: branch.node for branch in earlier.branches for child in branch.children}
        for branch in self.branches:
            branch.is_new = branch.node not in before
            branch.is_changed |= not branch.is_new and branch.looks != before[branch.node].looks
            for child in branch.children:
                child.is_changed |= heads.get(child.node, branch.node) != branch.node

    def lines(self) -> Iterator[str]:
        stack = [(self.branches[0], "", "")]
        while stack:
            branch, lead, indent = stack.pop()
            word = f"({branch.word})" if branch.is_silent else branch.word
            yield f"{lead}{'+' if branch.is_new else ''}{word}  {branch.relation}  {branch.notes}".rstrip()
            for child in reversed(branch.children):
                twig, stem = ("└─ ", "   ") if child is branch.children[-1] else ("├─ ", "│  ")
                stack.append((child, indent + twig, indent + stem))


def _code_name(n: Nodes, column: str, node: int) -> str:
    codes, code = n.columns()[column].codes, n.forest.buffers[column][node]
    return codes.names()[code].lower() if codes and code else ""


def _branch(n: Nodes, names: Names, node: int, depth: int) -> Branch:
    f = n.forest
    is_function = f.rel[node] == Rel.FUNCTION
    relation = (Kind.names()[f.kind[node]] if is_function else Rel.names()[f.rel[node]]).lower().replace("_", " ")
    if f.rel[node] == Rel.OP:
        relation += str(f.op[node])
    notes = [
        Label.names()[f.label[node]] if f.label[node] else f.strings.texts[f.marker[node]],
        *(_code_name(n, column, node) for column in n.columns() if column not in Nodes.columns()),
        f"= {names.of(f, int(f.referent[node]))}" if f.referent[node] else "",
        "extraposed" if f.origin[node] else "",
        "" if is_function else _code_name(n, "slot", node),
    ]
    word = f.strings.texts[f.text[node] or f.lemma[node]] + names.variable(f, node)
    word = " ".join(filter(None, (_MARKS[f.mark_before[node]], word, _MARKS[f.mark_after[node]])))
    return Branch(node, word, relation, " ".join(filter(None, notes)), depth, bool(f.silent[node] | f.fused[node]))


def tree_of(n: Nodes, names: Names) -> Tree:
    """Each branch has a column of its own: in word order once there is one, else heads first."""
    f = n.forest
    children: list[list[int]] = [[] for _ in range(f.size)]
    for node in np.argsort(f.start, kind="stable").tolist():
        if node:
            children[f.parent[node]].append(node)
    branches: dict[int, Branch] = {}
    stack = [(children[0][0], 0)]
    while stack:
        node, depth = stack.pop()
        branches[node] = _branch(n, names, node, depth)
        if depth:
            branches[int(f.parent[node])].children.append(branches[node])
        stack += [(child, depth + 1) for child in reversed(children[node])]
    width = 0.0
    for node in sorted(branches, key=lambda node: (f.at[node], not f.silent[node])) if f.end.any() else branches:
        branch = branches[node]
        column = 14 + max(9.2 * len(branch.word), 6.2 * len(branch.relation), 6.2 * len(branch.notes))
        branch.x, width = width + column / 2, width + column
    return Tree(list(branches.values()), width)
