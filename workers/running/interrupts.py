"""SIGTERM and Ctrl-C both stop the job, but never in the middle of starting or stopping Ray."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Interrupts:
    def __init__(self) -> None:
        self._deferring = self._pending = False

    def _handle(self, number: int, frame: FrameType | None) -> None:
        self._pending = True
        if not self._deferring:
            self._deferring = True  # a second signal must not cut the clean-up short
            raise KeyboardInterrupt

    def _install(self) -> None:
        for number in _SIGNALS:
            signal.signal(number, self._handle)

    @contextmanager
    def handled(self) -> Iterator[None]:
        before = [signal.getsignal(number) for number in _SIGNALS]
        self._install()
        try:
            yield
        finally:
            for number, handler in zip(_SIGNALS, before):
                signal.signal(number, handler)

    @contextmanager
    def deferred(self, raising: bool = True) -> Iterator[None]:
        was, self._deferring = self._deferring, True
        try:
            yield
        except SystemExit:  # while it starts, Ray puts in a SIGTERM handler that exits
            self._pending = True
        finally:  # also after a start that failed, which a signal must keep from being tried again
            self._install()
            if raising and self._pending:
                raise KeyboardInterrupt
            self._deferring = was or not raising
