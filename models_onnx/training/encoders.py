"""Learning each feature's encoding."""

import numpy as np

from models_onnx.runtime.encoding import Categories, Encoding, short
from pipeline.forest.codes import Array
from pipeline.grammar.features import is_open

FOLDS = 5
SMOOTHING = 3.0  # imagined examples of the overall distribution in every category
LEAST = 2  # a category seen less often is not stored
MAX_ANSWERS = 4  # the commonest answers get a column each


def _shares(counts: Array, prior: Array, columns: Array) -> Array:
    total = counts.sum(-1, keepdims=True)
    shares = np.where(total >= LEAST, (counts + SMOOTHING * prior) / (total + SMOOTHING), prior)
    return shares[..., columns].astype(np.float16)


def learn(
    feature: str,
    values: Array,
    answer: Array,
    answers: tuple[str, ...],
    fold: Array,
    sample: Array,
    names: list[str] | None = None,
) -> tuple[Encoding, Array]:
    """The encoding, and its columns for the rows in `sample`. `names` are those of a closed feature's values.

    Those columns are counted out of fold: a row never sees its own answer, nor those of its document.
    """
    size = len(answers)
    prior = np.bincount(answer, minlength=size) / len(answer)
    if is_open(feature):
        keys, category = np.unique(short(values), return_inverse=True)
        counts = np.bincount((category * FOLDS + fold) * size + answer, minlength=len(keys) * FOLDS * size)
        by_fold = counts.reshape(len(keys), FOLDS, size)
        counts = by_fold.sum(1)
        seen = np.flatnonzero(prior)
        columns = seen[1:] if len(seen) == 2 else np.sort(seen[np.argsort(-prior[seen], kind="stable")[:MAX_ANSWERS]])
        kept = counts.sum(1) >= LEAST
        table = Categories(keys[kept], _shares(np.vstack([counts[kept], np.zeros(size)]), prior, columns))
        out_of_fold = _shares(counts[category[sample]] - by_fold[category[sample], fold[sample]], prior, columns)
        return Encoding(feature, table, tuple(answers[column] for column in columns)), out_of_fold
    if names:
        # Ranked along the direction in which their answers differ most, like values sit side by side.
        counts = np.bincount(values.astype(np.intp) * size + answer, minlength=len(names) * size).reshape(-1, size)
        centred = (counts + SMOOTHING * prior) / (counts.sum(1, keepdims=True) + SMOOTHING) - prior
        direction = np.linalg.svd(centred * np.sqrt(counts.sum(1, keepdims=True)))[2][0]
        order = np.argsort(
            np.round(centred @ direction * np.sign(direction[np.abs(direction).round(9).argmax()]), 9), kind="stable"
        )
        ranks = {names[code]: rank for rank, code in enumerate(order.tolist()) if names[code]}
        encoding = Encoding(feature, ranks=ranks, values=names)
    else:
        encoding = Encoding(feature)
    return encoding, encoding.encode(values[sample])
