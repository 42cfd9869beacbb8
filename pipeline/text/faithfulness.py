"""The guarantee, checked on every finished forest: a sentence that breaks it becomes an error."""

import numpy as np

from pipeline.errors import Problem
from pipeline.forest.codes import FEATURES, Kind, Mask, Pos, Rel, Shape, among
from pipeline.forest.forest import Forest
from pipeline.forms.graphs import Graphs

_POLARITY = list(FEATURES).index("Polarity")


def check(f: Forest, graphs: Graphs, rows: Mask) -> list[Problem]:
    """Compare what the forest says with the input, which no stage has touched."""
    g, heard = graphs, ~f.silent & (f.text > 0)

    def per_input_node(mask: Mask) -> np.ndarray:
        return np.bincount(f.source[mask], minlength=len(g.lemma) + 1)[1:]

    own_word = heard & (f.kind == Kind.CONTENT)
    spoken = per_input_node(own_word | heard & among(f.kind, Kind.ECHO, Kind.CONJUNCTION))
    # Two things have no word: the comma of a bare list, and the subject of an imperative, which the verb shows.
    wordless = (f.conjuncts > 0) & f.lemma_in([","]) | (f.kind == Kind.GAP) & (f.referent == 0) & f.is_personal
    stated = per_input_node(heard & (f.kind == Kind.NEGATION) & (f.source == f.source[f.parent]))
    # A negation given on a modal is said with its main verb.
    lent = (f.rel == Rel.MODAL) & ~f.negated & f.negated[f.parent]
    asked = g.feats[:, _POLARITY] > 0
    moved = per_input_node(lent) > 0
    received = per_input_node(f.has_child(lent & np.append(False, asked)[f.source])) > 0
    exact = (f.pos == Pos.X) | (f.pos == Pos.NUM) & among(f.shape, Shape.NUMBER, Shape.YEAR)
    conjuncts = (f.rel == Rel.OP) & (f.previous > 0) & (f.rel[f.previous] == Rel.OP) & (f.previous != f.parent)
    faults = {
        "would be lost": (spoken == 0) & (per_input_node(wordless) == 0),
        "would be said twice": per_input_node(own_word) > 1,
        "would lose its negation": asked & (stated == 0) & ~moved,
        "would gain a negation": stated > (asked | received),
        "would be changed": per_input_node(own_word & exact & (f.text != np.append(0, g.lemma)[f.source])) > 0,
        "would leave its place among the conjuncts": per_input_node(conjuncts & (f.op < f.op[f.previous])) > 0,
    }
    return [
        Problem(row, "unfaithful", f"node {node - g.first_node[row]}: {g.strings.texts[g.lemma[node]][:40]!r} {fault}")
        for fault, nodes in faults.items()
        for node in np.flatnonzero(nodes & rows[g.row]).tolist()
        for row in [int(g.row[node])]
    ]
