"""Stage 7: the marks before and after each phrase. The writer puts them into the text."""

from pipeline.grammar.rules import run
from pipeline.grammar.shared import free_commas, marks
from pipeline.grammar.work import Work


def punctuate(work: Work) -> None:
    run(work, marks.rules, free_commas.rules, *work.language.punctuation)
