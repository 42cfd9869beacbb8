"""The layers of the lexicon, the compiled dictionaries, and what a glossary can say."""

import gzip
import shutil
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amalgam import Realizer
from models_onnx.runtime.bundle import bundle_for
from pipeline.forest.codes import Form, Gender, Number, Pos
from pipeline.grammar import word_tables
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.grammar.word_tables import restore, store
from pipeline.lang import LANGUAGES
from pipeline.lang.de.morphology import GermanMorphology
from pipeline.lang.fr.morphology import FrenchMorphology
from tests.helpers import ROOT, sentences
from tests.shorthand import form


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "words.tsv").write_text("lemma\tpos\tplural\tclass\nox\tNOUN\toxen\tanimal\ncow\t\t\tanimal\n")
    text = "lemma\tgender\tplural\nox\tm\toxes\nband\tn|m\tbands\n"
    (tmp_path / "nouns.tsv.gz").write_bytes(gzip.compress(text.encode()))
    (tmp_path / "dictionaries.json").write_text('{"tables": {"nouns": 2}}')
    return tmp_path


def test_each_column_comes_from_the_first_layer_that_fills_it(folder):
    corpus = {"ox": {"gender": "f", "genitive": "ox's"}, "band": {"gender": "m"}, "yak": {"gender": "f"}}
    lexicon = LayeredLexicon(folder, restore(store({"nouns": corpus})), {("ox", Pos.NOUN): {"class": "food"}})
    assert lexicon.facts("ox", Pos.NOUN) == {"class": "food", "plural": "oxen", "gender": "m", "genitive": "ox's"}
    assert lexicon.facts("band", Pos.NOUN) == {"gender": "m", "plural": "bands"}  # the corpus chooses
    assert lexicon.facts("yak", Pos.NOUN) == {"gender": "f"}
    assert lexicon.facts("gnu", Pos.NOUN) == {}


def test_a_word_list_follows_the_glossary(folder):
    terms = {("yak", Pos.NOUN): {"class": "animal|wool"}, ("cow", Pos.VERB): {"class": "-"}, ("ox", Pos.NOUN): {}}
    lexicon = LayeredLexicon(folder, {}, terms)
    animals = lexicon.data.having("class", "animal")
    assert all(lexicon.is_among(animals, lemma, Pos.NOUN) for lemma in ("yak", "cow", "ox"))
    assert not any(lexicon.is_among(animals, lemma, Pos.VERB) for lemma in ("yak", "cow", "ox"))


@pytest.mark.parametrize("name", ["common_readings.tsv", "verbs.tsv.gz"])
def test_a_change_of_the_words_changes_the_bundles_checksum(tmp_path, monkeypatch, name):
    bundle = bundle_for("fr", {})
    before = bundle.checksum
    data = shutil.copytree(FrenchMorphology.DATA, tmp_path / "data")
    with (data / name).open("ab") as file:
        file.write(b"\n")
    monkeypatch.setattr(FrenchMorphology, "DATA", data)
    assert bundle.checksum != before


@pytest.mark.parametrize("lang", sorted(LANGUAGES))
def test_the_dictionaries_are_whole(lang):
    data = LANGUAGES[lang].morphology.DATA
    for name, size in word_tables.manifest(data)["tables"].items():
        assert len(word_tables.dictionary(data, name)) == size


