"""What models are told of a whole phrase: its size, and the set of its dependents."""

import numpy as np

from pipeline.forest.codes import Array, Mask, Rel
from pipeline.forest.forest import Forest
from pipeline.forest.strings import mix


def weigh_phrases(f: Forest, counted: Mask, finite_verbs: Mask) -> None:
    """Count the words, characters and finite clauses in each subtree. The masks start at node 1."""
    said = np.append(False, counted)
    function_words = (f.marker > 0).astype(np.int32) + (f.definite > 0) + f.perfect + f.passive
    words = (f.strings.trait("words", f.lemma) + function_words) * said
    characters = (f.strings.trait("chars", f.lemma) + 3 * function_words) * said
    # One pass for all three; a row has at most 1,000 lemmas of 10,000 characters.
    packed = f.subtree(characters.astype(np.int64) << 36 | words.astype(np.int64) << 12 | np.append(0, finite_verbs))
    f.set(slice(None), characters=packed >> 36, words=packed >> 12 & 0xFFFFFF, clauses=packed & 0xFFF)


def frames(f: Forest) -> Array:
    """From node 1, a hash of each node's part of speech and its dependents' roles."""
    roles = np.zeros(f.size, np.int64)
    np.bitwise_or.at(roles, f.parent, with_code(0, np.where(f.rel == Rel.OP, Rel.OP, f.role)))
    return mix(roles, f.pos)[1:]


def with_code(sets: Array | int, codes: Array) -> Array:
    """Each set of codes, with one more."""
    return sets | 1 << codes.astype(np.int64)


def phrase_sorts(role: Array, category: Array, kind: Array, finite: Mask) -> Array:
    """One number for each combination."""
    return (role.astype(np.int32) << 16 | category.astype(np.int32) << 8 | kind) << 1 | finite
