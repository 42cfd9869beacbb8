"""The guarantee, checked on every finished forest: a sentence that breaks it becomes an error."""

import numpy as np

from pipeline.errors import Problem
from pipeline.forest.codes import FEATURES, Format, Kind, Mask, Pos, Shape, among
from pipeline.forms.graphs import Graphs
from pipeline.grammar.nodes import Nodes
from pipeline.text.writer import Written

_POLARITY = list(FEATURES).index("Polarity")


def _stands_with_what_it_denies(negation: Nodes) -> Mask:
    """A verb's negation may also be the article of one of its arguments: "has no car". That of several verbs
    may stand with the first."""
    host = negation.parent
    on_argument = host.article.same_as(negation) & (negation.source == host.governor.source)
    on_conjuncts = (negation.source == host.whole.source) | host.is_conjunct & (negation.source == host.parent.source)
    return (negation.source == host.source) | on_conjuncts | on_argument


def check(n: Nodes, graphs: Graphs, rows: Mask, written: Written) -> list[Problem]:
    """Compare what the forest says with the input, which no stage has touched."""
    g, heard = graphs, ~n.silent & n.text.exists

    def per_input_node(nodes: Nodes) -> np.ndarray:
        return np.bincount(nodes.source, minlength=len(g.lemma) + 1)[1:]

    by_twin = n.silent & n.twin.exists  # "may not copy or sell": the neighbouring conjunct says both words
    own_word = n[heard & n.is_content]
    spoken = per_input_node(n[heard & among(n.kind, Kind.CONTENT, Kind.ECHO, Kind.CONJUNCTION) | by_twin & n.is_modal])
    # Three things have no word: the comma of a bare list, the subject of an imperative, and a gapped verb.
    gapped = n.gapped | n.is_modal & n.parent.gapped
    wordless = n[n.is_coordination & n.lemma.is_(",") | n.is_gap & ~n.referent.exists & n.is_personal | gapped]
    stated = per_input_node(n[(heard | by_twin) & (n.kind == Kind.NEGATION)].where(_stands_with_what_it_denies))
    # A negation given on a modal is said with its main verb.
    lent = n[n.is_modal].where(lambda modal: ~modal.negated & modal.parent.negated)
    asked = g.feats[:, _POLARITY] > 0
    moved = per_input_node(lent) > 0
    received = per_input_node(lent[asked[lent.source - 1]].parent) > 0
    exact = own_word.where(lambda n: n.pos_is(Pos.X) | n.pos_is(Pos.NUM) & among(n.shape, Shape.NUMBER, Shape.YEAR))
    exact = exact[exact.format == Format.NONE]
    later = n[n.is_conjunct].where(lambda n: n.previous.is_conjunct & ~n.previous.same_as(n.parent))
    faults = {
        "would be lost": (spoken == 0) & (per_input_node(wordless) == 0),
        "would be said twice": per_input_node(own_word) > 1,
        "would lose its negation": asked & (stated == 0) & ~moved,
        "would gain a negation": stated > (asked | received),
        "would be changed": per_input_node(exact[exact.text.ids != g.lemma[exact.source - 1]]) > 0,
        "would lose its markup, or cross another's": g.has_markup != per_input_node(n.of(written.with_markup)),
        "would leave its place among the conjuncts": per_input_node(later[later.op < later.previous.op]) > 0,
    }
    return [
        Problem(row, "unfaithful", f"node {node - g.first_node[row]}: {g.strings.texts[g.lemma[node]][:40]!r} {fault}")
        for fault, nodes in faults.items()
        for node in np.flatnonzero(nodes & rows[g.row]).tolist()
        for row in [int(g.row[node])]
    ]
