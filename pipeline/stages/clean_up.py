"""Stage 6: drop what a coordination need not repeat, then choose the forms that depend on order."""

from pipeline.grammar.rules import run
from pipeline.grammar.shared import aggregation, gapping
from pipeline.grammar.work import Work


def clean_up(work: Work) -> None:
    run(work, gapping.left_out, aggregation.rules, *work.language.clean_up)
