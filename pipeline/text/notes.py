"""What comes out beside a sentence: the evidence for its confidence, its warnings and its spans."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.forest.codes import Array, Index, Kind, Pos, among
from pipeline.forest.forest import Forest
from pipeline.forest.runs import distinct
from pipeline.forms import placeholders
from pipeline.forms.graphs import Graphs
from pipeline.forms.terminology import REPLACED
from pipeline.grammar.work import Work
from pipeline.text.writer import Written

SPAN = pa.struct([("node", pa.int32()), ("start", pa.int32()), ("end", pa.int32())])
LONGEST_NAMED = 200  # characters of a word in a warning
EVIDENCE = ("doubt", "log_doubt", "words", "log_words", "guesses", "guessed_genders", "wording_doubt", "close_calls")


def guesses(f: Forest) -> Index:
    return f.select(f.guessed & (f.kind == Kind.CONTENT))


def evidence(work: Work) -> Array:
    """For each row of the batch, the values of `EVIDENCE`."""
    f, doubt = work.forest, work.chooser.doubt
    words = (f.end - f.start)[f.roots()]
    guessed = guesses(f)
    close_calls = np.concatenate([guessed[:0], *(nodes for _, nodes in work.chooser.close_calls)])
    any_guess, genders, close = (
        np.bincount(f.sentence[nodes], minlength=f.sentences)
        for nodes in (guessed, guessed[f.pos[guessed] == Pos.NOUN], close_calls)
    )
    sizes = (doubt, np.log(doubt + 0.05), words, np.log1p(words))
    return np.stack([*sizes, any_guess, genders, work.chooser.wording_doubt, close], 1)


def _by_sentence(f: Forest, sentence: Index, values: pa.Array) -> pa.Array:
    offsets = np.append(0, np.cumsum(np.bincount(sentence, minlength=f.sentences)))
    return pa.ListArray.from_arrays(pa.array(offsets, pa.int32()), values)


def of_forms(given: Graphs, used: Graphs, replaced: Index) -> list[tuple[int, str]]:
    """The warnings that no stage gives, each with its row."""
    risky = placeholders.at_risk(given)
    remarks = [(row, placeholders.WARNING) for row in np.flatnonzero(risky).tolist()]
    changes = ((given.row[node], given.lemma[node], used.lemma[node]) for node in replaced)
    texts = given.strings.texts
    return remarks + sorted(
        (int(row), f"{REPLACED}: {texts[old][:LONGEST_NAMED]} → {texts[new][:LONGEST_NAMED]}")
        for row, old, new in changes
    )


def warnings(work: Work, remarks: list[tuple[int, str]]) -> pa.Array:
    f = work.forest
    guessed = guesses(f)
    is_noun = f.pos[guessed] == Pos.NOUN
    kinds = [("unknown word, gender and inflection guessed", guessed[is_noun])]
    kinds += [("unknown word, inflection guessed", guessed[~is_noun])]
    kinds += [(f"close decision, {name}", nodes) for name, nodes in work.chooser.close_calls]
    titles = list(dict.fromkeys(title for title, _ in kinds))
    title = np.repeat([titles.index(title) for title, _ in kinds], [len(nodes) for _, nodes in kinds])
    nodes = f.first_conjunct[np.concatenate([nodes for _, nodes in kinds])]
    nodes = np.where(f.kind[nodes] == Kind.CONTENT, nodes, np.where(f.referent[nodes] > 0, f.referent[nodes], nodes))
    once, _ = distinct(f.sentence[nodes], title, nodes)
    nodes, title = nodes[once], title[once]
    lemmas, lemma = np.unique(f.lemma[nodes], return_inverse=True)
    words = pa.array([f.strings.texts[at][:LONGEST_NAMED] for at in lemmas.tolist()], pa.string()).take(lemma)
    sentence, texts = f.sentence[nodes], pc.binary_join_element_wise(pa.array(titles).take(title), words, ": ")
    if remarks:
        sentence = np.concatenate([[row for row, _ in remarks], sentence])
        texts = pa.concat_arrays([pa.array([text for _, text in remarks]), texts])
        texts = texts.take(np.argsort(sentence, kind="stable"))
    return _by_sentence(f, sentence, texts)


def spans(f: Forest, graphs: Graphs, written: Written) -> pa.Array:
    """Each input node's own words: its form, a separated prefix, the pronouns that stand for it."""
    own = among(f.kind[written.words], Kind.CONTENT, Kind.ECHO, Kind.PRONOUN, Kind.PARTICLE, Kind.CONJUNCTION)
    # The "Sie" that a house style gives an order is not the verb's own word.
    own &= (f.kind[written.words] != Kind.PRONOUN) | (f.source[written.words] != f.source[f.parent[written.words]])
    words = written.words[own]
    node = f.source[words] - 1 - graphs.first_node[f.sentence[words]]
    columns = [pa.array(values, pa.int32()) for values in (node, written.begins[own], written.ends[own])]
    return _by_sentence(f, f.sentence[words], pa.StructArray.from_arrays(columns, fields=list(SPAN)))
