import pytest

from models_onnx.evaluation.scoring import fold
from tests.helpers import CASES, ROOT, plain, sentences
from tests.shorthand import form

EXAMPLES = [
    (path.stem, *block.splitlines())
    for path in sorted(ROOT.glob("tests/grammar/*.txt"))
    for block in path.read_text(encoding="utf-8").strip().split("\n\n")[1:]
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(realizer, case):
    assert fold(sentences(realizer, [case])[0]) in map(fold, case["accept"])


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[2])
def test_construction(realizer, example):
    lang, text, *accepted = example
    assert plain(sentences(realizer, [form(lang, text)])[0]) in accepted


def test_french_spaces_do_not_break(realizer):
    question = form("fr", "(choisir V Pres Q :subj (pro P 2) :obj (Oui NAME Quoted))")
    assert sentences(realizer, [question]) == ["Choisis-tu «\u00a0Oui\u00a0»\u00a0?"]


@pytest.mark.parametrize("lang", ["de", "fr"])
@pytest.mark.parametrize("literal", ["{0}", "<a href='x'>", " two  spaces ", "e\u0301", "le", "de", "x.", "%s\n"])
def test_a_literal_comes_out_byte_for_byte(realizer, lang, literal):
    row = form(lang, "(x X :obl.de (a X))" if lang == "fr" else "(x X :poss (a X))")
    row["nodes"][0]["lemma"] = row["nodes"][1]["lemma"] = literal
    (sentence,) = sentences(realizer, [row])
    assert sentence.startswith(literal)
    assert sentence.endswith(literal + ".")
