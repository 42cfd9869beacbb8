import pytest

from models_onnx.evaluation.scoring import fold
from tests.helpers import CASES, plain, sentences
from tests.sentences import CONSTRUCTIONS
from tests.shorthand import form


@pytest.fixture(scope="module")
def said(realizer):
    """In one batch, which is far quicker than one by one."""
    rows = CASES + CONSTRUCTIONS
    return dict(zip(((row["lang"], row["id"]) for row in rows), sentences(realizer, rows)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(said, case):
    assert fold(said[case["lang"], case["id"]]) in map(fold, case["accept"])


@pytest.mark.parametrize("example", CONSTRUCTIONS, ids=lambda example: example["accept"][0])
def test_construction(said, example):
    assert plain(said[example["lang"], example["id"]]) in example["accept"]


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
