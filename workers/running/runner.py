"""What the job asks of whatever runs its tasks, and the runner that needs no Ray."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from pipeline.errors import AmalgamError
from workers.output.shards import Shard
from workers.running.worker import Setup, Worker
from workers.storage import cause

# Each task with its result or a RunnerError, as they finish. (None, None) marks time passing.
Results = Iterator[tuple[Any, Any]]


class RunnerError(RuntimeError):
    """Ray could not be started or reached, or a task failed for good."""


class Runner(Protocol):
    kind: str
    startup_seconds: float

    def start(self) -> None:
        """Does nothing the second time. `map` and `realize` call it themselves."""

    def map(self, function: Callable[[Any], Any], tasks: Iterable[Any]) -> Results: ...

    def realize(self, tasks: Iterable[list[Shard]], setup: Setup) -> Results: ...

    def stop(self) -> None: ...


class InProcess:
    kind, startup_seconds = "local", 0.0

    def start(self) -> None:
        pass

    def map(self, function: Callable[[Any], Any], tasks: Iterable[Any]) -> Results:
        for task in tasks:
            try:
                result = function(task)
            except (AmalgamError, MemoryError) as error:
                result = RunnerError(cause(error))
            yield task, result

    def realize(self, tasks: Iterable[list[Shard]], setup: Setup) -> Results:
        return self.map(Worker(setup).run, tasks)

    def stop(self) -> None:
        pass
