"""A batch of logical forms as flat arrays, with every problem that its rows have."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pyarrow as pa

from pipeline.errors import Problem, unknown
from pipeline.forest.codes import FEATURES, PARTS_OF_SPEECH, RELATIONS, Array, Index, Mask, Pos, Rel, among
from pipeline.forest.runs import ranges, starts
from pipeline.forest.strings import Strings, short_cache
from pipeline.forms import formats, markup_fields, schema
from pipeline.forms.language_tags import language_code, region_code

_UNMARKED = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.PURPOSE, Rel.POSS, Rel.MOD, Rel.QUANT, Rel.MODAL, Rel.RELCL, Rel.APPOS)
_PUNCTUATION_MARKERS = {Rel.ASIDE: ("(", "-"), Rel.PARATAXIS: (":", ";", "-")}


@dataclass
class Graphs:
    """Index and edges of all rows, end to end. `root`, `head` and `dep` index the flat node arrays."""

    strings: Strings
    lang: Array  # per row; empty where the row has a problem
    region: Array
    root: Index
    first_node: Index
    row: Index  # per node
    lemma: Array
    pos: Array
    feats: Array  # one row of codes per node, in the order of FEATURES
    opening: Array  # markup
    closing: Array
    level: Array  # edges between the root and the node
    head: Index  # per edge
    dep: Index
    rel: Array
    op: Array  # a conjunct's number
    marker: Array
    problems: list[Problem]

    @cached_property
    def has_markup(self) -> Mask:
        return (self.opening > 0) | (self.closing > 0)

    def feature(self, name: str) -> Array:
        return self.feats[:, list(FEATURES).index(name)]


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


@short_cache
def parse_features(text: str) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The code of each feature, and what is wrong with the text."""
    codes: dict[str, int] = {}
    faults = []
    for pair in text.split("|"):
        name, _, value = (part.strip() for part in pair.partition("="))
        if pair.strip() in ("", "_"):
            continue
        if name not in FEATURES:
            faults.append(unknown("feature", name, FEATURES))
        elif value not in FEATURES[name][1]:
            faults.append(unknown(f"value of {name}", value, FEATURES[name][1]))
        elif codes.setdefault(name, code := FEATURES[name][1].index(value) + 1) != code:
            faults.append(f"{name} has two values")
    return tuple(codes.get(name, 0) for name in FEATURES), tuple(faults)


def _parse_relation(text: str) -> tuple[int, int]:
    text = text.strip()
    if re.fullmatch(r"op[1-9][0-9]{0,3}", text):
        return Rel.OP, int(text[2:])
    return (getattr(Rel, text.upper()) if text in RELATIONS else 0), 0


