"""Which of a bundle's training texts a sentence is most like, by its words.

A bundle that was adapted keeps the models that it replaced. They go on answering for sentences like the text that they
were trained on, so that adapting to one domain does not cost another.
"""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

import numpy as np

from models_onnx.runtime.encoding import Categories, short
from pipeline.forest.codes import Array
from pipeline.grammar.nodes import Nodes

COMMONEST = 30_000  # lemmas that are kept of a text
UNSEEN = 2e-6  # the share that any lemma is given besides its own


@dataclass
class Vocabulary:
    keys: Array  # of lemmas, sorted
    counts: Array

    @classmethod
    def of(cls, hashes: Array) -> "Vocabulary":
        keys, counts = np.unique(short(hashes), return_counts=True)
        kept = np.sort(np.argsort(-counts, kind="stable")[:COMMONEST])
        return cls(keys[kept], counts[kept].astype(np.int32))

    @cached_property
    def log_shares(self) -> Categories:
        return Categories(self.keys, np.log(np.append(self.counts / self.counts.sum(), 0) + UNSEEN)[:, None])

    def to_bytes(self) -> bytes:
        np.savez_compressed(data := BytesIO(), keys=self.keys, counts=self.counts)
        return data.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Vocabulary":
        arrays = np.load(BytesIO(data), allow_pickle=False)
        return cls(arrays["keys"], arrays["counts"])


def likeliest(vocabularies: list[Vocabulary], nodes: Nodes) -> Array:
    """For each node, the number of the vocabulary that its sentence fits best; the first on a tie."""
    words = nodes.everything.where(lambda n: n.is_content)
    hashes, sentences = words.lemma.trait("hash"), nodes.forest.sentences
    fits = [np.bincount(words.sentence, one.log_shares.look_up(hashes)[:, 0], sentences) for one in vocabularies]
    return np.argmax(fits, axis=0)[nodes.sentence]
