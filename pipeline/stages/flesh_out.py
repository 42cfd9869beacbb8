"""Stage 2: syntactic labels and function words."""

from pipeline.grammar.rules import run
from pipeline.grammar.shared import labels
from pipeline.grammar.work import Work


def flesh_out(work: Work) -> None:
    run(work, labels.rules, *work.language.flesh_out)
