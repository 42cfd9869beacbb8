"""What is legal in a logical form but probably not meant."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from pipeline.errors import Problem
from pipeline.forest.codes import FEATURES, Mask, Pos, Rel, among
from pipeline.forms import placeholders
from pipeline.forms.graphs import Graphs
from pipeline.grammar.language import Language, Morphology
from pipeline.lang import LANGUAGES

_VERB_FEATURES = ("Tense", "Mood", "Aspect", "Voice", "VerbForm", "Reflex", "Ellipsis")


def _about_lemma(language: Language, morphology: Morphology, lemma: str, pos: int) -> str:
    if lemma.lower() in language.articles and pos in (Pos.DET, Pos.ADJ):
        return "an article has no node: give its noun the feature Definite"
    if lemma in language.function_words and pos not in (Pos.X, Pos.NOUN, Pos.PROPN):
        return "the realizer adds function words itself; a personal pronoun is `pro` with Person, Number and Gender"
    if base := morphology.lemma_of(lemma, pos):
        return f"looks inflected; did you mean {base!r}?"
    return ""


def _always(message: str, _: int) -> str:
    return message


def suspect(g: Graphs, morphologies: Callable[[str], Morphology]) -> list[Problem]:
    """For the rows that have no error."""
    valid = (g.lang != "")[g.row]

    def at(nodes: Mask, code: str, message: Callable[[int], str]) -> Iterator[Problem]:
        for node in np.flatnonzero(nodes & valid).tolist():
            row, lemma = int(g.row[node]), g.strings.texts[g.lemma[node]]
            yield Problem(row, code, f"node {node - g.first_node[row]}: {lemma[:40]!r}: {message(node)}")

    remarks = np.full(len(g.lemma), "", object)
    for code in sorted(set(g.lang) - {""}):
        nodes = (g.lang == code)[g.row]
        about = partial(_about_lemma, LANGUAGES[code], morphologies(code))
        remarks[nodes] = g.strings.apply(about, g.lemma[nodes], g.pos[nodes], dtype=object)
    found = list(at(remarks != "", "suspect_lemma", lambda node: remarks[node]))

    verbal = g.feats[:, [list(FEATURES).index(name) for name in _VERB_FEATURES]].any(1)
    found += at(verbal & (g.pos != Pos.VERB), "suspect_feature", lambda _: "has a feature that only a verb shows")
    has_article = g.feats[:, list(FEATURES).index("Definite")] > 0
    found += at(has_article & (g.pos == Pos.VERB), "suspect_feature", lambda _: "Definite has no effect on a verb")

    def reached_by(*relations: int) -> Mask:
        return np.bincount(g.dep[among(g.rel, *relations) & (g.dep >= 0)], minlength=len(g.lemma)) > 0

    def has(feature: str) -> Mask:
        return g.feats[:, list(FEATURES).index(feature)] > 0

    is_clause = among(g.pos, Pos.VERB, Pos.CCONJ)
    odd_features = {
        "Degree has no effect on a noun or verb": has("Degree") & among(g.pos, Pos.NOUN, Pos.PROPN, Pos.VERB),
        "Restrictive belongs on the verb of a relative clause": has("Restrictive") & ~is_clause,
    }
    odd_edges = {
        "only a verb can be a `modal`": reached_by(Rel.MODAL) & (g.pos != Pos.VERB),
        "a `relcl` is a clause; an adjective is `mod`": reached_by(Rel.RELCL) & ~is_clause,
        "a verb with a tense is no `mod`: make it a `relcl`, or give it VerbForm=Part": (
            reached_by(Rel.MOD) & (g.pos == Pos.VERB) & has("Tense") & ~has("VerbForm")
        ),
    }
    for code, oddities in (("suspect_feature", odd_features), ("suspect_edge", odd_edges)):
        for message, nodes in oddities.items():
            found += at(nodes, code, partial(_always, message))

    def edges_from(mask: Mask) -> np.ndarray:
        return np.bincount(g.head[mask & (g.head >= 0)], minlength=len(g.lemma))

    found += at(edges_from(g.rel == Rel.SUBJ) > 1, "suspect_edge", lambda _: "has two subjects; join them with a CCONJ")
    is_mentioned = np.bincount(g.dep[g.dep >= 0], minlength=len(g.lemma)) > ~np.isin(np.arange(len(g.lemma)), g.root)
    unbound = (edges_from(g.rel == Rel.RELCL) > 0) & ~is_mentioned
    found += at(unbound, "suspect_edge", lambda _: "its relative clause has no edge back to it")
    risky = placeholders.at_risk(g)
    found += [Problem(row, "suspect_placeholder", placeholders.WARNING) for row in np.flatnonzero(risky).tolist()]
    return sorted(found, key=lambda problem: problem.row)
