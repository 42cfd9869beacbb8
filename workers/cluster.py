"""Ray: an embedded instance on loopback, or the user's cluster."""

import logging
import os
import secrets
import shutil
import socket
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, chdir, suppress
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import Any
from unittest.mock import patch

from pipeline.errors import AmalgamError
from workers.interrupts import Interrupts
from workers.shards import Shard
from workers.storage import cause, without_credentials
from workers.worker import Report, Worker

RETRIES = 4  # of a task whose worker or node was lost
SPARE_TASKS = 8  # queued beyond what the cluster can run, as demand for the autoscaler

_worker: Worker | None = None


class ClusterError(RuntimeError):
    """Ray could not be started or reached, or a task failed for good."""


def realize_shards(shards: list[Shard], run: str, setup: list[Any]) -> Report:
    """Runs in a Ray worker, which keeps its models between tasks. In a list, `setup` stays a reference."""
    global _worker
    if _worker is None or _worker.setup.output.run != run:
        import ray

        _worker = Worker(ray.get(setup[0]))
    return _worker.run(shards)


def _without_api_server() -> AbstractContextManager[object]:
    """Without a dashboard, a head's API server only gathers usage statistics.

    Even when they are off it asks the clouds' metadata addresses where it runs, and Ray has no option against that.
    """
    return patch("ray._private.services.start_api_server", return_value=(None, None))


class Cluster:
    """Ray starts only when first needed, and an embedded instance is stopped on leaving."""

    def __init__(self, address: str | None, workers: int | None, interrupts: Interrupts) -> None:
        address = address or os.environ.get("RAY_ADDRESS")
        self._address = None if address == "local" else address
        self._workers, self._interrupts = workers, interrupts
        self._scratch: str | None = None
        self.kind, self.startup_seconds = "cluster" if self._address else "embedded", 0.0

    def __enter__(self) -> "Cluster":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._interrupts.deferred(raising=False):
            if "ray" in self.__dict__:
                self.ray.shutdown()
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)

    @cached_property
    def ray(self) -> Any:
        started = time.perf_counter()
        options = self._remote_options() if self._address else self._embedded_options()
        import ray

        self.__dict__["ray"] = ray  # so that leaving shuts down whatever a failed start left
        # Ray puts the working directory first on its workers' import path, where a user's `pipeline.py` would win.
        with self._interrupts.deferred(), chdir(Path(__file__).parents[1]), _without_api_server():
            try:
                ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)
            except (OSError, RuntimeError, ValueError) as error:
                raise ClusterError(f"Ray did not start: {cause(error)}") from None
        self.startup_seconds = time.perf_counter() - started
        return ray

    def _embedded_options(self) -> dict[str, Any]:
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = (
            "0"  # read on import; without it Ray listens on every interface
        )
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        # A token for this run alone; else Ray would write one into the home folder, which a service may not have.
        os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
        # Ray's sockets live in this folder, and a socket's path may have about 100 bytes.
        self._scratch = tempfile.mkdtemp(prefix="amalgam-", dir=None if len(tempfile.gettempdir()) < 20 else "/tmp")
        return {
            "address": "local",
            "num_cpus": self._workers,
            "include_dashboard": False,
            "object_store_memory": 256 << 20,
            "_temp_dir": self._scratch,
        }

    def _remote_options(self) -> dict[str, Any]:
        address = str(self._address)
        if address.startswith("ray://"):
            raise AmalgamError("Ray Client addresses are not supported: use HOST:PORT on a node, or `ray job submit`")
        host, _, port = address.rpartition(":")
        if port.isdigit() and "/" not in host:  # Ray itself would go on trying for minutes
            try:
                socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
            except (OSError, OverflowError) as error:
                raise ClusterError(
                    f"no Ray cluster answers at {without_credentials(address)}: {cause(error)}"
                ) from None
        return {"address": address}

    def _capacity(self) -> int:
        """Tasks in flight. It follows the cluster's size, so nodes that join get work."""
        if self._address and self._workers:
            return self._workers
        return 2 * int(self.ray.cluster_resources().get("CPU", 0)) + SPARE_TASKS * bool(self._address)

    def map(self, function: Callable[..., Any], tasks: Iterable[Any], *shared: Any) -> Iterator[tuple[Any, Any]]:
        """Each task with its result or a ClusterError, as they finish. (None, None) marks time passing."""
        ray = self.ray
        remote = ray.remote(num_cpus=1, max_retries=RETRIES)(function)
        waiting = iter(tasks)
        running: dict[Any, Any] = {}
        capacity, measured = 0, -1.0
        try:
            while True:
                if time.monotonic() - measured > 1:
                    capacity, measured = max(self._capacity(), 1), time.monotonic()
                while len(running) < capacity and (task := next(waiting, None)) is not None:
                    running[remote.remote(task, *shared)] = task
                if not running:
                    return
                done, _ = ray.wait(list(running), timeout=0.25)
                if not done:
                    yield None, None
                for reference in done:
                    try:
                        result = ray.get(reference)
                    except ray.exceptions.RayError as error:
                        result = ClusterError(cause(getattr(error, "cause", None) or error))
                    yield running.pop(reference), result
        finally:
            for reference in running:
                with suppress(Exception):
                    ray.cancel(reference, force=True)
