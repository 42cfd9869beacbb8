"""Generated logical forms, for measuring speed where there are no real ones. They are grammatical nonsense."""

import random
from collections.abc import Mapping
from typing import Any

import pyarrow as pa

from pipeline.forest.codes import Pos
from pipeline.forms.schema import SCHEMA
from pipeline.grammar.language import Lexicon
from pipeline.grammar.lexicon import morphology_of
from pipeline.lang import LANGUAGES

_VOCABULARY = 5_000


class _Writer:
    def __init__(self, lang: str, lexicon: Lexicon, rng: random.Random) -> None:
        self.lang, self.rng = lang, rng
        known = morphology_of(LANGUAGES[lang].morphology)(lexicon, {}).lexicon
        self.words = {}
        for pos in ("NOUN", "VERB", "ADJ"):
            words = sorted(filter(str.isalpha, known.lemmas(getattr(Pos, pos))))
            self.words[pos] = rng.sample(words, min(len(words), _VOCABULARY))

    def form(self, key: int) -> dict[str, Any]:
        self.nodes: list[dict[str, str]] = []
        self.edges: list[dict[str, Any]] = []
        return {"id": str(key), "lang": self.lang, "root": self.clause(0), "nodes": self.nodes, "edges": self.edges}

    def node(self, pos: str, feats: str = "") -> int:
        words = self.words[pos]
        rank = int(len(words) ** self.rng.random())  # Zipf's law
        self.nodes.append({"lemma": words[rank - 1], "pos": pos, "feats": feats})
        return len(self.nodes) - 1

    def edge(self, head: int, rel: str, dep: int, marker: str | None = None) -> None:
        self.edges.append({"head": head, "rel": rel, "dep": dep, "marker": marker})

    def clause(self, depth: int, subject: int | None = None) -> int:
        verb = self.node("VERB", self.rng.choice(("Tense=Pres", "Tense=Pres|Aspect=Perf", "Tense=Pres|Polarity=Neg")))
        self.edge(verb, "subj", self.phrase(depth + 1) if subject is None else subject)
        self.edge(verb, "obj", self.phrase(depth + 1))
        for _ in range(self.rng.randrange(3)):
            self.edge(verb, "obl", self.phrase(depth + 1), self.rng.choice(LANGUAGES[self.lang].sample_prepositions))
        return verb

    def phrase(self, depth: int) -> int:
        noun = self.node("NOUN", self.rng.choice(("Definite=Def", "Definite=Ind", "Definite=Def|Number=Plur")))
        if self.rng.random() < 0.4:
            self.edge(noun, "mod", self.node("ADJ"))
        if depth < 3 and self.rng.random() < 0.35:
            self.edge(noun, "poss", self.phrase(depth + 1))
        if depth < 2 and self.rng.random() < 0.1:
            self.edge(noun, "relcl", self.clause(depth + 1, noun))
        return noun


def generated_forms(lexicons: Mapping[str, Lexicon], rows: int) -> pa.Table:
    """As many of each language, one language after the other."""
    writers = [_Writer(lang, lexicon, random.Random(0)) for lang, lexicon in lexicons.items()]
    return pa.Table.from_pylist([writers[row * len(writers) // rows].form(row) for row in range(rows)], SCHEMA)
