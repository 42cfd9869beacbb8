"""Legal but extreme rows cost time, not memory."""

import gc
import json
import subprocess
import sys
import tracemalloc

import pyarrow as pa
import pyarrow.parquet as pq

from amalgam import SCHEMA
from pipeline import engine
from pipeline.lang import LANGUAGES
from tests.helpers import ROOT, forms, manifest, read_output, realize, write_arrow
from workers.inputs import reading

PEAK = """
import resource, sys, pyarrow as pa, amalgam
realizer = amalgam.Realizer()
with pa.OSFile(sys.argv[1]) as file:
    reader = pa.ipc.open_file(file)
    failed = [realizer.realize(reader.get_batch(at))["error"].drop_null() for at in range(reader.num_record_batches)]
print([sum(map(len, failed)), int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) >> 10])
"""


def many_edges(row):
    nodes = [{"lemma": "lire", "pos": "VERB", "feats": "Tense=Pres"}, *[{"lemma": "page", "pos": "NOUN"}] * 99]
    edges = [{"head": 0, "rel": "obl", "dep": 1 + at % 99, "marker": "avec"} for at in range(4000)]
    return {"id": str(row), "lang": "fr", "root": 0, "nodes": nodes, "edges": edges}


def test_rows_with_the_most_edges_stay_under_a_gigabyte(tmp_path):
    path = write_arrow(tmp_path / "a.arrow", pa.Table.from_pylist(list(map(many_edges, range(45))), SCHEMA))
    failed, megabytes = json.loads(subprocess.check_output([sys.executable, "-c", PEAK, path], cwd=ROOT))
    assert failed == 0
    assert megabytes < 1000


def test_long_words_are_not_kept_in_any_cache(realizer):
    def rows(first):
        words = [(f"w{first + at}" + "a" * 9000, pos) for at in range(200) for pos in ("NOUN", "ADJ", "VERB", "PROPN")]
        nodes = ([{"lemma": lemma, "pos": pos, "feats": "Number=Plur|Tense=Pres"}] for lemma, pos in words)
        return [{"id": "", "lang": lang, "root": 0, "nodes": one, "edges": []} for one in nodes for lang in LANGUAGES]

    realizer.realize(rows(0)[:20])
    tracemalloc.start()
    assert realizer.realize(rows(1000))["error"].null_count == 800 * len(LANGUAGES)
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 900_000  # half of what the 200 words take


def test_a_shard_that_is_realized_in_pieces_is_the_same(tmp_path, monkeypatch):
    write_arrow(tmp_path / "forms/a.arrow", forms(300))
    realize(tmp_path / "forms", tmp_path / "whole")
    monkeypatch.setattr(reading, "PIECE_BYTES", 30_000)
    monkeypatch.setattr(engine, "BATCH_BYTES", 20_000)
    realize(tmp_path / "forms", tmp_path / "pieces")
    (shard,) = (tmp_path / "pieces").glob("*.parquet")
    assert pq.read_metadata(shard).num_row_groups > 1
    assert read_output(tmp_path / "pieces") == read_output(tmp_path / "whole")
    assert manifest(tmp_path / "pieces")["warnings"] == manifest(tmp_path / "whole")["warnings"]
