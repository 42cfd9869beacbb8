"""German's regions, style keys and ways with numbers."""

import re
from functools import partial
from typing import Any

from pipeline.forest.codes import Pos
from pipeline.grammar.lexicon import TABLES
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.house_style import is_respelled
from pipeline.lang.de.nodes import German
from pipeline.text.conventions import Conventions, Counting, Style

_SWISS: Style = {"sharp_s": False, "quotes": "«»"}
_SEVERAL = "zwei|zwo|drei|vier|fünf|sech|sieb|acht|neun|zehn|elf|zwölf|zwanzig|hundert|tausend"

CONVENTIONS = Conventions(
    keys={"sharp_s": (True, False)},
    regions={"CH": _SWISS, "LI": _SWISS},
    counting=Counting(
        decimal_mark=",",
        singular_words="eins?|eine",
        # But not an ordinal, a fraction or "tausendundeine".
        plural_words=rf"null|anderthalb|.*(?:{_SEVERAL}|sechs|sieben|zig|dreißig|dreissig|einhalb)",
        ordinal=lambda digits, category: digits + ".",
        time=lambda pattern, time: pattern + " 'Uhr'",
    ),
)

_LONGEST_RESPELLED = 60  # characters

spellings, rules = Rules[German](), Rules[German]()


def _as_the_lexicon_spells(morphology: Any, lemma: str, pos: int) -> str:
    if "ss" not in lemma or len(lemma) > _LONGEST_RESPELLED or (lemma, pos) in morphology.lexicon.glossary:
        return lemma
    others = [lemma[: found.start()] + "ß" + lemma[found.end() :] for found in re.finditer("ss", lemma)]
    # The dictionary comes first, because a corpus has Swiss texts too, but few of their forms.
    listed = morphology.lexicon.dictionary(TABLES[pos])
    for is_known in (listed.__contains__, lambda word: not morphology.entry(word, pos).guessed):
        if known := [word for word in (lemma, *others) if is_known(word)]:
            return known[0]
    return lemma


@spellings.rule(
    "schliessen, schloss; Fuss, Füsse",
    lambda n: n.styled("sharp_s", False),
    lambda n: n.pos_is(Pos.NOUN, Pos.VERB, Pos.ADJ),
)
def a_lemma_may_have_the_swiss_spelling(word: German) -> None:
    word.set(lemma=word.lemma.changed(partial(_as_the_lexicon_spells, word.morphology), word.pos))


@rules.rule(
    "Schliessen Sie das grosse Fenster; but Gießen",
    lambda n: n.styled("sharp_s", False),
    lambda n: is_respelled(n) & ~n.pos_is(Pos.PROPN),
)
def switzerland_writes_ss_for_sharp_s(word: German) -> None:
    word.set(text=word.text.changed(lambda text: text.replace("ß", "ss").replace("ẞ", "SS")))
