"""Stage 8: agreement and word forms by the language's rules, then capitals."""

from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules, run
from pipeline.grammar.shared import capitals, house_style, numerals
from pipeline.grammar.work import Work

lemmas = Rules[Nodes]()


@lemmas.rule("heute", lambda n: ~n.text.exists)  # clean-up has chosen some forms already
def a_word_is_its_lemma_until_it_is_inflected(word: Nodes) -> None:
    word.set(text=word.lemma)


def inflect(work: Work) -> None:
    run(work, lemmas, *work.language.inflection, numerals.symbols, capitals.rules, house_style.spelling)
