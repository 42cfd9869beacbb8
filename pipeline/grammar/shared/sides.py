"""Where a dependent stands against its head, when a language's own rules have not said."""

from typing import Any

from pipeline.forest.codes import Mask, Slot
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rule, Table, otherwise

# The last rules of a language's table of sides.
AROUND_A_WORD: tuple[Rule[Any], ...] = (
    Rule(
        "around a preposition and an article",
        lambda n: n.parent.preposition.exists & n.parent.article.exists,
        "after|before|early|outer",
        "schräg über dem Tisch",
    ),
    Rule("around a preposition", lambda n: n.parent.preposition.exists, "after|before|outer", "kurz vor Ostern"),
    Rule("around an article", lambda n: n.parent.article.exists, "after|before|early", "der Tag danach"),
    Rule("around a word", otherwise, "after|before", "sehr groß"),
)


def needs_a_side(n: Nodes) -> Mask:
    return n.unplaced & n.is_phrase


def choose_side(phrase: Nodes, in_a_clause: Table[Any], in_a_phrase: Table[Any]) -> None:
    """Both tables are asked before either answer is written, since models look at the slots around."""
    on_verb = phrase.parent.is_clause
    for chosen in (in_a_clause.decide(phrase[on_verb]), in_a_phrase.decide(phrase[~on_verb])):
        chosen.nodes.set(slot=chosen.as_codes(Slot))
