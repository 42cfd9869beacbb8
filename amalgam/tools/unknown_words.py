"""The words that a glossary should describe, as a glossary to fill in."""

import csv
from collections import Counter
from collections.abc import Callable
from typing import Any, TextIO

from pipeline.engine import Voice
from pipeline.forest.codes import FEATURES, Pos
from pipeline.forms.glossary import COLUMNS
from pipeline.forms.graphs import Graphs
from pipeline.forms.spreadsheet_cells import guarded_lemma

Counts = Counter[tuple[str, str, int]]  # by language, lemma and part of speech


def _needs_a_row(morphology: Any, lemma: str, pos: int) -> bool:
    """In a term of several words, the head is a guess even where every word is known."""
    is_term = " " in lemma and pos in (Pos.NOUN, Pos.ADJ)
    return morphology.entry(lemma, pos).guessed or (is_term and not morphology.lexicon.knows(lemma, pos))


def unknown_words(g: Graphs, voices: Callable[[str], Voice]) -> Counts:
    """In the valid rows. A forbidden lemma is never said, and so is not among them."""
    counts = Counts()
    for code in set(g.lang) - {""}:
        nodes, voice = (g.lang == code)[g.row], voices(code)
        seen = Counter(zip(g.region[g.row[nodes]], g.lemma[nodes].tolist(), g.pos[nodes].tolist()))
        for (region, at, pos), count in seen.items():
            word = (g.strings.texts[at], pos)
            if word not in voice.terminology.preferred_in(region) and _needs_a_row(voice.morphology_in(region), *word):
                counts[code, *word] += count
    return counts


def write(file: TextIO, counts: Counts, voices: Callable[[str], Voice], printable: Callable[[str], str]) -> None:
    plain = csv.writer(file, lineterminator="\n")
    quoting = csv.writer(
        file, lineterminator="\n", quoting=csv.QUOTE_ALL
    )  # for a spreadsheet that also splits at these
    plain.writerow([*COLUMNS, "count", "guess"])
    for (lang, lemma, pos), count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        gender = ("", *FEATURES["Gender"][1])[voices(lang).morphology.entry(lemma, pos).gender]
        writer = quoting if ";" in lemma or "\t" in lemma else plain
        writer.writerow([lang, guarded_lemma(printable(lemma)), Pos.names()[pos], "", "", "", "", count, gender])
