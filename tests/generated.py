"""Random logical forms: valid, but far stranger than any that a parser gives."""

import random
from contextlib import suppress

import numpy as np

from pipeline.forest.codes import FEATURES, RELATIONS

WORDS = {
    "en": {
        "NOUN": "house file person day lot reason blorf",
        "PROPN": "Anna Netherlands Monday",
        "PRON": "pro pro pro who what that nothing",
        "VERB": "read turn_off be give can must have_to be_able_to seem make say xq",
        "ADJ": "new easy useful first",
        "ADV": "today very never however quickly only too",
        "NUM": "3 1,000 one million",
        "DET": "each all most which",
        "CCONJ": "and or , but neither_nor",
        "marker": "with in of to than if between ago in_order_to when",
    },
    "de": {
        "NOUN": "Haus Datei Student Angestellte Hälfte Blorf",
        "PROPN": "Anna Berlin Hans",
        "PRON": "pro pro pro man wer was das",
        "VERB": "lesen anzeigen sein kommen können müssen lassen scheinen geben xq",
        "ADJ": "neu groß dunkel 3.",
        "ADV": "heute sehr so dann gern",
        "NUM": "3 1.000 drei",
        "DET": "jeder alle viel welcher",
        "CCONJ": "und oder , aber weder_noch",
        "marker": "mit in auf von als weil zwischen wegen von_aus ohne denn",
    },
    "fr": {
        "NOUN": "maison homme héros œil plupart blorf",
        "PROPN": "Paul France Le_Havre",
        "PRON": "pro pro pro on y en ce que rien celui",
        "VERB": "lire ouvrir être venir pouvoir devoir falloir sembler faire xq",
        "ADJ": "beau utile bon seul",
        "ADV": "hier plus jamais beaucoup que",
        "NUM": "3 1,5 trois",
        "DET": "chaque tout aucun quel",
        "CCONJ": "et ou , mais ni",
        "marker": "à de dans avec que si entre afin_de jusqu'à en",
    },
}
SHARED_WORDS = {"INTJ": "oh", "SYM": "% €", "X": "{0} <b> le a_b e\u0301"}
PARTS = "NOUN NOUN NOUN VERB VERB VERB PRON PRON ADJ ADV PROPN NUM DET CCONJ CCONJ INTJ SYM X".split()
MARKED = ("pred", "advcl", "obl", "goal", "dep", "op")
LIKELY = "subj subj obj obj comp obl mod poss modal relcl".split()
FREE_FEATURES = {name: one for name, one in FEATURES.items() if name not in ("Format", "Span")}  # fit any node


def _word(rng, lang, kind):
    return rng.choice((WORDS[lang] | SHARED_WORDS)[kind].split()).replace("_", " ")


def _node(rng, lang):
    pos = rng.choice(PARTS)
    feats = {name: rng.choice(values) for name, (_, values) in FREE_FEATURES.items() if rng.random() < 0.09}
    if pos == "VERB" and rng.random() < 0.6:
        feats["Tense"] = "Pres"
    return {"lemma": _word(rng, lang, pos), "pos": pos, "feats": "|".join(map("=".join, feats.items()))}


def _edge(rng, lang, nodes, head, dep):
    is_conjunct = nodes[head]["pos"] == "CCONJ" and rng.random() < 0.8
    rel = "op" if is_conjunct else rng.choice(RELATIONS + LIKELY)
    marker = None
    if rel in MARKED or (rel == "comp" and lang != "fr"):
        marker = _word(rng, lang, "marker") if rng.random() < 0.5 else None
    elif rel in ("aside", "parataxis"):
        marker = rng.choice([None, "-", "(" if rel == "aside" else ":"])
    return {"head": head, "rel": rel + str(rng.randint(1, 4)) * is_conjunct, "dep": dep, "marker": marker}


def random_form(seed, size=14):
    rng = random.Random(seed)
    lang = rng.choice(list(WORDS))
    nodes = [_node(rng, lang) for _ in range(rng.randint(1, size))]
    edges = [_edge(rng, lang, nodes, rng.randrange(dep), dep) for dep in range(1, len(nodes))]
    for _ in range(rng.randrange(4)):
        with suppress(ValueError):
            edges.append(_edge(rng, lang, nodes, *rng.sample(range(len(nodes)), 2)))
    return {"id": str(seed), "lang": lang, "root": 0, "nodes": nodes, "edges": edges}


def shuffled(form, rng):
    order = rng.sample(range(len(form["nodes"])), len(form["nodes"]))
    new = {old: at for at, old in enumerate(order)}
    edges = [edge | {"head": new[edge["head"]], "dep": new[edge["dep"]]} for edge in form["edges"]]
    rng.shuffle(edges)
    return form | {"root": new[form["root"]], "nodes": [form["nodes"][old] for old in order], "edges": edges}


class RandomModels:
    """A decider that answers at random."""

    def __init__(self, seed):
        self.rng, self.one_step = np.random.default_rng(seed), seed % 2

    def knows(self, decision):
        return decision != "landing_site" or self.one_step

    def weigh(self, question):
        return self.rng.random(question.applicable.shape, np.float32)
