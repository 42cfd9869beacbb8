"""For each word of a sentence, the rules behind its form and its place."""

from dataclasses import dataclass, field

from models_onnx.reports.naming import Names
from pipeline.forest.columns import Stage
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Named
from pipeline.grammar.tracing import Firing

_PLACE = {"parent", "slot", "rank", "head_slot"}
_MARKS = {"commas", "mark_before", "mark_after"}
# Columns that follow from others, and explain nothing.
_DERIVED = {"previous", "next", "start", "end", "at", "words", "characters", "clauses", "governor", "top_verb", "chain"}


@dataclass
class Provenance:
    text: str
    word: str  # the same, told apart from its equals
    rules: dict[str, list[Named]] = field(default_factory=lambda: {"form": [], "place": [], "marks": []})

    @property
    def telling(self) -> dict[str, list[Named]]:
        """The language's own rules, or where it has none the shared ones. Those of the stages hold for any word."""
        for folder in ("pipeline/lang/", "pipeline/grammar/", "pipeline/"):
            found = {
                aspect: list({rule.name: rule for rule in rules if rule.file.startswith(folder)}.values())
                for aspect, rules in self.rules.items()
            }
            if any(found.values()):
                break
        return found


def _aspect(firing: Firing, node: int) -> str | None:
    """What the step did to this node, if anything."""
    columns = {name for name, nodes in firing.changed.items() if node in nodes} - _DERIVED
    is_new, is_held = node in firing.added, any(node in nodes for _, nodes in firing.rules)
    if not (columns or is_new or is_held) or (firing.stage == Stage.PREPROCESSING and "kind" not in columns):
        return None
    if firing.stage == Stage.PUNCTUATION:
        return "marks" if columns & _MARKS else None
    return "place" if not is_new and (columns & _PLACE or firing.stage == Stage.ORDERING) else "form"


def provenance(n: Nodes, firings: list[Firing], names: Names) -> list[Provenance]:
    """In reading order. Where a step went by a table, the table's rule is named in its place."""
    f, words = n.forest, []
    for node in f.reading[:-1].tolist():
        text = f.strings.texts[f.text[node]]
        words.append(word := Provenance(text, text + names.variable(f, node)))
        for firing in firings:
            if aspect := _aspect(firing, node):
                about = f.parent[node] if node in firing.added else node
                word.rules[aspect] += [rule for rule, nodes in firing.rules if about in nodes] or [firing.step]
    return words
