"""One decision's model, and the decider that asks a set of them."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np

from models_onnx.runtime.domains import Vocabulary, likeliest
from models_onnx.runtime.encoding import Categories, Encoding, matrix
from pipeline.forest.codes import Array, Index
from pipeline.grammar.choosing import Question
from pipeline.grammar.features import Features, value_names
from pipeline.grammar.nodes import Nodes

SUFFIXES = (".onnx", ".json", ".npz")
SURE = 0.97  # the probability from which a shortcut's answer stands

# onnxruntime reports to its maker unless this is set before it is imported. Its own switch comes too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def session(onnx: bytes) -> Callable[[Array], Array]:
    import onnxruntime  # a tenth of a second, which commands without models need not pay

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1  # Ray provides the parallelism
    options.log_severity_level = 3
    running = onnxruntime.InferenceSession(onnx, options, providers=["CPUExecutionProvider"])
    return lambda rows: running.run(["probabilities"], {"features": rows})[0]


@dataclass
class Model:
    """It stands alone: features and answers go by name, so it outlives changes to the list of either."""

    answers: tuple[str, ...]
    encodings: list[Encoding]
    onnx: bytes
    # For a single tree, `tree` has its nodes with their training counts; see training.fitting.
    about: dict[str, Any] = field(default_factory=dict)
    # A small tree over a few of the same encodings. It answers where it is sure, and spares an ensemble most rows.
    shortcut: "Model | None" = None

    @cached_property
    def predict(self) -> Callable[[Array], Array]:
        return session(self.onnx)

    def weigh(self, features: Features | dict[str, Array], rows: int, answers: tuple[str, ...]) -> Array:
        if self.shortcut and isinstance(features, Features):
            probabilities = self.shortcut.weigh(features, rows, self.answers)
            unsure = np.flatnonzero(reduce(np.maximum, probabilities.T) < SURE)
            if len(unsure):
                probabilities[unsure] = self.predict(matrix(self.encodings, features.rows(unsure), len(unsure)))
        else:
            probabilities = self.predict(matrix(self.encodings, features, rows))
        if answers == self.answers:
            return probabilities
        weights = np.zeros((rows, len(answers)), np.float32)
        for column, answer in enumerate(self.answers):
            if answer in answers:
                weights[:, answers.index(answer)] = probabilities[:, column]
        return weights

    def files(self) -> dict[str, bytes]:
        """By suffix."""
        features = [{"name": one.feature, "answers": one.answers, "ranks": one.ranks} for one in self.encodings]
        tables: dict[str, Any] = {}
        for at, encoding in enumerate(self.encodings):
            if encoding.categories:
                tables |= {f"keys{at}": encoding.categories.keys, f"shares{at}": encoding.categories.shares}
        about = {"answers": self.answers, "features": features, **self.about}
        if self.shortcut:
            tables["shortcut"] = np.frombuffer(self.shortcut.onnx, np.uint8)
            about["shortcut"] = [encoding.feature for encoding in self.shortcut.encodings]
        np.savez_compressed(arrays := BytesIO(), **tables)
        description = json.dumps(about, ensure_ascii=False)
        return {".onnx": self.onnx, ".json": description.encode(), ".npz": arrays.getvalue()}

    @classmethod
    def from_files(cls, files: Mapping[str, bytes], nodes: type[Nodes]) -> "Model":
        about = json.loads(files[".json"])
        tables = np.load(BytesIO(files[".npz"]), allow_pickle=False)
        encodings = [
            Encoding(
                feature["name"],
                Categories(tables[f"keys{at}"], tables[f"shares{at}"]) if feature["answers"] else None,
                tuple(feature["answers"]),
                feature["ranks"],
                value_names(nodes, feature["name"]) or ["NONE"],
            )
            for at, feature in enumerate(about.pop("features"))
        ]
        model = cls(tuple(about.pop("answers")), encodings, files[".onnx"], about)
        if few := about.pop("shortcut", None):
            shared = [encoding for encoding in encodings if encoding.feature in few]
            model.shortcut = cls(model.answers, shared, tables["shortcut"].tobytes())
        return model


class Domain(NamedTuple):
    """A text that a bundle was trained on. For an earlier one, the models are those that were replaced after it."""

    vocabulary: Vocabulary
    models: Mapping[str, Model]


class Models:
    """A decider. A decision that it has no model for takes its declared default."""

    def __init__(self, models: Mapping[str, Model], domains: Sequence[Domain] = ()) -> None:
        self.models, self.domains = models, domains  # the latest first

    def knows(self, decision: str) -> bool:
        return decision in self.models

    def shares(self, question: Question) -> Iterator[tuple[Model, Index]]:
        """Each model that answers a part of the question, with its rows."""
        name = question.decision.name
        if name not in self.models:
            return
        if not any(name in domain.models for domain in self.domains[1:]):
            yield self.models[name], np.arange(len(question.nodes))
            return
        model, chosen = self.models[name], likeliest([one.vocabulary for one in self.domains], question.nodes)
        for number, domain in enumerate(self.domains):
            model = domain.models.get(name, model)
            if len(rows := np.flatnonzero(chosen == number)):
                yield model, rows

    def weigh(self, question: Question) -> Array | None:
        if not self.knows(question.decision.name):
            return None
        weights = np.zeros(question.applicable.shape, np.float32)
        for model, rows in self.shares(question):
            if len(rows) == len(weights):
                return model.weigh(question.features, len(rows), question.decision.answers)
            weights[rows] = model.weigh(question.rows(rows).features, len(rows), question.decision.answers)
        return weights
