"""One forest on its way through the stages, with all that its rules may use."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pipeline.forest.codes import Array
from pipeline.forest.forest import Forest
from pipeline.grammar.choosing import Chooser
from pipeline.grammar.nodes import Nodes

if TYPE_CHECKING:
    from pipeline.grammar.language import Language
    from pipeline.grammar.rules import Named
    from pipeline.grammar.tracing import Tracer
    from pipeline.text.conventions import Locale


@dataclass
class Work:
    forest: Forest
    language: "Language"
    morphology: Any  # the language's own Morphology
    chooser: Chooser
    locale: "Locale"
    tracer: "Tracer | None" = None
    keeps_habits: bool = True

    @property
    def nodes(self) -> Nodes:
        """All that there are by now."""
        return self.language.nodes(self)

    def note(self, rule: "Named", nodes: Nodes, holds: Array) -> None:
        if self.tracer:
            self.tracer.note(rule, nodes.ids[holds])
