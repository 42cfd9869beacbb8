"""English word forms, and what a glossary can say about them."""

import pytest

from amalgam import Realizer
from pipeline.forest.codes import Degree, Pos
from pipeline.grammar.word_tables import store
from pipeline.lang.en.morphology import EnglishMorphology
from tests.helpers import sentences
from tests.shorthand import form

ENGLISH = EnglishMorphology(store({}), {})


def pairs(text):
    return [tuple(pair.replace("_", " ").split(":")) for pair in text.split()]


@pytest.mark.parametrize(
    ("noun", "plural"),
    pairs("""box:boxes policy:policies day:days knife:knives analysis:analyses criterion:criteria sheep:sheep
        Child:Children PDF:PDFs kg:kg mGy:mGy settings:settings vice_president:vice_presidents add-on:add-ons
        bill_of_lading:bills_of_lading sister-in-law:sisters-in-law plug-in:plug-ins blorf:blorfs status:statuses"""),
)
def test_plural(noun, plural):
    assert ENGLISH.noun(noun) == plural


@pytest.mark.parametrize(
    ("verb", "past", "participle", "ing"),
    pairs("""stop:stopped:stopped:stopping prefer:preferred:preferred:preferring visit:visited:visited:visiting
        lead:led:led:leading pay:paid:paid:paying die:died:died:dying panic:panicked:panicked:panicking
        rerun:reran:rerun:rerunning auto-send:auto-sent:auto-sent:auto-sending get_up:got_up:gotten_up:getting_up
        blog:blogged:blogged:blogging cancel:canceled:canceled:canceling"""),
)
def test_verb(verb, past, participle, ing):
    assert [ENGLISH.verb(verb, name) for name in ("past", "participle", "present_participle")] == [
        past,
        participle,
        ing,
    ]


@pytest.mark.parametrize(
    ("verb", "british"), pairs("cancel:cancelled seal:sealed fail:failed learn:learnt dial:dialled")
)
def test_british_past(verb, british):
    assert ENGLISH.verb(verb, "past", True) == british


@pytest.mark.parametrize(("adjective", "comparative"), pairs("big:bigger happy:happier large:larger good:better"))
def test_comparative(adjective, comparative):
    assert ENGLISH.modifiers.graded(adjective, Pos.ADJ, Degree.CMP) == comparative


@pytest.mark.parametrize(
    ("article", "word"),
    pairs("""an:hour a:user an:MRI an:8-bit an:11th a:110 an:18,000 a:one-time a:European an:unusual a:unique an:X-ray
        a:URL an:HTML a:NASA an:$80 an:honest a:U.S. an:SMS an:iPhone an:éclair a:{0}"""),
)
def test_a_or_an(article, word):
    assert ENGLISH.starts_with_a_vowel(word) == (article == "an")


def test_a_glossary_gives_forms_sounds_and_valency(tmp_path):
    terms = tmp_path / "terms.csv"
    terms.write_text(
        "lang,lemma,pos,plural,forms,complement\n"
        "en,mouse,NOUN,mouses,,\n"
        "en,SQL,PROPN,,onset=consonant,\n"
        "en,blorf,VERB,,past=blarf,ing\n"
    )
    row = form("en", "(blorf V Past :subj (mouse N Plur) :comp (run V :obj (query N Ind :mod (SQL NAME))))")
    assert sentences(Realizer(terms=terms), [row]) == ["Mouses blarf running a SQL query."]
    assert sentences(Realizer(), [row]) == ["Mice blorfed to run an SQL query."]
