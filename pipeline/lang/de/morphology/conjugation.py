"""The weak conjugation, which every German verb follows in each form that the lexicon does not list."""

import re

from pipeline.grammar.paradigm import Paradigm

# The columns of a verb's finite forms are named for these cells: `present_3sg`, `subjunctive2_1pl`.
ENDINGS = Paradigm("""
                      1sg  2sg   3sg  1pl  2pl  3pl
    present           e    st    t    en   t    en
    past              te   test  te   ten  tet  ten
    subjunctive       e    est   e    en   et   en
    subjunctive2      te   test  te   ten  tet  ten
    imperative        -    e     -    -    t    -
""")
_PAST_ENDINGS = Paradigm("""
            1sg  2sg  3sg  1pl  2pl  3pl
    strong  -    st   -    en   t    en
    weak    -    st   -    n    t    n
""")
INSEPARABLE_PREFIXES = (
    "be",
    "emp",
    "ent",
    "er",
    "ge",
    "hinter",
    "miss",
    "unter",
    "über",
    "ver",
    "voll",
    "wider",
    "zer",
)

_INFINITIVE = re.compile(r"\w(en|eln|ern)$")
_NEEDS_E = re.compile("[dt]$|[^aeiouäöüylrmnh][mn]$|ch[mn]$")  # "arbeitet", "atmet", "rechnet"; but "lernt", "wohnt"
_UNSTRESSED_START = re.compile(f"({'|'.join(INSEPARABLE_PREFIXES)}).*[aeiouäöüy]")  # "besucht", but "gebellt"


def is_infinitive(word: str) -> bool:
    return bool(_INFINITIVE.search(word))


def stem_of(infinitive: str) -> str:
    return infinitive.removesuffix("en") if infinitive.endswith("en") else infinitive.removesuffix("n")


def has_inseparable_prefix(infinitive: str) -> bool:
    return bool(_UNSTRESSED_START.match(stem_of(infinitive)))


def _joined(stem: str, ending: str) -> str:
    if _NEEDS_E.search(stem) and not ending.startswith("e"):
        return stem + "e" + ending
    if ending == "st" and stem.endswith(("s", "ß", "x", "z")):  # "du reist"
        return stem + "t"
    return stem + ending


def weak_form(infinitive: str, tense: str, person: str) -> str:
    stem, ending = stem_of(infinitive), ENDINGS[tense, person]
    if ending == "en":
        return infinitive
    if infinitive.endswith("eln") and ending == "e":  # "ich sammle"
        return stem.removesuffix("el") + "le"
    if infinitive.endswith(("eln", "ern")):  # "du sammelst", "ihr ändert", also in the subjunctive
        ending = ending.removeprefix("e") or ending
    return _joined(stem, ending)


def past_form(third_person: str, person: str) -> str:
    """From "schuf" or "hängte"."""
    ending = _PAST_ENDINGS["weak" if third_person.endswith("e") else "strong", person]
    return _joined(third_person, ending) if ending else third_person


def weak_participle(infinitive: str) -> str:
    """ "gemacht"; but "besucht" and "kopiert", whose first syllable has no stress."""
    stem = stem_of(infinitive)
    unstressed = has_inseparable_prefix(infinitive) or infinitive.endswith("ieren")
    return _joined(stem if unstressed else "ge" + stem, "t")
