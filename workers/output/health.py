"""How a folder stands, for whoever asks between jobs."""

from datetime import UTC, datetime, timedelta

from pipeline.errors import AmalgamError
from workers.output import lock
from workers.output.folder import SUCCESS
from workers.output.manifest import INCOMPLETE, MANIFEST, Manifest, last_run, read_manifest
from workers.storage import Place


def read_status(location: str) -> Manifest:
    place = Place.of(location)
    running = lock.is_locked(place)
    manifest = read_manifest(place)
    if manifest is None:
        raise AmalgamError(f"{place} has no {MANIFEST}: no job has written there")
    if manifest["state"] == "running" and not running:
        manifest |= {"state": "interrupted", "exit_status": INCOMPLETE}
    return manifest


def too_few(rows: int, min_rows: int) -> str | None:
    return f"{rows:,} rows are committed, fewer than --min-rows {min_rows:,}" if rows < min_rows else None


def ailments(location: str, manifest: Manifest, max_age: timedelta | None, min_rows: int) -> list[str]:
    """Why a reader should not rely on the folder."""
    sizes, found = Place.of(location).sizes(), []
    if manifest["state"] != "complete":
        found.append(f"the job is {manifest['state']}")
    elif SUCCESS not in sizes:
        found.append(f"{SUCCESS} is missing")
    if lacking := [name for name, receipt in manifest["shards"].items() if sizes.get(name) != receipt["bytes"]]:
        found.append(f"{len(lacking):,} shards are missing or have another size, such as {lacking[0]}")
    age = datetime.now(UTC) - last_run(manifest).astimezone(UTC)
    if max_age is not None and age > max_age:
        found.append(f"stale: the last job ran {timedelta(seconds=round(age.total_seconds()))} ago")
    if shortage := too_few(manifest["rows_committed"], min_rows):
        found.append(shortage)
    return found
