"""From a finished forest to strings: words, marks and spaces, joined by Arrow in one step."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.forest.codes import Array, Force, Index, Kind, Mark, Mask, Pos, Rel, among
from pipeline.forest.forest import Forest
from pipeline.forest.runs import opens_run, starts
from pipeline.grammar.language import Spelling
from pipeline.grammar.nodes import Nodes
from pipeline.text import markup

_STOPS = (".", "?", "!", "", ":")  # by Force
# The order of what stands at one word: opening marks from the outside in, the word, closing marks from the inside out.
_ORDER_BITS = 18
_WORD, _SEPARATOR, _STOP = 1 << 16, (1 << 17) + 1, (1 << 17) + 2
# What may open one phrase, from the outside in. Each sort of markup has a second place, for a quantifier's own.
_BRACKET, _MARKUP_WITH_ARTICLE, _QUOTE, _SPEECH_STOP, _MARKUP, _PLACES = 0, 1, 3, 4, 5, 8


@dataclass
class Written:
    sentences: pa.Array  # one for each row of the batch; empty where the forest has no tree
    words: Index  # in reading order
    begins: Array  # each word's characters within its sentence
    ends: Array
    with_markup: Index  # the nodes whose markup came out, properly nested


def _key(at: Array, order: Array | int) -> Array:
    return at.astype(np.int64) << _ORDER_BITS | order


class _Tokens:
    def __init__(self, f: Forest, spelling: Spelling) -> None:
        self.f, self.spelling = f, spelling
        self.parts: list[tuple[Array, Array]] = []

    def add(self, at: Array, order: Array | int, text: Array | int) -> None:
        self.parts.append((_key(at, order), np.broadcast_to(text, at.shape)))

    def marks(self, marks: tuple[str, ...]) -> Array:
        return self.f.strings.ids(self.spelling.space_before.get(mark, "") + mark for mark in marks)


def write(n: Nodes, spelling: Spelling) -> Written:
    f = n.forest
    words, tokens = f.reading[:-1], _Tokens(f, spelling)
    bracketed = np.append(False, n.is_bracketed)
    at = np.flatnonzero(~f.fused[words])
    tokens.add(at, _WORD, f.text[words[at]])
    stopped_inside = _add_pairs(n, tokens, bracketed)
    with_markup = _add_markup(n, tokens)
    _add_separators(f, tokens, words, bracketed)
    _add_stops(n, tokens, words, bracketed, stopped_inside)

    key, text = map(np.concatenate, zip(*tokens.parts))
    by_key = np.argsort(key, kind="stable")
    key, text = key[by_key], text[by_key]
    node, order = words[key >> _ORDER_BITS], key & (1 << _ORDER_BITS) - 1
    if spelling.stops_inside_quotes:
        _tuck_stops(f, spelling, text, order, node)
    is_word, is_opener = order == _WORD, order < _WORD
    joins_next = is_opener | (order < _SEPARATOR) & f.joins_next[node]
    joins_next |= (order == _SEPARATOR) & f.strings.among(text, spelling.dash)  # one without spaces
    joined = np.roll(joins_next, 1) | f.joins_previous[node]
    spaced = (is_opener | is_word) & ~joined & ~opens_run(f.sentence[node])
    joint = np.where(f.hyphenated[node], f.strings.id("-"), f.strings.id(" "))
    joint = np.where(f.joint[node] > 0, f.joint[node], joint)
    pieces = np.stack([spaced * joint, text], 1).ravel()

    # Taking the pieces lays their bytes end to end; a sentence is a range of them.
    vocabulary = pa.array(f.strings.texts, pa.large_string())
    _, offsets, data = vocabulary.take(pa.array(pieces)).buffers()
    counts = np.bincount(f.sentence[node], minlength=f.sentences)
    bounds = np.frombuffer(offsets, np.int64)[2 * np.append(starts(counts), len(node))]
    sentences = pa.LargeStringArray.from_buffers(f.sentences, pa.py_buffer(bounds), data).cast(pa.string())

    lengths = np.asarray(pc.utf8_length(vocabulary))[pieces]
    ends = np.cumsum(lengths)
    ends = ends[1::2] - np.repeat(np.append(0, ends)[2 * starts(counts)], counts)
    return Written(sentences, node[is_word], (ends - lengths[1::2])[is_word], ends[is_word], with_markup)


def _tuck_stops(f: Forest, spelling: Spelling, text: Array, order: Array, node: Index) -> None:
    """“Yes,” she said; “Ready?” she asked. A quoted literal keeps the stop outside: nobody is to type that too."""
    closers = (spelling.quotes[1], spelling.inner_quotes[1])
    is_mark = order > _WORD
    for _ in closers:
        closes = is_mark & f.strings.among(text, closers) & (f.pos[node] != Pos.X)
        stops = np.flatnonzero(is_mark & f.strings.among(text, (",", ".")) & np.roll(closes, 1))
        text[stops - 1], text[stops] = text[stops], text[stops - 1]
        after_stop = f.strings.apply(lambda before: before.endswith(("?", "!")), text[stops - 2], dtype=bool)
        text[stops[after_stop] - 1] = 0


def _introduces_a_name(n: Nodes) -> Mask:
    """The buyer (hereinafter “Client”)."""
    return n.pos_is(Pos.ADV) & (n.parent.rel == Rel.ASIDE) & n.parent.pos_is(Pos.NOUN, Pos.PROPN)


def _add_pairs(n: Nodes, tokens: _Tokens, bracketed: Mask) -> Array:
    """Brackets and quotation marks. Returns, by sentence, whether direct speech has already closed it."""
    f = n.forest
    depth = _PLACES * f.depths().astype(np.int64)
    asides = f.select(bracketed)
    tokens.add(f.start[asides], depth[asides] + _BRACKET, f.strings.id("("))
    tokens.add(f.end[asides] - 1, 2 * _WORD - depth[asides] - _BRACKET, f.strings.id(")"))

    quoted = f.select(f.quoted & (f.end > f.start))
    begin = f.start[quoted]
    head, conjunction = f.first_conjunct[quoted], n.of(quoted).child(lambda n: n.kind == Kind.CONJUNCTION).ids
    naming = n.of(quoted).child(_introduces_a_name).ids
    for outside in (f.preposition[head], f.article[head], f.introducer[head], conjunction, naming):  # mit der „Option“
        begin = np.maximum(begin, (f.at[outside] + 1) * (~f.silent[outside] & (f.at[outside] < f.at[head])))
    is_inner = (f.path_sum(f.quoted.astype(np.int16))[quoted] + 1) % 2
    marks = f.strings.ids([*tokens.spelling.quotes, *tokens.spelling.inner_quotes])
    tokens.add(begin, depth[quoted] + _QUOTE, marks[2 * is_inner])
    tokens.add(f.end[quoted] - 1, 2 * _WORD - depth[quoted] - _QUOTE, marks[2 * is_inner + 1])

    # „Kommst du?“, fragte er. Er sagte: „Ich komme.“
    speech = n.of(quoted).where(lambda n: n.is_speech & (n.is_object | n.is_root)).ids
    root = f.roots()[f.sentence[speech]]
    last = (f.end[speech] == f.end[root]) & ((f.force[root] == Force.NONE) | (speech == root))
    stopped = last | (f.force[speech] == Force.INT) | (f.force[speech] == Force.EXCL)
    ending = speech[stopped]
    tokens.add(f.end[ending] - 1, 2 * _WORD - depth[ending] - _SPEECH_STOP, tokens.marks(_STOPS)[f.force[ending]])
    return np.bincount(f.sentence[speech[last]], minlength=f.sentences) > 0


def _add_markup(n: Nodes, tokens: _Tokens) -> Index:
    marked = n[n.has_markup]
    if not len(marked):
        return marked.ids
    found = markup.extents(marked)
    order = _PLACES * found.depth.astype(np.int64) + np.where(found.has_article, _MARKUP_WITH_ARTICLE, _MARKUP)
    order = np.where(found.is_word, _WORD - 1, order + found.is_part)
    is_empty = found.begin == found.end
    opens, closes = marked.opening.exists & ~is_empty, marked.closing.exists & ~is_empty
    tokens.add(found.begin[opens], order[opens], marked.opening.ids[opens])
    tokens.add(found.end[closes] - 1, 2 * _WORD - order[closes], marked.closing.ids[closes])
    empty = marked[is_empty]
    tokens.add(found.begin[is_empty], _WORD - 2, empty.opening.joined(str.__add__, empty.closing).ids)
    pairs = _key(found.begin, order)[~is_empty], _key(found.end - 1, 2 * _WORD - order)[~is_empty]
    return (empty + marked[~is_empty][markup.nested(*pairs)]).ids


def _add_separators(f: Forest, tokens: _Tokens, words: Index, bracketed: Mask) -> None:
    """One mark for each gap, and none at the edge of a sentence, a bracket or a quotation."""
    frame = f.nearest(bracketed | f.quoted | (f.parent == 0))[f.parent]
    gaps = np.zeros(len(words) + 1, np.int8)
    opened = f.select((f.mark_before > 0) & (f.start > f.start[frame]) & (f.parent > 0))
    closed = f.select((f.mark_after > 0) & (f.end < f.end[frame]))
    np.maximum.at(gaps, f.start[opened], f.mark_before[opened])
    np.maximum.at(gaps, f.end[closed], f.mark_after[closed])
    # "der Wert, der fehlt (siehe oben), ist": a comma waits for the bracket to close.
    asides = f.select(bracketed & (gaps[f.start] == Mark.COMMA))
    gaps[f.start[asides]] = Mark.NONE
    np.maximum.at(gaps, f.end[asides[f.end[asides] < f.end[frame[asides]]]], Mark.COMMA)
    at = np.flatnonzero(gaps)
    marks = tokens.marks(("", ",", tokens.spelling.dash.rstrip(), ";", ":"))  # by Mark
    tokens.add(at - 1, _SEPARATOR, marks[gaps[at]])


def _ends_with_its_own_stop(n: Nodes) -> Mask:
    """ "It has changed; which one do you want?"."""
    return (n.rel == Rel.PARATAXIS) & among(n.force, Force.INT, Force.EXCL) & (n.end == n.parent.end) & ~n.quoted


def _add_stops(n: Nodes, tokens: _Tokens, words: Index, bracketed: Mask, stopped_inside: Array) -> None:
    f = n.forest
    roots = f.select((f.parent == 0) & ~stopped_inside[f.sentence])
    last = words[f.end[roots] - 1]
    # Force may stand on a conjunct instead of on the coordination.
    conjunct = n.of(roots).child(lambda n: (n.is_conjunct & (n.force != Force.NONE)) | _ends_with_its_own_stop(n))
    force = np.where(f.force[roots] > 0, f.force[roots], conjunct.force)
    enclosed = f.nearest(bracketed | f.quoted)[last] > 0
    abbreviated = f.strings.apply(lambda word: word.endswith("."), f.text[last], dtype=bool) & ~enclosed  # "usw."
    exclaims = f.strings.apply(lambda word: word.endswith(("!", "?")), f.text[last], dtype=bool) & ~enclosed  # "Yahoo!"
    needed = (force != Force.NONE) | (~abbreviated | (f.pos[last] == Pos.X)) & ~exclaims
    tokens.add(f.end[roots[needed]] - 1, _STOP, tokens.marks(_STOPS)[force[needed]])