def test_nothing_but_the_compilers_imports_the_dictionaries_packages():
    script = """
import sys
sys.modules.update(dict.fromkeys(["ablaut", "german_nouns", "pyrealb"]))
import amalgam.cli, models_onnx.training.trainer
from pathlib import Path
from models_onnx.treebank.evidence import build_lexicon
from tests.shorthand import form
assert build_lexicon([Path("examples/treebank.fr.conllu")], "fr", print)["columns"]
rows = [form("de", "(lesen V Past :subj (man P))"), form("fr", "(lire V Fut :subj (on P))")]
print(*amalgam.Realizer().realize(rows)["sentence"].to_pylist())
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.endswith("Man las. On lira.\n")


MORPHOLOGIES = [GermanMorphology(store({}), {}), FrenchMorphology(store({}), {})]


def inflect_in_every_way(lemma):
    de, fr = MORPHOLOGIES
    for pos in (Pos.NOUN, Pos.PROPN, Pos.ADJ, Pos.VERB):
        de.entry(lemma, pos), fr.entry(lemma, pos), de.lemma_of(lemma, pos), fr.lemma_of(lemma, pos)
    fr.elides(lemma)
    forms = [de.noun(lemma, Gender.MASC, number, 4, 2) for number in (Number.SING, Number.PLUR)]
    forms += [de.name(lemma, 4, article, Gender.MASC) for article in (0, 1)]
    forms += [de.adjective(lemma, 1, 1, 1, 1, 1), fr.adjective(lemma, 2, 2), fr.noun(lemma), fr.noun(lemma, 2, 1)]
    return forms + [
        one.verb(lemma, shape, 1, 0, 1) for one in (de, fr) for shape in (Form.FINITE, Form.PAST_PARTICIPLE)
    ]


PIECES = "Rotes Meer Herr auf ge en er e s ung sous grand de porte se s' h 1 . ß É İ | vert dur ieren Anna".split()


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, " ", "-"]), min_size=1, max_size=6).map("".join).map(str.strip).filter(bool))
def test_any_lemma_has_forms(lemma):
    assert all(inflect_in_every_way(lemma))


@pytest.mark.parametrize("piece", ["auf", "sous-", "Rotes ", "re", "a-", "A", "un", "grand "])
def test_a_long_lemma_has_forms(piece):
    assert all(inflect_in_every_way(piece * 2000 + "gehen"))


def test_long_lemmas_are_not_remembered():
    inflect_in_every_way("Wort" * 500)
    tracemalloc.start()
    for number in range(100):
        inflect_in_every_way(f"Wort{number}" + "x" * 2000)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 100_000  # one copy of each lemma would be twice as much


@pytest.mark.parametrize(
    ("glossary", "text", "sentence"),
    [
        ("elides\nfr,hélix,NOUN,no", "(hélix N Def)", "Le hélix."),
        ("gender,elides\nfr,hub,NOUN,m,TRUE", "(hub N Def)", "L'hub."),
        ("gender,feminine\nfr,blorfeur,NOUN,m,blorfesse", "(blorfeur N Def Fem Plur)", "Les blorfesses."),
        ("head\nfr,data centre,NOUN,centre", "(data_centre N Def Plur)", "Les data centres."),
        ("conjugation\nfr,blortir,VERB,partir", "(blortir V Pres :subj (on P))", "On blort."),
        ("gender,head\nde,Grüner Blorf,PROPN,m,Blorf", "(Grüner_Blorf NAME Def)", "Der Grüne Blorf."),
        ("gender,plural\nde,Blorf,NOUN,n,Blörfe", "(Datenblorf N Def Plur)", "Die Datenblörfe."),
        ("Achievement\nde,Blorf,NOUN,yes", "(schaffen V Past :subj (man P) :obj (Blorf N))", "Man schaffte Blorf."),
        ("achievement\nde,Weg,NOUN,no", "(schaffen V Past :subj (man P) :obj (Weg N Plur))", "Man schuf Wege."),
    ],
)  # fmt: skip
def test_a_glossary_may_fill_any_column_of_the_lexicon(tmp_path, caplog, glossary, text, sentence):
    (tmp_path / "terms.csv").write_text(f"lang,lemma,pos,{glossary}\n", encoding="utf-8")
    lang = glossary.split("\n")[1][:2]
    assert sentences(Realizer(terms=tmp_path / "terms.csv"), [form(lang, text)]) == [sentence]
    assert not caplog.records


def test_a_released_glossary_whose_own_column_has_a_lexicons_name_still_opens(tmp_path, caplog):
    (tmp_path / "terms.csv").write_text(
        "lang,lemma,pos,gender,class,forms\nde,Blorf,NOUN,la,UI,\nfr,a,NOUN,der,,genitive=b\n"
    )
    assert sentences(Realizer(terms=tmp_path / "terms.csv"), [form("de", "(Blorf N Def)")]) == ["Die Blorf."]
    assert "line 2: the cell in column 'class' is ignored: unknown value 'UI'" in caplog.text
