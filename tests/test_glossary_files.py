"""No entry of a glossary is passed over."""

import pytest

from amalgam import AmalgamError, Realizer
from pipeline.forest.codes import Pos
from pipeline.forms.glossary import read_glossary
from tests.helpers import amalgam, sentences
from tests.shorthand import form

HEADER = "lang,lemma,pos,gender,note\n"


def glossary(path, text):
    path.write_text(HEADER + text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "rest", ["de,Zarp,NOUN,n,\n", 'de,Zarp,NOUN,n,"quoted"\n', "de,Zarp,NOUN,n,\n" * 10_000], ids=len
)
def test_an_unclosed_quote_is_named(tmp_path, rest):
    with pytest.raises(AmalgamError, match="line 2: a quote is not closed"):
        Realizer(terms=glossary(tmp_path / "a.csv", 'de,Blorf,NOUN,f,"ask\n' + rest))


def test_a_note_may_have_line_breaks(tmp_path):
    path = glossary(tmp_path / "a.csv", 'de,Blorf,NOUN,f,"ask\nthe ""customer"""\nde,"Zarp" ,NOUN,n,5" disk\n')
    assert sentences(Realizer(terms=path), [form("de", "(Zarp N Def)")]) == ["Das Zarp."]


def test_a_line_break_in_a_lemma_is_a_space(tmp_path):
    path = glossary(tmp_path / "a.csv", 'de,"Blorf\nZarp",NOUN,n\n')
    assert list(read_glossary(path)["de"].terms[""]) == [("Blorf Zarp", Pos.NOUN)]


def test_every_glossary_is_read(tmp_path):
    one, other = glossary(tmp_path / "a.csv", "de,Blorf,NOUN,f\n"), glossary(tmp_path / "b.csv", "de,Zarp,NOUN,n\n")
    rows = [form("de", "(Blorf N Def)"), form("de", "(Zarp N Def)")]
    assert sentences(Realizer(terms=[one, str(other)]), rows) == ["Die Blorf.", "Das Zarp."]
    said = amalgam("say", "--lang", "de", "--terms", one, "--terms", other, "(b / Blorf :pos NOUN :Definite Def)")
    assert said.stdout == "Die Blorf.\n"


def test_glossaries_that_disagree_are_both_named(tmp_path):
    paths = [glossary(tmp_path / "a.csv", "de,Blorf,NOUN,f\n"), glossary(tmp_path / "b.csv", "de,Blorf,NOUN,n\n")]
    with pytest.raises(AmalgamError, match=r"b\.csv, line 2: 'Blorf' conflicts with line 2 of .*a\.csv"):
        Realizer(terms=paths)
