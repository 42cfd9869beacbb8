"""One job at a time on an output folder."""

import fcntl
import json
import os
import shutil
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pipeline.errors import AmalgamError
from workers.storage import STORAGE_ERRORS, Place

LOCK, STAGING = "_lock", "_staging-"
HEARTBEAT, EXPIRY = 15, 90  # seconds, on object storage


def _busy(folder: Place, holder: str = "") -> AmalgamError:
    return AmalgamError(f"another job{holder} is already writing to {folder}; wait for it, or choose another --output")


@contextmanager
def locked(folder: Place, run: str) -> Iterator[None]:
    with (_on_disk if folder.is_local else _in_object_store)(folder, run):
        yield


def _try_lock(descriptor: int, mode: int) -> bool:
    try:
        fcntl.flock(descriptor, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def _on_disk(folder: Place, run: str) -> Iterator[None]:
    """The kernel releases the lock when its holder dies, however it dies."""
    path = Path(folder.path)
    path.mkdir(parents=True, exist_ok=True)
    with open(path / LOCK, "a") as file:
        deadline = time.monotonic() + 0.5  # `amalgam status` holds the lock for an instant
        while not _try_lock(file.fileno(), fcntl.LOCK_EX):
            if time.monotonic() > deadline:
                raise _busy(folder)
            time.sleep(0.05)
        # A worker commits by renaming out of its job's staging folder. Without that folder, a dead job's cannot.
        for stale in path.glob(STAGING + "[0-9a-f]" * len(run)):
            shutil.rmtree(stale.rename(path / f"{STAGING}{os.urandom(len(run) // 2).hex()}"))
        (path / f"{STAGING}{run}").mkdir()
        try:
            yield
        finally:
            shutil.rmtree(path / f"{STAGING}{run}", ignore_errors=True)


def _holder(folder: Place) -> dict | None:
    """Who holds an object store's lock, unless they have stopped renewing it or are known to be dead."""
    with suppress(ValueError, KeyError, TypeError, ProcessLookupError):
        holder = json.loads((folder / LOCK).read() or b"")
        if holder["host"] == socket.gethostname():
            with suppress(PermissionError):
                os.kill(holder["pid"], 0)  # signal 0 only asks whether the process exists
        return holder if time.time() - holder["time"] < EXPIRY else None
    return None


def holds(folder: Place, run: str) -> bool:
    return json.loads((folder / LOCK).read() or b"{}").get("run") == run


@contextmanager
def _in_object_store(folder: Place, run: str) -> Iterator[None]:
    """Best effort: `pyarrow.fs` has no conditional write, so two jobs that start at one instant may both proceed."""

    def renew() -> None:
        holder = {"run": run, "host": socket.gethostname(), "pid": os.getpid(), "time": time.time()}
        (folder / LOCK).publish(json.dumps(holder).encode(), folder)

    def keep_alive() -> None:
        while not finished.wait(HEARTBEAT):
            with suppress(*STORAGE_ERRORS):
                if holds(folder, run):
                    renew()

    if holder := _holder(folder):
        raise _busy(folder, f" (process {holder['pid']} on {holder['host']})")
    renew()
    if not holds(folder, run):
        raise _busy(folder)
    finished = threading.Event()
    heart = threading.Thread(target=keep_alive, daemon=True)
    heart.start()
    try:
        yield
    finally:
        finished.set()
        heart.join()
        with suppress(*STORAGE_ERRORS):
            if holds(folder, run):
                (folder / LOCK).delete()


def is_locked(folder: Place) -> bool:
    if not folder.is_local:
        return _holder(folder) is not None
    with suppress(FileNotFoundError), open((folder / LOCK).path) as file:
        return not _try_lock(file.fileno(), fcntl.LOCK_SH)
    return False
