"""Stage 3: from the logical form's shape to the syntax's: heads are switched, verbs chained, coordinations built."""

from pipeline.grammar import verb_chains
from pipeline.grammar.rules import run
from pipeline.grammar.shared import coordination
from pipeline.grammar.work import Work


def convert(work: Work) -> None:
    run(work, *work.language.conversion, verb_chains.rules, coordination.rules)
