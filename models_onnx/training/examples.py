"""Training examples: the feature rows that the stages show the oracle."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from models_onnx.training import linked
from pipeline.engine import Voice
from pipeline.forest.codes import Array, Mask
from pipeline.grammar.choosing import Question
from pipeline.grammar.nodes import Nodes


@dataclass
class Examples:
    features: dict[str, Array]
    answer: Array
    applicable: Mask
    sentence: Array
    nodes: type[Nodes] = Nodes  # the language's, which names the values of closed features

    def __len__(self) -> int:
        return len(self.answer)

    def rows(self, which: Array) -> "Examples":
        features = {name: values[which] for name, values in self.features.items()}
        return Examples(features, self.answer[which], self.applicable[which], self.sentence[which], self.nodes)


def collect(table: pa.Table, voice: Voice, one_step: bool, only: Collection[str] | None = None) -> dict[str, Examples]:
    """For each decision, the cases where grammar leaves a choice and the treebank shows one of its options."""
    found: dict[str, list[Examples]] = defaultdict(list)

    def hear(part: linked.Part, question: Question) -> None:
        if only is not None and question.decision.name not in only:
            return
        question = question.rows(question.unforced)
        answer = part.oracle.answer(question)
        usable = np.flatnonzero((answer >= 0) & question.applicable[np.arange(len(answer)), answer])
        if len(usable):
            question = question.rows(usable)
            features = {name: question.features[name] for name in question.decision.features}
            sentence = question.nodes.sentence + part.first
            found[question.decision.name].append(
                Examples(features, answer[usable], question.applicable, sentence, type(question.nodes))
            )

    linked.run(table, voice, None, hear, one_step=one_step)
    return {name: _joined(found.pop(name)) for name in list(found)}


def _joined(parts: list[Examples]) -> Examples:
    features = {name: np.concatenate([part.features.pop(name) for part in parts]) for name in list(parts[0].features)}
    columns = (np.concatenate([getattr(part, name) for part in parts]) for name in ("answer", "applicable", "sentence"))
    answer, applicable, sentence = columns
    return Examples(features, answer, applicable, sentence, parts[0].nodes)
