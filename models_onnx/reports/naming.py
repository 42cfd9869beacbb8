"""Names for the nodes of one sentence that tell equal words apart."""

from collections import Counter

from pipeline.forest.codes import Kind
from pipeline.forest.forest import Forest


class Names:
    """A lemma that the form has twice gets its node's variable, as in the PENMAN that is shown: `Datei/n2`."""

    def __init__(self, nodes: list[dict] | None) -> None:
        self._lemmas = [str((node or {}).get("lemma")).strip() for node in nodes or ()]
        self._counts = Counter(self._lemmas)

    def variable(self, f: Forest, node: int) -> str:
        """Empty where the lemma is enough."""
        place = int(f.source[node]) - 1  # the sentence is alone in its batch
        is_own = f.kind[node] == Kind.CONTENT or f.referent[node] > 0
        return f"/n{place}" if is_own and place >= 0 and self._counts[self._lemmas[place]] > 1 else ""

    def of(self, f: Forest, node: int) -> str:
        """A function word, or a further mention of a shared node, is named with the word that it hangs on."""
        name = (f.strings.texts[f.lemma[node]] or _kind(f, node)) + self.variable(f, node)
        if f.kind[node] == Kind.CONTENT or not f.parent[node]:
            return name
        return f"{name} (at {self.of(f, int(f.parent[node]))})"


def _kind(f: Forest, node: int) -> str:
    return Kind.names()[f.kind[node]].lower().replace("_", " ")
