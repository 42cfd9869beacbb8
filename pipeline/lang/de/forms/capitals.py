"""The capital that German gives a whole clause after a colon."""

from pipeline.forest.codes import Label, Mark
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.capitals import open_with_a_capital
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "Hinweis: Die Datei fehlt.", lambda n: n.mark_before == Mark.COLON, lambda n: n.first_conjunct.label == Label.MAINCL
)
def a_main_clause_after_a_colon_has_a_capital(clause: German) -> None:
    open_with_a_capital(clause)
