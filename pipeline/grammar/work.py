"""One forest on its way through the stages, with all that its rules may use."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from pipeline.forest.codes import Array, Mask, Pos
from pipeline.forest.forest import Forest
from pipeline.grammar.choosing import Chooser
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.word_data import ANY_POS, WordList

if TYPE_CHECKING:
    from pipeline.grammar.language import Language
    from pipeline.grammar.rules import Named
    from pipeline.grammar.tracing import Tracer
    from pipeline.text.conventions import Locale

_PARTS = len(Pos.names())


@dataclass
class Work:
    forest: Forest
    language: "Language"
    morphology: Any  # the language's own Morphology
    chooser: Chooser
    locale: "Locale"
    tracer: "Tracer | None" = None
    _lists: dict[WordList, Mask] = field(default_factory=dict)  # string id × part of speech

    @property
    def nodes(self) -> Nodes:
        """All that there are by now."""
        return self.language.nodes(self)

    def note(self, rule: "Named", nodes: Nodes, holds: Array) -> None:
        if self.tracer:
            self.tracer.note(rule, nodes.ids[holds])

    def listed(self, words: WordList, lemmas: Array, pos: Array) -> Mask:
        """Whether the list has each lemma, for its part of speech."""
        strings, table = self.forest.strings, self._lists.get(words)
        if table is None or len(table) < len(strings.texts):
            table = self._lists[words] = np.zeros((len(strings.texts), _PARTS), bool)
            members = self.morphology.lexicon.members(words)  # with the user's terms
            for lemma in strings.present(members):
                parts = members[lemma]
                table[strings.id(lemma), slice(None) if ANY_POS in parts else list(parts)] = True
        return table.take(lemmas * _PARTS + pos)
