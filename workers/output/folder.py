"""The files of the output folder: which are ours, and how a run commits one."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.errors import AmalgamError
from workers.output import lock, receipts
from workers.output.drafts import Draft
from workers.output.manifest import FORMAT_VERSION, MANIFEST, Manifest
from workers.output.receipts import Receipt
from workers.output.shards import shard_names
from workers.storage import Place

SUCCESS = "_SUCCESS"
EMPTY = "part-empty.parquet"  # carries the schema when no input has a row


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
    sizes = folder.sizes()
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


def read_receipt(shard: Place, size: int) -> Receipt | None:
    """Of a shard that the manifest does not describe; None if it is damaged."""
    with shard.open() as file:  # failing to open it says nothing against the shard
        try:
            return receipts.receipt_of(pq.ParquetFile(file).read(receipts.COLUMNS), size)
        except (pa.ArrowInvalid, KeyError):
            return None
        except OSError:  # Arrow's word for a garbled page, but in an object store it may be the network
            if shard.is_local:
                return None
            raise


@dataclass(frozen=True)
class Output:
    """The folder, as one run writes to it."""

    place: Place
    run: str

    def publish(self, name: str, data: bytes | Iterable[bytes]) -> None:
        (self.place / name).publish(data, self.place / f"{lock.STAGING}{self.run}")

    def write_manifest(self, manifest: Manifest) -> None:
        self.publish(MANIFEST, json.dumps({"amalgam_output_format": FORMAT_VERSION} | manifest).encode())

    def commit(self, name: str, draft: Draft) -> Receipt:
        if not self.place.is_local and not lock.holds(self.place, self.run):
            raise OSError("another job has taken over the output")
        self.publish(name, draft.chunks())
        return draft.receipt
