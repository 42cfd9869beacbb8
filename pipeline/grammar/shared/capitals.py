"""The capital that opens a sentence."""

from pipeline.forest.codes import Pos
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


def capitalize(word: str) -> str:
    return word[:1].title() + word[1:]


def _opening(word: str, pos: int) -> str:
    """A name that has capitals of its own stays as it is: "iPhone"."""
    return word if pos == Pos.PROPN and not word.split(" ")[0].islower() else capitalize(word)


def open_with_a_capital(phrase: Nodes) -> None:
    word = phrase[phrase.is_heard & ~phrase.fragment].first_word
    word = word[~word.pos_is(Pos.X, Pos.SYM)]
    word.set(text=word.text.changed(_opening, word.pos))


@rules.rule("Er sagte: „Ich komme.“", lambda n: n.is_root | n.quoted, lambda n: n.is_root | n.is_speech)
def sentences_and_speech_open_with_a_capital(phrase: Nodes) -> None:
    open_with_a_capital(phrase)
