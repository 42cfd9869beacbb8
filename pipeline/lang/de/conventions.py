"""German's regions, style keys and ways with numbers."""

from pipeline.forest.codes import Pos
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

rules = Rules[German]()


@rules.rule(
    "Schliessen Sie das grosse Fenster; but Gießen",
    lambda n: n.styled("sharp_s", False),
    lambda n: is_respelled(n) & ~n.pos_is(Pos.PROPN),
)
def switzerland_writes_ss_for_sharp_s(word: German) -> None:
    word.set(text=word.text.changed(lambda text: text.replace("ß", "ss").replace("ẞ", "SS")))
