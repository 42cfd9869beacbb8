"""A terse notation for the tests' logical forms.

    (lesen V Pres :subj x=(Kind N Def Plur) :obl.in (Buch N Def :poss x))

A node is a lemma, a part of speech and feature values; `x=` names it for later edges; `_` is a space;
`<b>` wraps it in that tag.
"""

import re

from pipeline.forest.codes import FEATURES

PARTS = {"V": "VERB", "N": "NOUN", "A": "ADJ", "P": "PRON", "C": "CCONJ", "D": "DET", "NAME": "PROPN"}
VALUES = {value: f"{name}={value}" for name, (_, values) in reversed(FEATURES.items()) for value in values} | {
    "Imp": "Mood=Imp",
    "Impf": "Tense=Imp",
    "Ptcp": "VerbForm=Part",
    "Q": "Force=Int",
    "Sie": "Person=2|Polite=Form",
    "Polite": "Polite=Form",
    "Refl": "Reflex=Yes",
    "Quoted": "Quoted=Yes",
    "Topic": "Topic=Yes",
    "Loose": "Restrictive=No",
    "Restrictive": "Restrictive=Yes",
    "NoSubj": "Ellipsis=Subj",
    "Gapped": "Ellipsis=Verb",
}
MARKS = {"bracket": "(", "dash": "-", "colon": ":"}


def form(lang, text):
    tokens = iter(re.findall(r"\w+=\(|[()]|[^\s()]+", text))
    nodes, edges, names = [], [], {}

    def node(opening):
        at = names[opening[:-2]] = len(nodes)
        lemma, pos, feats = next(tokens).replace("_", " "), next(tokens), []
        nodes.append({"lemma": lemma, "pos": PARTS.get(pos, pos)})
        while (token := next(tokens)) != ")":
            if token.startswith(":"):
                rel, _, marker = token[1:].replace("_", " ").partition(".")
                dep = node(target) if (target := next(tokens)).endswith("(") else target
                edges.append({"head": at, "rel": rel, "dep": dep, "marker": MARKS.get(marker, marker) or None})
            elif token.startswith("<"):
                nodes[at] |= {"open": token, "close": "</" + token[1:]}
            else:
                feats.append(VALUES[token])
        nodes[at]["feats"] = "|".join(feats)
        return at

    node(next(tokens))
    edges = [edge | {"dep": names.get(edge["dep"], edge["dep"])} for edge in edges]
    return {"id": text, "lang": lang, "root": 0, "nodes": nodes, "edges": edges}
