"""Which rule did what. It compares the forest before and after each step, so it is for a few sentences only."""

from dataclasses import dataclass

import numpy as np

from pipeline.forest.codes import Index
from pipeline.forest.columns import Stage
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Named, Step


@dataclass
class Firing:
    stage: Stage
    step: Step
    rules: list[tuple[Named, Index]]  # of its tables, with the nodes that each held for
    added: Index
    changed: dict[str, Index]  # by column, the nodes that were there before


class Tracer:
    def __init__(self) -> None:
        self.stage = Stage.PREPROCESSING
        self.firings: list[Firing] = []
        self._held: list[tuple[Named, Index]] = []

    def note(self, rule: Named, nodes: Index) -> None:
        self._held.append((rule, nodes))

    def follow(self, step: Step, nodes: Nodes) -> None:
        f, size, self._held = nodes.forest, nodes.forest.size, []
        before = {name: column[:size].copy() for name, column in f.buffers.items()}
        step.action(nodes)
        differences = {name: np.flatnonzero(f.buffers[name][:size] != old) for name, old in before.items()}
        changed = {name: rows for name, rows in differences.items() if len(rows)}
        if changed or self._held or f.size > size:
            self.firings.append(Firing(self.stage, step, self._held, np.arange(size, f.size), changed))

    def fired(self) -> set[Named]:
        return {rule for firing in self.firings for rule in (firing.step, *(rule for rule, _ in firing.rules))}
