"""A Realizer as a step of the user's own Ray Data pipeline."""

import pyarrow as pa
import pyarrow.parquet as pq

from amalgam import Realizer
from tests.helpers import forms


def test_map_batches_gives_the_rows_of_realize(realizer, tmp_path, embedded_ray):
    table = forms(40).set_column(2, "root", pa.array([None, *forms(40)["root"].to_pylist()[1:]]))
    table = table.append_column("tags", pa.array([["a"]] * 40))
    pq.write_table(table, tmp_path / "forms.parquet")
    columns = ["id", "sentence", "error_code", "warnings", "tags"]
    expected = sorted(realizer.realize(table).select(columns).to_pylist(), key=lambda row: row["id"])
    data = embedded_ray.data
    dataset = data.read_parquet(str(tmp_path), override_num_blocks=2)
    actors = {"batch_format": "pyarrow", "batch_size": 7, "compute": data.ActorPoolStrategy(size=1)}
    for mapped in (dataset.map_batches(realizer), dataset.map_batches(Realizer, **actors)):
        rows = [{name: row[name] for name in columns} for row in mapped.take_all()]
        assert sorted(rows, key=lambda row: row["id"]) == expected
