"""The output folder: its manifest, its shards, and which of its files are ours."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.errors import AmalgamError
from workers import lock
from workers.shards import shard_names
from workers.storage import Place

FORMAT_VERSION = 1
MANIFEST, SUCCESS = "_manifest.json", "_SUCCESS"
EMPTY = "part-empty.parquet"  # carries the schema when no input has a row
_ERRORS_KEY = "amalgam.errors"

Manifest = dict[str, Any]
Receipt = dict[str, Any]  # of a committed shard: rows, bytes, and errors by code


def read_manifest(folder: Place) -> Manifest | None:
    data = (folder / MANIFEST).read()
    if data is None:
        return None
    try:
        manifest = json.loads(data)
        version = manifest["amalgam_output_format"]
        is_newer = version > FORMAT_VERSION
    except (ValueError, KeyError, TypeError):
        raise AmalgamError(f"{folder / MANIFEST} is damaged, or was not written by Amalgam") from None
    if is_newer:
        raise AmalgamError(f"{folder} has output format {version}, and this release reads up to {FORMAT_VERSION}")
    return manifest


def planned_files(manifest: Manifest | None) -> set[str]:
    """Every data file that the run of this manifest may have written."""
    if not manifest:
        return set()
    return {
        EMPTY,
        *(name for source, about in manifest["inputs"].items() for name in shard_names(source, about["rows"])),
    }


def data_files(folder: Place, manifest: Manifest | None) -> dict[str, int]:
    """The sizes of our data files. Raises if the folder is someone else's, or holds data that is."""
    if folder.info().is_file:
        raise AmalgamError(f"--output {folder} is a file, not a folder")
    sizes = {info.base_name: info.size or 0 for info in folder.listing()}
    ours = planned_files(manifest)
    others = [
        name for name in sorted(sizes) if name not in ours and name != lock.LOCK and not name.startswith(lock.STAGING)
    ]
    if manifest:
        others = [name for name in others if name.endswith(".parquet") and not name.startswith((".", "_"))]
    # A new volume is not empty to begin with.
    if others := [name for name in others if name != "lost+found"]:
        raise AmalgamError(
            f"{folder} holds files that Amalgam did not write, such as {others[0]!r}; choose another --output"
        )
    return {name: size for name, size in sizes.items() if name in ours}


@dataclass(frozen=True)
class Output:
    """The folder, as one run writes to it."""

    place: Place
    run: str

    def publish(self, name: str, data: bytes | pa.Buffer) -> None:
        (self.place / name).publish(data, self.place / f"{lock.STAGING}{self.run}")

    def write_manifest(self, manifest: Manifest) -> None:
        self.publish(MANIFEST, json.dumps({"amalgam_output_format": FORMAT_VERSION} | manifest).encode())

    def commit(self, name: str, table: pa.Table) -> Receipt:
        errors = dict(Counter(table["error_code"].drop_null().to_pylist()))
        sink = pa.BufferOutputStream()
        with pq.ParquetWriter(sink, table.schema, use_dictionary=["lang", "error_code", "source_file"]) as writer:
            writer.write_table(table)
            writer.add_key_value_metadata({_ERRORS_KEY: json.dumps(errors)})
        data = sink.getvalue()
        if not self.place.is_local and not lock.holds(self.place, self.run):
            raise OSError("another job has taken over the output")
        self.publish(name, data)
        return {"rows": len(table), "bytes": len(data), "errors": errors}

    def receipt(self, name: str, size: int) -> Receipt | None:
        """Of a shard that was committed after the manifest was last written; None if it is damaged."""
        try:
            footer = pq.read_metadata((self.place / name).path, filesystem=self.place.filesystem)
            return {"rows": footer.num_rows, "bytes": size, "errors": json.loads(footer.metadata[_ERRORS_KEY.encode()])}
        except (pa.ArrowInvalid, KeyError, TypeError):
            return None
