"""What the caller of a job gives it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Options:
    inputs: Sequence[str]
    output: str
    # These change the rows that come out; `Settings` reads them.
    models: Sequence[Path] = ()
    terms: Sequence[Path] | None = None
    style: Path | None = None
    spans: bool = False
    lang: str | None = None  # of trees that name none
    alternatives: int = 0
    approved: Sequence[Path] | None = None
    # These say where the job runs, and when it has failed.
    workers: int | None = None
    address: str | None = None
    local: bool = False
    max_error_rate: float = 0.01
    min_rows: int = 0


@dataclass
class Observer:
    warn: Callable[[str], None] = lambda message: None
    progress: Callable[[str, int, int], None] = lambda what, done, total: None
