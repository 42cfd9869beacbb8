"""Growing one decision's tree, or its small ensemble, and exporting it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from skl2onnx import to_onnx
from skl2onnx.common.data_types import FloatTensorType
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.tree import DecisionTreeClassifier

from models_onnx.runtime.encoding import matrix
from models_onnx.runtime.model import Model, session
from models_onnx.training.encoders import FOLDS, learn
from models_onnx.training.examples import Examples
from pipeline.forest.codes import Array, Mask
from pipeline.grammar.choosing import Decision
from pipeline.grammar.features import value_names

LEAST_EXAMPLES = 30
LEAST_FOR_ENSEMBLE = 2_000
LEAVES = (8, 32, 128, 512, 2048)
# Trees are grown on a sample of at most this many rows; category shares are counted on all.
SELECTION_ROWS, TREE_ROWS, ENSEMBLE_ROWS = 60_000, 200_000, 600_000
MAX_FEATURES, SHORTCUT_FEATURES = 48, 8
ROUNDS = 80


class ExportError(RuntimeError):
    """ONNX disagrees with scikit-learn."""


@dataclass
class Fitted:
    final: Model  # refitted on everything
    tuned: Model  # has not seen the held-out documents
    estimator: Any  # the final model in scikit-learn


def accuracy(model: Model, examples: Examples, answers: tuple[str, ...]) -> float:
    weights = (model.weigh(examples.features, len(examples), answers) + 1e-5) * examples.applicable
    return float(np.mean(weights.argmax(1) == examples.answer))


class _Grower:
    def __init__(self, decision: Decision, examples: Examples, documents: Array, features: list[str], rows: int):
        self.decision = decision
        sample = np.random.default_rng(0).permutation(len(examples))[:rows]
        fold = (documents[examples.sentence] % FOLDS).astype(np.intp)
        learned = [
            learn(
                name,
                examples.features[name],
                examples.answer,
                decision.answers,
                fold,
                sample,
                value_names(examples.nodes, name),
            )
            for name in features
        ]
        self.encodings = [encoding for encoding, _ in learned]
        self.x = np.hstack([columns for _, columns in learned], dtype=np.float32)
        self.y = examples.answer[sample]

    def tree(self, leaves: int) -> Any:
        grown = DecisionTreeClassifier(criterion="entropy", max_leaf_nodes=leaves, min_samples_leaf=5, random_state=0)
        return grown.fit(self.x, self.y)

    def ensemble(self, leaves: int, rounds: int = ROUNDS) -> Any:
        return HistGradientBoostingClassifier(
            # Few examples want small, slow steps; they are also asked rarely, so more rounds cost little.
            max_iter=rounds if leaves > 16 else 2 * rounds,
            learning_rate=0.15 if leaves > 16 else 0.05,
            max_features=0.5,
            max_leaf_nodes=leaves,
            min_samples_leaf=30,
            l2_regularization=5.0,
            early_stopping=False,
            random_state=0,
        ).fit(self.x, self.y)

    def importance(self, estimator: Any) -> Array:
        """By feature, summing to 1."""
        if isinstance(estimator, DecisionTreeClassifier):
            by_column = estimator.feature_importances_
        else:
            splits = np.concatenate(
                [tree.nodes[tree.nodes["is_leaf"] == 0] for trees in estimator._predictors for tree in trees]
            )
            by_column = np.bincount(splits["feature_idx"], splits["gain"], self.x.shape[1])
        return np.bincount(self._owners(), by_column) / max(by_column.sum(), 1e-12)

    def shortcut(self, importance: Array) -> Model:
        """A small tree over the few features that matter most."""
        few = sorted(np.argsort(-importance, kind="stable")[:SHORTCUT_FEATURES])
        x = self.x[:TREE_ROWS, np.isin(self._owners(), few)]
        tree = DecisionTreeClassifier(criterion="entropy", max_leaf_nodes=96, min_samples_leaf=100, random_state=0)
        tree.fit(x, self.y[:TREE_ROWS])
        return export(Model(self.model(tree).answers, [self.encodings[at] for at in few], b""), tree, x[:10_000])

    def _owners(self) -> Array:
        """For each column, its feature."""
        return np.repeat(np.arange(len(self.encodings)), [encoding.width for encoding in self.encodings])

    def model(self, estimator: Any) -> Model:
        """Run by scikit-learn, until `export` gives it its ONNX."""
        model = Model(tuple(self.decision.answers[code] for code in estimator.classes_), self.encodings, b"")
        model.predict = lambda rows: estimator.predict_proba(rows).astype(np.float32)
        return model


def fit(decision: Decision, examples: Examples, documents: Array, held_out: Mask) -> Fitted | None:
    """Choose features and size on the held-out documents, then refit on everything. None if data is too thin."""
    if len(examples) < LEAST_EXAMPLES:
        return None
    is_held_out = held_out[examples.sentence]
    if is_held_out.all() or not is_held_out.any():
        is_held_out = np.arange(len(examples)) % 10 < 3
    training, tuning = examples.rows(~is_held_out), examples.rows(np.flatnonzero(is_held_out)[:TREE_ROWS])
    boosted = decision.ensemble and len(examples) >= LEAST_FOR_ENSEMBLE and len(set(training.answer)) > 1

    # Every feature that a model reads costs time in every batch, so only those that pay are kept.
    offered = [name for name in decision.features if np.any(training.features[name] != training.features[name][0])]
    grower = _Grower(decision, training, documents, offered or list(decision.features[:1]), SELECTION_ROWS)
    probe = grower.ensemble(31, 40) if boosted else grower.tree(int(np.clip(len(grower.y) // 150, 8, 256)))
    importance = grower.importance(probe)
    best = np.argsort(-importance, kind="stable")[:MAX_FEATURES]
    features = [grower.encodings[at].feature for at in sorted(best) if importance[at] > 0.001 or at == best[0]]

    rows = ENSEMBLE_ROWS if boosted else TREE_ROWS
    grower = _Grower(decision, training, documents, features, rows)
    sizes = (
        [15 if len(examples) < 50_000 else 63]
        if boosted
        else [size for size in LEAVES if size == 8 or size < len(grower.y) / 10]
    )
    grow = _Grower.ensemble if boosted else _Grower.tree
    tuned = [grower.model(grow(grower, size)) for size in sizes]
    scores = [accuracy(model, tuning, decision.answers) for model in tuned]
    chosen = next(at for at, score in enumerate(scores) if 1 - score <= 1.01 * (1 - max(scores)))

    grower = _Grower(decision, examples, documents, features, rows)
    estimator = grow(grower, sizes[chosen])
    final = export(grower.model(estimator), estimator, matrix(grower.encodings, tuning.features, len(tuning)))
    weights = grower.importance(estimator)
    if boosted:
        final.shortcut = grower.shortcut(weights)
    final.about = {
        "examples": len(examples),
        "held_out_accuracy": round(scores[chosen], 4),
        "features_offered": len(decision.features),
        "importance": {name: round(float(weight), 4) for name, weight in zip(features, weights) if weight > 0},
        **_shape(estimator),
    }
    return Fitted(final, tuned[chosen], estimator)


def _shape(estimator: Any) -> dict[str, Any]:
    if not isinstance(estimator, DecisionTreeClassifier):
        trees = [tree.nodes for trees in estimator._predictors for tree in trees]
        return {"trees": len(trees), "branching_nodes": sum(int((nodes["is_leaf"] == 0).sum()) for nodes in trees)}
    tree = estimator.tree_
    counts = np.rint(tree.value[:, 0] * tree.n_node_samples[:, None]).astype(int)
    nodes = {
        "left": tree.children_left,
        "right": tree.children_right,
        "column": tree.feature,
        "threshold": tree.threshold,
    }
    return {
        "trees": 1,
        "branching_nodes": int(tree.node_count - tree.n_leaves),
        "tree": {name: values.tolist() for name, values in nodes.items()} | {"counts": counts.tolist()},
    }


def export(model: Model, estimator: Any, rows: Array) -> Model:
    """The model as ONNX, once onnxruntime has given scikit-learn's probabilities on these rows."""
    inputs = [("features", FloatTensorType([None, rows.shape[1]]))]
    graph = to_onnx(estimator, initial_types=inputs, options={"zipmap": False}, target_opset={"": 18, "ai.onnx.ml": 3})
    graph.graph.name = "decision"  # skl2onnx would draw a random one
    opsets = sorted({(opset.domain, opset.version) for opset in graph.opset_import})
    del graph.opset_import[:]
    for domain, version in opsets:
        graph.opset_import.add(domain=domain, version=version)
    onnx = graph.SerializeToString()
    worst = np.abs(session(onnx)(rows)[:, : len(model.answers)] - estimator.predict_proba(rows)).max()
    if not worst < 1e-4:
        raise ExportError(f"ONNX and scikit-learn differ by {worst:.4f} in a probability")
    return Model(model.answers, model.encodings, onnx)
