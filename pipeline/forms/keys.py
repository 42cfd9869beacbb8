"""The key of a form: a hash of its language tag and its graph, whatever the order of nodes and edges.

Users keep keys in their approved files, so nothing here may change, nor `mix` and `stable_hash`. Only names and
texts are hashed, never codes, and an absent feature or tag adds nothing: the contract can grow under the same keys.
"""

import re
from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from pipeline.forest.codes import FEATURES, Array, Pos, Rel
from pipeline.forest.runs import by_level
from pipeline.forest.strings import mix, stable_hash
from pipeline.forms import schema
from pipeline.forms.graphs import Graphs

KEY_VERSION = 1
KEY = re.compile(r"k(?P<version>[0-9]{1,4})-(?P<lang>[a-z]{2,3})-[0-9a-f]{16}")
_SWEEPS = 2  # the second tells apart graphs that differ only in which of two equal nodes is shared


def keys_of(batch: pa.RecordBatch, graphs: Graphs) -> list[str | None]:
    """For each row; None where it is not a valid form."""
    totals = np.zeros(len(batch), np.uint64)
    np.add.at(totals, graphs.row, mix(_in_context(_nodes(graphs), graphs), 0))
    tags, tag = schema.distinct_texts(batch["lang"])
    totals = mix(totals, _hashes(one.strip().lower().replace("_", "-") for one in tags)[tag])
    return [
        f"k{KEY_VERSION}-{lang}-{total:016x}" if lang else None for lang, total in zip(graphs.lang, totals.tolist())
    ]


def _hashes(texts: Iterable[str]) -> Array:
    return np.fromiter(map(stable_hash, texts), np.uint64)


def _nodes(g: Graphs) -> Array:
    """A hash of what each node itself says."""
    extras = np.zeros(len(g.lemma), np.uint64)
    for (name, (_, values)), codes in zip(FEATURES.items(), g.feats.T):
        extras += _hashes(["", *(f"{name}={value}" for value in values)])[codes]
    for name, tags in (("open", g.opening), ("close", g.closing)):
        tagged = np.flatnonzero(tags)
        extras[tagged] += _hashes(f"{name}={g.strings.texts[tag]}" for tag in tags[tagged].tolist())
    word = mix(g.strings.trait("hash", g.lemma), _hashes(Pos.names())[g.pos])
    return mix(mix(word, extras), g.level)


def _in_context(hashes: Array, g: Graphs) -> Array:
    """Each node takes in its dependents from the leaves up, then its heads from the root down."""
    edges = np.flatnonzero(g.head >= 0)
    edges = edges[(g.lang != "")[g.row[g.head[edges]]]]
    head, dep = g.head[edges], g.dep[edges]
    relation = mix(_hashes(Rel.names())[g.rel[edges]], g.op[edges])
    label = mix(relation, g.strings.trait("hash", g.marker[edges]))
    levels = by_level(g.level[head])
    for _ in range(_SWEEPS):
        for level in reversed(levels):
            np.add.at(hashes, head[level], mix(hashes[dep[level]], label[level]))
        for level in levels:
            np.add.at(hashes, dep[level], mix(label[level], hashes[head[level]]))
    return hashes
