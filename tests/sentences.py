"""Every test sentence: a logical form with the sentences that are right for it, as `accept`."""

import json
from functools import cache

from pipeline.forms.language_tags import language_code
from pipeline.lang import LANGUAGES
from tests.helpers import CASES, ROOT
from tests.shorthand import form

# By file: a shorthand form, then each sentence that is right for it. A file's folder or stem is its language.
CONSTRUCTIONS = [
    form(path.stem if path.parent.name == "grammar" else path.parent.name, text) | {"accept": accepted}
    for path in sorted(ROOT.glob("tests/grammar/**/*.txt"))
    for block in path.read_text(encoding="utf-8").strip().split("\n\n")
    if (lines := [line for line in block.splitlines() if not line.startswith("#")])
    for text, *accepted in [lines]
]
BATCHES = sorted(ROOT.glob("tests/batches/*.jsonl"))


@cache
def batch(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


LOCALISATION = [
    case for case in batch(ROOT / "tests/localisation/cases.jsonl") if language_code(case["lang"]) in LANGUAGES
]


def everything():
    return CASES + LOCALISATION + CONSTRUCTIONS + [row for path in BATCHES for row in batch(path)]
