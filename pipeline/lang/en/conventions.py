"""English's regions, style keys and ways with numbers."""

from dataclasses import replace

from pipeline.grammar.language import Spelling
from pipeline.text.conventions import Conventions, Counting, Style

_ORDINAL_ENDINGS = {"one": "st", "two": "nd", "few": "rd", "other": "th"}  # by CLDR's category
_SEVERAL = """zero two three four five six seven eight nine ten eleven twelve [a-z]+teen twenty thirty forty fifty sixty
    seventy eighty ninety dozen hundred thousand [mb]illion trillion""".split()
_WITH_A_FRACTION = ".+ and (?:a half|a quarter|three quarters)"
_BRITISH: Style = {"british_endings": True, "serial_comma": False, "stops_inside_quotes": False, "dash": "spaced"}


def _marks(spelling: Spelling, style: Style) -> Spelling:
    dash = " – " if style["dash"] == "spaced" else "—"
    return replace(spelling, dash=dash, stops_inside_quotes=bool(style["stops_inside_quotes"]))


CONVENTIONS = Conventions(
    keys={
        "british_endings": (False, True),
        "serial_comma": (True, False),
        "stops_inside_quotes": (True, False),
        "dash": ("closed", "spaced"),
    },
    regions=dict.fromkeys(("GB", "IE", "AU", "NZ"), _BRITISH),
    spelling=_marks,
    counting=Counting(
        singular_words="one",
        plural_words=f"(?:.*[- ])?(?:{'|'.join(_SEVERAL)})(?:[- ](?:and )?one)?|{_WITH_A_FRACTION}",
        adds_cents=False,
        ordinal=lambda digits, category: digits + _ORDINAL_ENDINGS[category],
    ),
)
