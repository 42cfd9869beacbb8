"""How heavy each phrase is, which models go by."""

from pipeline.forest import summaries
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


def weigh_phrases(nodes: Nodes) -> None:
    n = nodes.everything
    summaries.weigh_phrases(n.forest, ~n.silent & ~n.is_function_word, n.finite & n.is_clause)


@rules.rule("with the new file: four words")
def phrases_are_measured(n: Nodes) -> None:
    weigh_phrases(n)
    n.set(dependents=n.count(lambda child: ~child.silent), frame=summaries.frames(n.forest))
