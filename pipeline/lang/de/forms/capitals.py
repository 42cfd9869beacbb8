"""The capital that German gives a whole clause after a colon, and the comma that belongs to a marker."""

from pipeline.forest.codes import Kind, Label, Mark
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.capitals import open_with_a_capital
from pipeline.lang.de import words
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "Hinweis: Die Datei fehlt.", lambda n: n.mark_before == Mark.COLON, lambda n: n.first_conjunct.label == Label.MAINCL
)
def a_main_clause_after_a_colon_has_a_capital(clause: German) -> None:
    open_with_a_capital(clause)


@rules.rule(
    "es sei denn, sie fehlt", lambda n: n.kind == Kind.SUBORDINATOR, lambda n: n.lemma_is(words.MARKERS_WITH_A_COMMA)
)
def a_marker_that_is_a_clause_ends_in_a_comma(marker: German) -> None:
    marker.set(text=marker.text.changed(lambda text: text + ","))
