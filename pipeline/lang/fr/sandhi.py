"""What neighbouring French words do to each other: forms before a vowel, contraction, elision and the euphonic t."""

import re

import numpy as np

from pipeline.forest.codes import Array, Kind, Mark, NameType, Nodes, Number, Pos, Slot, among
from pipeline.forest.forest import Forest
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology import FrenchMorphology, WordClass
from pipeline.stages.punctuation import is_bracketed

_CHANGEABLE = (Pos.NONE, Pos.DET, Pos.PRON, Pos.ADV, Pos.CCONJ)


def _neighbours(f: Forest) -> tuple[Nodes, Nodes]:
    """Each word and the next, where no mark but an opening quotation mark parts them."""
    order = f.in_order()
    parted = np.zeros(len(order) + 1, bool)
    bracketed = is_bracketed(f)
    parted[f.start[(f.mark_before > Mark.NONE) | bracketed | (f.parent == 0)]] = True
    parted[f.end[(f.mark_after > Mark.NONE) | bracketed | f.quoted]] = True
    order = order[~f.fused[order]]
    touching = ~parted[f.at[order[1:]]]
    return order[:-1][touching], order[1:][touching]


def _ending_in(f: Forest, nodes: Nodes, last_words: frozenset[str]) -> Array:
    """A marker of several words behaves as its last one does: "afin d'", "jusqu'au"."""
    return f.strings.apply(lambda text: _last_word(text) in last_words, f.text[nodes], dtype=bool)


def _last_word(text: str) -> str:
    return text[max(text.rfind(" "), text.rfind("'")) + 1 :]


def _elided_inside(marker: str) -> str:
    """ "ailleurs qu'à", "jusqu'en", "d'entre"."""
    return re.sub(r"\b(qu|jusqu|d)e (?=[aàeéiouù])", r"\1'", marker)


def join_words(f: Forest, morphology: FrenchMorphology) -> None:
    markers = f.select(among(f.kind, Kind.PREPOSITION, Kind.SUBORDINATOR))
    f.text[markers] = f.strings.rewrite(_elided_inside, f.text[markers])
    left, right = _neighbours(f)
    # "vas-y", "parles-en"
    orders = left[f.hyphenated[right] & (f.pos[left] == Pos.VERB) & f.strings.among(f.text[right], ["y", "en"])]
    f.text[orders] = f.strings.rewrite(lambda verb: verb + "s" * (verb[-1] in "ae"), f.text[orders])
    asked = left[f.hyphenated[right] & (f.text[right] == f.strings.id("je")) & (f.text[left] == f.strings.id("peux"))]
    f.text[asked] = f.strings.id("puis")
    # "a-t-il"
    hiatus = right[f.hyphenated[right] & f.strings.among(f.text[right], ["il", "elle", "on"])]
    verbs = f.in_order()[f.at[hiatus] - 1]
    needs_t = f.strings.apply(lambda verb: verb[-1] not in "td", f.text[verbs], dtype=bool)

    changes = among(f.pos[left], *_CHANGEABLE) | (f.pos[left] == Pos.ADJ) & (f.slot[left] == Slot.BEFORE)
    left, right = left[changes], right[changes]
    _contract_names(f, left, right)
    vowel = f.strings.apply(morphology.elides, f.text[right], dtype=bool)

    # "cet hôtel", "mon intuition", "un vieil ordinateur"
    before_noun = among(f.pos[left], Pos.DET, Pos.ADJ) & (f.number[f.parent[left]] != Number.PLUR) | f.possessive[left]
    special = left[vowel & before_noun & f.strings.among(f.text[left], words.BEFORE_A_VOWEL)]
    f.text[special] = f.strings.rewrite(words.BEFORE_A_VOWEL.__getitem__, f.text[special])
    f.elided[special] = f.lemma_in(["du"])[special]

    # "l'eau", "qu'aux", "c'est", "s'il" but "si elle"; not "donne-le à"
    elides = vowel & _ending_in(f, left, words.ELIDING) & (~f.hyphenated[left] | f.hyphenated[right])
    is_ce = f.strings.among(f.text[left], ["ce"])
    elides &= ~is_ce | (f.pos[right] == Pos.VERB) | f.clitic[right]
    elides |= _ending_in(f, left, frozenset({"si"})) & f.strings.among(f.text[right], ["il", "ils"])
    f.text[left[elides]] = f.strings.rewrite(lambda text: text[:-1] + "'", f.text[left[elides]])
    f.elided[left[elides]] = True
    soft = np.flatnonzero(elides & is_ce)
    soft = soft[f.strings.apply(lambda word: word[0] == "a", f.text[right[soft]], dtype=bool)]
    f.text[left[soft]] = f.strings.id("ç'")  # "ç'a été"
    f.hyphenated[right[elides]] = False

    _contract(f, left, right)
    f.text[hiatus[needs_t]] = f.strings.rewrite(lambda word: "t-" + word, f.text[hiatus[needs_t]])


def _contract(f: Forest, left: Nodes, right: Nodes) -> None:
    """ "du fichier", "auxquelles"; but "de le lire", where "le" is a pronoun."""
    article = (f.kind[right] == Kind.ARTICLE) | ~f.clitic[right] & (f.pos[right] == Pos.PRON)
    pairs = article & (f.kind[left] == Kind.PREPOSITION) & ~f.elided[left]
    left, right = left[pairs], right[pairs]
    for (preposition, word), short in words.CONTRACTIONS.items():
        found = f.strings.among(f.text[right], [word]) & ~f.fused[right]
        found[found] = _ending_in(f, left[found], frozenset({preposition}))
        _shorten(f, left[found], preposition, short)
        f.fused[right[found]] = True


def _shorten(f: Forest, prepositions: Nodes, ending: str, short: str) -> None:
    f.text[prepositions] = f.strings.rewrite(lambda text: text.removesuffix(ending) + short, f.text[prepositions])


def _contract_names(f: Forest, left: Nodes, right: Nodes) -> None:
    """ "au Havre" for a place, "à Le Corbusier" for a person."""
    is_place = (f.name_type == NameType.GEO) | (f.word_class == WordClass.PLACE) & (f.name_type != NameType.PRS)
    pairs = (f.kind[left] == Kind.PREPOSITION) & (f.pos[right] == Pos.PROPN) & is_place[right] & ~f.quoted[right]
    left, right = left[pairs], right[pairs]
    for (preposition, article), short in words.CONTRACTIONS.items():
        opening = article.capitalize() + " "
        found = f.strings.apply(lambda name, opening=opening: name.startswith(opening), f.text[right], dtype=bool)
        found &= _ending_in(f, left, frozenset({preposition}))
        _shorten(f, left[found], preposition, short)
        f.text[right[found]] = f.strings.rewrite(lambda name: name.partition(" ")[2], f.text[right[found]])
