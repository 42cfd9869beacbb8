"""Running tasks on Ray."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from workers.output.shards import Shard
from workers.running import starting
from workers.running.interrupts import Interrupts
from workers.running.runner import Results, RunnerError
from workers.running.worker import Report, Setup, Worker
from workers.storage import cause

START_ATTEMPTS = 3
SPARE_TASKS = 8  # queued beyond what the cluster can run, as demand for the autoscaler
CORELESS_SECONDS = 15 * 60  # how long a cluster without a core is given to grow one

_worker: Worker | None = None


def realize_shards(shards: list[Shard], run: str, setup: list[Any]) -> Report:
    """Runs in a Ray worker, which keeps its models between tasks. In a list, `setup` stays a reference."""
    global _worker
    if _worker is None or _worker.setup.output.run != run:
        import ray

        _worker = Worker(ray.get(setup[0]))
    return _worker.run(shards)


class Cluster:
    """A runner. Ray is imported and started only when first needed."""

    def __init__(
        self, address: str | None, workers: int | None, interrupts: Interrupts, warn: Callable[[str], None]
    ) -> None:
        address = address or os.environ.get("RAY_ADDRESS")
        self._address = None if address == "local" else address
        self._workers, self._interrupts, self._warn = workers, interrupts, warn
        self._scratch: str | None = None
        self._ray: Any = None
        self.kind, self.startup_seconds = "cluster" if self._address else "embedded", 0.0

    def start(self) -> None:
        if self._ray:
            return
        started = time.perf_counter()
        for attempt in range(1, START_ATTEMPTS + 1):
            try:
                with self._interrupts.deferred():
                    self._connect()
                break
            except RunnerError as error:
                if self._address:
                    raise
                if attempt == START_ATTEMPTS:
                    raise RunnerError(
                        f"Ray did not start in {attempt} attempts ({error}); --local needs none"
                    ) from None
                self._warn(f"Ray did not start ({error}); trying again")
        self.startup_seconds = time.perf_counter() - started

    def _connect(self) -> None:
        if self._address:
            starting.join(self._address)
        else:
            # Ray's sockets live in this folder, and a socket's path may have about 100 bytes.
            parent = None if len(tempfile.gettempdir()) < 20 else "/tmp"
            self._scratch = self._scratch or tempfile.mkdtemp(prefix="amalgam-", dir=parent)
            starting.embed(self._workers, self._scratch)
        import ray

        self._ray = ray

    def stop(self) -> None:
        with self._interrupts.deferred(raising=False):
            if self._ray:
                self._ray.shutdown()
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)

    def realize(self, tasks: Iterable[list[Shard]], setup: Setup) -> Results:
        self.start()
        return self.map(realize_shards, tasks, setup.output.run, [self._ray.put(setup)])

    def map(self, function: Callable[..., Any], tasks: Iterable[Any], *shared: Any) -> Results:
        self.start()
        ray = self._ray
        remote = ray.remote(num_cpus=1, max_retries=starting.RETRIES)(function)
        waiting = iter(tasks)
        running: dict[Any, Any] = {}
        cores, measured, had_cores = 0, -1.0, time.monotonic()
        try:
            while True:
                if (now := time.monotonic()) - measured > 1:
                    cores, measured = int(ray.cluster_resources().get("CPU", 0)), now
                    had_cores = now if cores else had_cores
                    if now - had_cores > CORELESS_SECONDS:
                        raise RunnerError(f"the cluster has had no whole CPU for {CORELESS_SECONDS} seconds")
                while len(running) < self._capacity(cores) and (task := next(waiting, None)) is not None:
                    running[remote.remote(task, *shared)] = task
                if not running:
                    return
                done, _ = ray.wait(list(running), timeout=0.25)
                if not done:
                    yield None, None
                for reference in done:
                    yield running.pop(reference), self._result(reference)
        finally:
            for reference in running:
                with suppress(Exception):
                    ray.cancel(reference, force=True)

    def _capacity(self, cores: int) -> int:
        """Tasks in flight. It follows the cluster's size, so nodes that join get work."""
        if self._address:
            return self._workers or 2 * cores + SPARE_TASKS
        return max(2 * cores, 1)

    def _result(self, reference: Any) -> Any:
        try:
            return self._ray.get(reference)
        except self._ray.exceptions.OutOfMemoryError:
            return RunnerError("the node ran out of memory each time; give it more, or use fewer --workers")
        except self._ray.exceptions.RayError as error:
            return RunnerError(cause(getattr(error, "cause", None) or error))
