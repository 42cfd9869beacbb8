"""Stage 8: agreement and word forms by the language's rules, then capitals. `spelling` writes the result."""

from pipeline.forest.codes import Label, Mark, Pos, among
from pipeline.grammar.language import Work
from pipeline.stages.punctuation import is_speech


def inflect(work: Work) -> None:
    f = work.forest
    f.text[f.text == 0] = f.lemma[f.text == 0]  # clean-up has chosen some forms already
    work.language.inflect(work)

    opens = (f.parent == 0) | is_speech(f)
    if work.language.spelling.capital_after_colon:  # "Hinweis: Die Datei fehlt."
        opens |= (f.label[f.first_conjunct] == Label.MAINCL) & (f.mark_before == Mark.COLON)
        opens |= (f.mark_after[f.previous] == Mark.COLON) & f.finite[f.parent] & (f.previous != f.parent)
    first = f.in_order()[f.start[f.select(opens & (f.end > f.start))]]
    first = first[~among(f.pos[first], Pos.X, Pos.SYM)]
    f.text[first] = f.strings.rewrite(_capitalized, f.text[first], f.pos[first])


def _capitalized(word: str, pos: int) -> str:
    """A name that has capitals of its own stays as it is: "iPhone"."""
    opening = word.split(" ")[0]
    return word if pos == Pos.PROPN and not opening.islower() else capitalize(word)


def capitalize(word: str) -> str:
    return word[:1].title() + word[1:]