class _Reader:
    def __init__(self, batch: pa.RecordBatch, languages: Collection[str], marks_comp: Callable[[str], bool]) -> None:
        self.batch, self.languages, self.marks_comp = batch, languages, marks_comp
        self.strings = Strings()
        self.problems: list[Problem] = []
        self.nodes, self.node_count = schema.flatten(batch["nodes"])
        self.edges, self.edge_count = schema.flatten(batch["edges"])
        self.first_node, self.first_edge = starts(self.node_count), starts(self.edge_count)
        self.node_row = np.repeat(np.arange(len(batch)), self.node_count)
        self.edge_row = np.repeat(np.arange(len(batch)), self.edge_count)
        # A row that is refused whole is not also reported node by node.
        self.refused = np.zeros(len(batch), bool)

    def refuse(self, wrong: Mask, code: str, message: Callable[[int], str]) -> None:
        self.problems += [Problem(row, code, message(row)) for row in np.flatnonzero(wrong & ~self.refused).tolist()]
        self.refused |= wrong

    def _places(self, wrong: Mask, rows: Index, first: Index) -> Iterator[tuple[int, int, int]]:
        for at in np.flatnonzero(wrong & ~self.refused[rows]).tolist():
            yield at, int(rows[at]), at - int(first[rows[at]])

    def at_nodes(self, wrong: Mask, code: str, message: Callable[[int], str]) -> None:
        for at, row, place in self._places(wrong, self.node_row, self.first_node):
            self.problems.append(Problem(row, code, f"node {place}: {message(at)}"))

    def at_edges(self, wrong: Mask, code: str, message: Callable[[int], str]) -> None:
        for at, row, place in self._places(wrong, self.edge_row, self.first_edge):
            self.problems.append(Problem(row, code, f"edge {place}: {message(at)}"))

    def read(self) -> Graphs:
        lang, region, root = self.read_rows()
        lemma, pos, feats = self.read_nodes()
        self.check_formats(lemma, pos, feats[:, list(FEATURES).index("Format")])
        opening, closing = map(self.read_markup, schema.MARKUP)
        head, dep, rel, op, marker, joined = self.read_edges(pos, lang)
        root = np.where(root >= 0, root + self.first_node, -1)
        level = _levels(len(lemma), root[(root >= 0) & ~self.refused], head[joined], dep[joined])
        # A broken index explains whatever it cuts off.
        explained = (root < 0) | (np.bincount(self.edge_row[~joined], minlength=len(root)) > 0)
        self.at_nodes(
            (level < 0) & ~explained[self.node_row],
            "unreachable_node",
            lambda at: f"{self.strings.texts[lemma[at]][:40]!r} cannot be reached from the root",
        )
        self.problems.sort(key=lambda problem: problem.row)
        lang[[problem.row for problem in self.problems]] = ""
        nodes = (self.node_row, lemma, pos, feats, opening, closing, level)
        rows = (lang, region, root, self.first_node)
        return Graphs(self.strings, *rows, *nodes, head, dep, rel, op, marker, self.problems)

    def read_rows(self) -> tuple[Array, Array, Index]:
        batch, nodes, edges = self.batch, self.node_count, self.edge_count
        if schema.UNREADABLE in batch.schema.names:
            reasons = batch[schema.UNREADABLE]
            self.refuse(np.asarray(reasons.is_valid()), "malformed_row", lambda row: reasons[row].as_py())
        self.refuse(
            (nodes > schema.MAX_NODES) | (edges > schema.MAX_EDGES),
            "too_large",
            lambda row: (
                f"{nodes[row]} nodes and {edges[row]} edges; the limits are {schema.MAX_NODES} and {schema.MAX_EDGES}"
            ),
        )
        self.refuse(nodes == 0, "no_nodes", lambda _: "nodes: the row has none")
        tags, tag = schema.distinct_texts(batch["lang"])
        lang = np.array([code if code in self.languages else "" for code in map(language_code, tags)], object)[tag]
        for row in np.flatnonzero((lang == "") & ~self.refused).tolist():
            message = "lang: " + unknown("language", tags[tag[row]], self.languages)
            self.problems.append(Problem(row, "unknown_language", message))
        root = schema.indices(batch["root"])
        root[root >= nodes] = -1
        for row in np.flatnonzero((root < 0) & ~self.refused).tolist():
            message = f"root: {batch['root'][row].as_py()} is not an index into the {nodes[row]} nodes"
            self.problems.append(Problem(row, "bad_root", message))
        return lang, np.array(list(map(region_code, tags)), object)[tag], root

    def read_nodes(self) -> tuple[Array, Array, Array]:
        tags, tag = schema.distinct_texts(schema.field(self.nodes, "pos"))
        codes = [getattr(Pos, name) if name in PARTS_OF_SPEECH else 0 for name in map(tidy, tags)]
        pos = np.array(codes, np.int8)[tag]
        self.at_nodes(pos == 0, "bad_pos", lambda at: unknown("part of speech", tags[tag[at]], PARTS_OF_SPEECH))

        texts, text = schema.distinct_texts(schema.field(self.nodes, "lemma"))
        lemma = self._intern(texts)[text]
        literal = pos == Pos.X
        raw, which = np.unique(text[literal], return_inverse=True)
        lemma[literal] = self.strings.ids(texts[at] for at in raw.tolist())[which]
        self.at_nodes(lemma == 0, "bad_lemma", lambda _: "the lemma is empty")
        self.at_nodes(_too_long(texts)[text], "too_large", lambda _: f"lemma over {schema.MAX_CHARACTERS} characters")

        bundles, bundle = schema.distinct_texts(schema.field(self.nodes, "feats"))
        parsed = [parse_features(features) for features in bundles]
        faulty = np.array([bool(faults) for _, faults in parsed], bool)
        self.at_nodes(faulty[bundle], "bad_feature", lambda at: "; ".join(parsed[bundle[at]][1]))
        return lemma, pos, np.array([codes for codes, _ in parsed], np.int8).reshape(-1, len(FEATURES))[bundle]

    def read_markup(self, name: str) -> Array:
        if not markup_fields.has_markup(self.batch.schema):
            return np.zeros(len(self.nodes), np.intp)
        texts, text = markup_fields.distinct_tags(schema.field(self.nodes, name))
        self.at_nodes(_too_long(texts)[text], "too_large", lambda _: f"{name} over {schema.MAX_CHARACTERS} characters")
        return self.strings.ids(one[: schema.MAX_CHARACTERS] for one in texts)[text]

    def check_formats(self, lemma: Array, pos: Array, format: Array) -> None:
        if not format.any():
            return
        self.at_nodes((format > 0) & (pos != Pos.NUM), "bad_feature", lambda _: "only a NUM can have a Format")
        numerals, misfits = (format > 0) & (pos == Pos.NUM) & (lemma > 0), np.full(len(lemma), "", object)
        misfits[numerals] = self.strings.apply(formats.misfit, lemma[numerals], format[numerals], dtype=object)
        self.at_nodes(misfits != "", "bad_lemma", lambda at: misfits[at])

    def _intern(self, texts: list[str]) -> Array:
        texts = [text.strip() if len(text) <= schema.MAX_CHARACTERS else "…" for text in texts]
        return self.strings.ids(map(partial(unicodedata.normalize, "NFC"), texts))  # `tidy`, with no Python calls

    def _read_end(self, name: str) -> Index:
        values, limit = schema.field(self.edges, name), self.node_count[self.edge_row]
        index = schema.indices(values)
        wrong = (index < 0) | (index >= limit)
        self.at_edges(
            wrong, "bad_edge", lambda at: f"{name} {values[at].as_py()} is not an index into the {limit[at]} nodes"
        )
        return np.where(wrong, -1, index + self.first_node[self.edge_row])

    def read_edges(self, pos: Array, lang: Array) -> tuple[Index, Index, Array, Array, Array, Mask]:
        head, dep = self._read_end("head"), self._read_end("dep")
        joined = (head >= 0) & (dep >= 0) & ~self.refused[self.edge_row]
        self.at_edges(joined & (head == dep), "bad_edge", lambda _: "a node cannot depend on itself")

        names, name = schema.distinct_texts(schema.field(self.edges, "rel"))
        rel, op = np.array([_parse_relation(text) for text in names], np.int16).reshape(-1, 2)[name].T
        self.at_edges(rel == 0, "bad_relation", lambda at: unknown("relation", names[name[at]], [*RELATIONS, "op1"]))
        stray = joined & (rel == Rel.OP)
        stray[stray] = ~among(pos[head[stray]], Pos.CCONJ, Pos.NONE)
        self.at_edges(stray, "bad_relation", lambda at: f"{names[name[at]]} needs a CCONJ as its head")

        texts, text = schema.distinct_texts(schema.field(self.edges, "marker"))
        marker = self._intern(texts)[text]
        self.at_edges(_too_long(texts)[text], "too_large", lambda _: f"marker over {schema.MAX_CHARACTERS} characters")
        takes_none = among(rel, *_UNMARKED, Rel.VOC)
        unmarked_comp = [code for code in set(lang) - {""} if not self.marks_comp(code)]
        takes_none |= (rel == Rel.COMP) & np.isin(lang, unmarked_comp)[self.edge_row]
        for relation, marks in _PUNCTUATION_MARKERS.items():
            takes_none |= (rel == relation) & ~self.strings.among(marker, marks)
        self.at_edges(
            takes_none & (marker > 0),
            "bad_marker",
            lambda at: f"{names[name[at]]} cannot have the marker {texts[text[at]][:40]!r}",
        )
        return head, dep, rel.astype(np.int8), op, marker, joined


def _too_long(texts: list[str]) -> Mask:
    return np.fromiter(map(len, texts), np.intp, len(texts)) > schema.MAX_CHARACTERS


def _levels(size: int, roots: Index, head: Index, dep: Index) -> Array:
    """Breadth-first distance from the roots; -1 where there is no path."""
    fan_out = np.bincount(head, minlength=size)
    first, targets = starts(fan_out), dep[np.argsort(head, kind="stable")]
    level = np.full(size, -1, np.int16)
    frontier, depth = roots, 0
    while len(frontier):
        level[frontier] = depth
        reached = targets[ranges(first[frontier], fan_out[frontier])]
        reached = np.sort(reached[level[reached] < 0])
        frontier, depth = reached[np.diff(reached, prepend=-1) > 0], depth + 1
    return level


def read_graphs(batch: pa.RecordBatch, languages: Collection[str], marks_comp: Callable[[str], bool]) -> Graphs:
    """`marks_comp` says whether a language lets a `comp` edge have a marker."""
    return _Reader(batch, languages, marks_comp).read()
