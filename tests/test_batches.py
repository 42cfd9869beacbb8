"""Natural sentences, kept under a floor. Once its faults have been mended, a batch measures nothing: it only guards."""

import pytest

from models_onnx.evaluation.scoring import fold
from tests.helpers import ROOT, sentences
from tests.sentences import BATCHES, batch


@pytest.mark.parametrize("path", BATCHES, ids=lambda path: path.stem)
def test_a_batch_keeps_its_pass_rate(realizer, path):
    rows = batch(path)
    said = sentences(realizer, [{name: row[name] for name in ("id", "lang", "root", "nodes", "edges")} for row in rows])
    wrong = [f"{row['id']}: {one}" for row, one in zip(rows, said) if fold(one) not in map(fold, row["accept"])]
    floor = int((ROOT / "tests/batches" / f"{path.stem}.floor").read_text())
    assert len(rows) - len(wrong) >= floor, "\n".join(wrong)
