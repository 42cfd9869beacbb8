"""From graphs to trees in a canonical order: the first half of stage 1."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from pipeline.forest.codes import FEATURES, MAX_CODE, Array, Aspect, Index, Kind, Mask, Pos, Rel, among
from pipeline.forest.forest import Forest
from pipeline.forest.runs import best_of_each, by_level
from pipeline.forest.strings import mix, stable_hash

if TYPE_CHECKING:
    from pipeline.forms.graphs import Graphs

# The order of siblings follows their hashes, and bundles have learned from it. So what a feature adds to a hash is
# frozen: the first four values of these features are digits in base 5, and any other value is a hash of its name.
_DIGITS = """Number Definite Person Gender Polite PronType Degree Tense Mood Aspect Voice VerbForm Polarity Reflex Force
    Ellipsis Quoted Topic NameType""".split()


def _weights(name: str, values: tuple[str, ...]) -> Array:
    if name == "Span":  # markup changes no word order
        return np.zeros(MAX_CODE + 1, np.uint64)
    weights = [0]
    for code, value in enumerate(values, 1):
        is_digit = name in _DIGITS and code < 5
        weights.append(code * 5 ** _DIGITS.index(name) if is_digit else stable_hash(f"{name}={value}"))
    return np.array(weights + [0] * (MAX_CODE - len(values)), np.uint64)


_WEIGHTS = np.array([_weights(name, values) for name, (_, values) in FEATURES.items()])
_TENSE, _MOOD = list(FEATURES).index("Tense"), list(FEATURES).index("Mood")


def degraph(graphs: "Graphs", rows: Mask, dtypes: Mapping[str, type], slots: Sequence[int]) -> Forest:
    """One tree for each of the rows. A shared node keeps one head; its other edges end in mentions of it."""
    g = graphs
    edges = np.flatnonzero(g.head >= 0)
    edges = edges[rows[g.row[g.head[edges]]]]
    head, dep, rel, op = g.head[edges], g.dep[edges], g.rel[edges], g.op[edges]
    label = mix(g.strings.trait("hash", g.marker[edges]), rel.astype(np.int64) << 16 | op)
    identity = _identities(g, head, dep, label)
    spelled = _spelling_edges(g, head, dep, rel, op, label, identity)

    # A tree node for each root and for each edge, after the "no node" in row 0.
    roots = g.root[rows]
    first_edge = 1 + len(roots)
    source = np.concatenate([[0], roots, dep])
    home = np.zeros(len(g.lemma), np.intp)
    home[roots] = np.arange(1, first_edge)
    home[dep[spelled]] = first_edge + spelled
    parent = np.concatenate([np.zeros(first_edge, np.intp), home[head]])
    depth = np.concatenate([[0], np.ones(len(roots), np.intp), g.level[head] + 2])
    is_mention = home[source] != np.arange(len(source))

    def per_node(values: Array) -> Array:
        return np.concatenate([np.zeros(first_edge, values.dtype), values])

    key = mix(mix(identity[source], per_node(label)), is_mention)
    has_markup = g.has_markup[source] & ~is_mention
    keys = [key, _markup_hashes(g)[source]] if has_markup.any() else [key]
    order = _canonical_order(parent, depth, per_node(rel.astype(np.int64) << 16 | op), keys)
    renumbered = np.empty_like(order)
    renumbered[order] = np.arange(len(order))

    f = Forest(g.strings, len(rows), len(order), dtypes, slots)
    order = order[1:]
    source, mention, nodes = source[order], is_mention[order], slice(1, None)
    f.set(nodes, sentence=g.row[source], source=source + 1, parent=renumbered[parent[order]])
    f.set(nodes, rel=per_node(rel)[order], op=per_node(op)[order], marker=per_node(g.marker[edges])[order])
    f.set(nodes, kind=np.where(mention, Kind.MENTION, Kind.CONTENT), referent=renumbered[home[source]] * mention)
    f.set(nodes, lemma=g.lemma[source], pos=g.pos[source])
    feats = (g.feats[source] * ~mention[:, None]).T
    f.set(nodes, **{column: values for (column, _), values in zip(FEATURES.values(), feats)})
    f.set(nodes, perfect=among(f.aspect[nodes], Aspect.PERF, Aspect.PERF_PROG))
    f.set(nodes, progressive=among(f.aspect[nodes], Aspect.PROG, Aspect.PERF_PROG))
    marked = np.flatnonzero(has_markup[order])
    f.set(marked + 1, has_markup=True, opening=g.opening[source[marked]], closing=g.closing[source[marked]])
    if len(marked):
        f.set(nodes, given_parent=f.parent[nodes])
    return f


def _markup_hashes(g: "Graphs") -> Array:
    return mix(mix(g.strings.trait("hash", g.opening), g.strings.trait("hash", g.closing)), g.feature("Span"))


def _identities(g: "Graphs", head: Index, dep: Index, label: Array) -> Array:
    """A hash of each node with all that is below and above it, whatever the order of nodes and edges."""
    features = np.zeros(len(g.lemma), np.uint64)
    node, feature = np.divmod(np.flatnonzero(g.feats), len(FEATURES))
    np.add.at(features, node, _WEIGHTS[feature, g.feats[node, feature]])
    own = mix(mix(g.strings.trait("hash", g.lemma), g.pos), features)
    identity = mix(own, g.level)
    downward = g.level[dep] > g.level[head]
    back = np.flatnonzero(~downward)
    before = identity.copy()
    np.add.at(identity, head[back], mix(before[dep[back]], label[back]))
    down = np.flatnonzero(downward)
    steps = [down[step] for step in by_level(g.level[head[down]])]
    for step in reversed(steps):
        np.add.at(identity, head[step], mix(identity[dep[step]], label[step]))
    np.add.at(identity, dep[back], mix(label[back], identity[head[back]]))
    for step in steps:
        np.add.at(identity, dep[step], mix(label[step], identity[head[step]]))
    return identity


def _spelling_edges(
    g: "Graphs", head: Index, dep: Index, rel: Array, op: Array, label: Array, identity: Array
) -> Index:
    """For each node, the edge where it is spelled out: the highest, and in a coordination the earliest."""
    downward = g.level[dep] > g.level[head]
    contested = np.bincount(dep[downward], minlength=len(g.lemma))[dep] > 1
    rivals = np.flatnonzero(downward & contested)
    conjunct = np.zeros(len(g.lemma), np.intp)
    np.maximum.at(conjunct, dep[rel == Rel.OP], op[rel == Rel.OP])
    holder = head[rivals]
    # "Il lit pour apprendre": an infinitive cannot say its subject.
    tenseless = (g.pos[holder] == Pos.VERB) & (g.feats[holder, _TENSE] == 0) & (g.feats[holder, _MOOD] == 0)
    costs = (tenseless, conjunct[holder], rel[rivals], identity[holder], holder, label[rivals])
    return np.concatenate([np.flatnonzero(downward & ~contested), rivals[best_of_each(dep[rivals], *costs)]])


def _canonical_order(parent: Index, depth: Array, relation: Array, keys: list[Array]) -> Index:
    """Level by level; siblings by relation, then by the hash of their subtrees, then by that of their markup."""
    levels = by_level(depth)
    for level in reversed(levels[2:]):
        for key in keys:
            np.add.at(key, parent[level], mix(key[level], 1))
    place = np.zeros(len(parent), np.int64)
    for at, level in enumerate(levels):
        if at > 1:
            by_hash = np.argsort(keys[0][level]) if len(keys) == 1 else np.lexsort((keys[1][level], keys[0][level]))
            level = level[by_hash]
            levels[at] = level = level[np.argsort(place[parent[level]] << 24 | relation[level], kind="stable")]
        place[level] = np.arange(len(level))
    return np.concatenate(levels)
