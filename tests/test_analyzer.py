"""Treebanks differ in their conventions; the logical form must not."""

import json

import pyarrow as pa
import pytest

from models_onnx.evaluation.extraposition import profile
from models_onnx.evaluation.scoring import Scorer
from models_onnx.runtime.bundle import bundle_for
from models_onnx.training import linked
from models_onnx.treebank.analyzer import analyze
from tests.helpers import CORPORA, TREEBANK, amalgam, needs_corpora
from tests.shorthand import form

BUNDLES = {lang: bundle_for(lang, {}) for lang in ("de", "fr")}


def conllu(words):
    """From "form/lemma/UPOS/label/head[/features]" for each word."""
    rows = [[*word.split("/"), "_"][:6] for word in words.split()]
    return "".join(
        f"{at}\t{a}\t{b}\t{pos}\t_\t{feats}\t{head}\t{label}\t_\t_\n"
        for at, (a, b, pos, label, head, feats) in enumerate(rows, 1)
    )


def shape(row, at=None, seen=()):
    at = row["root"] if at is None else at
    node = row["nodes"][at]
    own = (node["lemma"], node["pos"], sorted(set(node["feats"].split("|")) - {""}))
    below = (edge for edge in row["edges"] if edge["head"] == at and at not in seen)
    return own, sorted((edge["rel"], edge["marker"] or "", shape(row, edge["dep"], (*seen, at))) for edge in below)


def analysed(tmp_path, lang, text):
    (tmp_path / "a.conllu").write_text(text, encoding="utf-8")
    return analyze([tmp_path / "a.conllu"], lang, BUNDLES[lang].lexicon)


ARRIVED = "Der/der/DET/det/2 Zug/Zug/NOUN/{}/4 ist/sein/AUX/{}/4 angekommen/ankommen/VERB/root/0{} ././PUNCT/punct/4"
FASTER = (
    "Er/{}/PRON/nsubj/3 ist/sein/AUX/cop/3 schneller/schnell/ADJ/root/0 als/als/{}/{}/5 "
    "Anna/Anna/PROPN/{}/3 ././PUNCT/punct/3"
)
SEES = "Elle/{}/PRON/nsubj/3 les/{}/PRON/{}/3 voyait/voir/VERB/root/0{} ././PUNCT/punct/3"
GARDEN = "Wir/wir/PRON/nsubj/2 sitzen/sitzen/VERB/root/0 {} ././PUNCT/punct/2"
BOOK = (
    "Das/der/DET/det/2 Buch/Buch/NOUN/nsubj/7 ,/,/PUNCT/punct/5 das/der/PRON/nsubj/5 "
    "fehlt/fehlen/VERB/{}/2 ,/,/PUNCT/punct/5 brennt/brennen/VERB/root/0 ././PUNCT/punct/7"
)
FUSED = conllu(GARDEN.format("in/in/ADP/case/5 dem/der/DET/det/5 Garten/Garten/NOUN/obl/2"))
VARIANTS = {
    ("de", "(ankommen V Perf Pres :subj (Zug N Def))"): [
        conllu(ARRIVED.format("nsubj", "aux", "/VerbForm=Part")),
        conllu(ARRIVED.format("nsubj:pass", "aux:pass", "/VerbForm=Part|Voice=Pass")),
        conllu(ARRIVED.format("nsubj:odd", "cop", "")),
    ],
    ("de", "(sein V Pres :subj (pro P 3 Masc) :pred (schnell A Cmp :obl.als (Anna NAME)))"): [
        conllu(FASTER.format("er", "ADP", "case", "obl")),
        conllu(FASTER.format("ich", "CCONJ", "cc", "conj")),
        conllu(FASTER.format("_", "SCONJ", "mark", "advcl")),
    ],
    ("de", "(sitzen V Pres :subj (pro P 1 Plur) :obl.in (Garten N Def))"): [
        FUSED.replace("3\tin", "3-4\tim" + "\t_" * 8 + "\n3\tin"),
        FUSED.replace("3\tin", "2.1\tsind\tsein\tAUX" + "\t_" * 6 + "\n3\tin"),
        "\ufeff" + conllu(GARDEN.format("im/im/ADP/case/4 Garten/Garten/NOUN/obl:loc/2")).replace("\n", "\r\n"),
    ],
    ("de", "(brennen V Pres :subj x=(Buch N Def :relcl (fehlen V Pres :subj x)))"): [
        conllu(BOOK.format("acl:relcl")),
        conllu(BOOK.format("acl")),
    ],
    ("fr", "(voir V Impf :subj (pro P 3 Fem) :obj (pro P 3 Masc Plur))"): [
        conllu(SEES.format("lui", "eux", "obj", "/Mood=Ind|Tense=Imp|VerbForm=Fin")),
        conllu(SEES.format("il", "le", "obj:odd", "")),
    ],
}


@pytest.mark.parametrize(
    ("key", "text"),
    [(key, text) for key, texts in VARIANTS.items() for text in texts],
    ids=lambda one: one[1][:24] if isinstance(one, tuple) else "",
)
def test_conventions_give_one_form(tmp_path, key, text):
    (row,) = analysed(tmp_path, key[0], text).table.to_pylist()
    assert shape(row) == shape(form(*key))


# Trees as parsers and treebanks get them wrong, each with its sentence.
MISPARSED = {
    "Der Wert wird verwendet.": "Der/der/DET/det/2 Wert/Wert/NOUN/nsubj/3 wird/werden/VERB/root/0 "
    "verwendet/verwenden/VERB/ccomp/3/VerbForm=Fin",
    "Wir kommen wieder.": "Wir/wir/PRON/nsubj/2 kommen/kommen/VERB/root/0 wieder/wieder/ADV/mark/2",
    "Der Beifall blieb mager.": "Der/der/DET/dep/2 Beifall/Beifall/NOUN/nsubj/3 blieb/bleiben/VERB/root/0 "
    "mager/mager/ADJ/xcomp/3",
    "Die Gründerkrise endete.": "Die/der/DET/det/2 Gründerkrise/Gründerkris/NOUN/nsubj/3 endete/enden/VERB/root/0",
    "Ein paar Leute warten.": "Ein/ein/DET/det/3 paar/paar/ADJ/nmod/3 Leute/Leute/NOUN/nsubj/4/Number=Plur "
    "warten/warten/VERB/root/0",
    "Er kommt leider nicht.": "Er/er/PRON/nsubj/2 kommt/kommen/VERB/root/0 leider/leider/ADV/advmod/2 "
    "nicht/nicht/PART/advmod/3",
    "Er ist tätig.": "Er/er/PRON/nsubj/3 ist/sein/AUX/aux/3 tätig/tätig/VERB/root/0",
    "Deshalb schützt eine Impfung.": "Deshalb/deshalb/ADV/advmod/2 schützt/schützen/VERB/root/0 eine/ein/DET/det/4 "
    "Impfung/Impfung/NOUN/obj/2",
    "Die Angst, die die Banden verbreiteten.": "Die/der/DET/det/2 Angst/Angst/NOUN/root/0 ,/,/PUNCT/punct/7 "
    "die/der/PRON/nsubj/7 die/der/DET/det/6 Banden/Bande/NOUN/obj/7 verbreiteten/verbreiten/VERB/acl:relcl/2",
    "Er wartet ca. 4 Tage.": "Er/er/PRON/nsubj/2 wartet/warten/VERB/root/0 ca/ca/ADV/advmod/5 ././PUNCT/punct/3 "
    "4/4/NUM/nummod/6 Tage/Tag/NOUN/obl/2/Number=Plur",
    "Er nimmt den anderen.": "Er/er/PRON/nsubj/2 nimmt/nehmen/VERB/root/0 den/der/DET/det/4 "
    "anderen/anderen/NOUN/obj/2/Number=Plur",
    "Kopieren: Öffnet die Ablage.": "Kopieren/Kopieren/NOUN/nsubj/3 :/:/PUNCT/punct/1 Öffnet/öffnen/VERB/root/0 "
    "die/der/DET/det/5 Ablage/Ablage/NOUN/obj/3",
    "Er kommt und Anna geht.": "Er/er/PRON/nsubj/2 kommt/kommen/VERB/root/0 und/und/CCONJ/cc/4 "
    "Anna/Anna/PROPN/conj/2 geht/gehen/VERB/conj/2",
    "Er wohnt östlich der Stadt.": "Er/er/PRON/nsubj/2 wohnt/wohnen/VERB/root/0 östlich/östlich/ADJ/advmod/2 "
    "der/der/DET/det/5 Stadt/Stadt/NOUN/appos/3/Case=Gen",
    "Er kennt Klosterschwestern.": "Er/er/PRON/nsubj/2 kennt/kennen/VERB/root/0 "
    "Klosterschwestern/Klosterbruder/NOUN/obj/2/Number=Plur",
    "Wir können Text hinzufügen.": "Wir/wir/PRON/nsubj/4 können/können/AUX/aux/4 Text/Text/NOUN/obj/4 "
    "hinzufügen/hinzufügen/VERB/root/0/VerbForm=Inf",
    "Er kommt, um Text hochzuladen.": "Er/er/PRON/nsubj/2 kommt/kommen/VERB/root/0 ,/,/PUNCT/punct/6 "
    "um/um/SCONJ/mark/6 Text/Text/NOUN/obj/6 hochzuladen/hochzuladen/VERB/advcl/2/VerbForm=Inf",
    "Er hilft einer Frau.": "Er/er/PRON/nsubj/2 hilft/helfen/VERB/root/0 einer/ein/DET/det/4 "
    "Frau/Frau/NOUN/obl:arg/2/Case=Gen",
    "Er beginnt, Text hinzuzufügen.": "Er/er/PRON/nsubj/2 beginnt/beginnen/VERB/root/0 ,/,/PUNCT/punct/5 "
    "Text/Text/NOUN/obj/5 hinzuzufügen/hinzuzufügen/VERB/xcomp/2/VerbForm=Inf",
    "Er lässt Text hinzufügen.": "Er/er/PRON/nsubj/2 lässt/lassen/VERB/root/0 Text/Text/NOUN/obj/4 "
    "hinzufügen/hinzufügen/VERB/xcomp/2/VerbForm=Inf",
}
MISPARSED_FRENCH = {
    "Il ne put pas venir.": "Il/il/PRON/nsubj/3 ne/ne/ADV/advmod/3 put/pouvoir/VERB/root/0 venir/venir/VERB/xcomp/3",
    "C'est à Paris que Paul voit Anne.": "C'/ce/PRON/expl:subj/4 est/être/AUX/cop/4 à/à/ADP/case/4 "
    "Paris/Paris/PROPN/root/0 que/que/SCONJ/mark/7 Paul/Paul/PROPN/nsubj/7 voit/voir/VERB/advcl:cleft/4 "
    "Anne/Anne/PROPN/obj/7",
    "Il sait combien de fois Paul vient.": "Il/il/PRON/nsubj/2 sait/savoir/VERB/root/0 combien/combien/ADV/advmod/7 "
    "de/de/ADP/case/5 fois/fois/NOUN/obl/7/Number=Plur Paul/Paul/PROPN/nsubj/7 vient/venir/VERB/ccomp/2",
    "Un vin rouge et sec.": "Un/un/DET/det/2 vin/vin/NOUN/root/0 rouge/rouge/ADJ/amod/2 et/et/CCONJ/cc/5 "
    "sec/sec/ADJ/amod/2",
    "Il voit Paul, Anne, etc.": "Il/il/PRON/nsubj/2 voit/voir/VERB/root/0 Paul/Paul/PROPN/obj/2 ,/,/PUNCT/punct/5 "
    "Anne/Anne/PROPN/conj/3 ,/,/PUNCT/punct/7 etc/etc/ADV/advmod/2",
    "Il dort – voir le tableau.": "Il/il/PRON/nsubj/2 dort/dormir/VERB/root/0 –/–/PUNCT/punct/4 "
    "voir/voir/VERB/parataxis/2 le/le/DET/det/6 tableau/tableau/NOUN/obj/4",
    "Il attend plus d'une heure.": "Il/il/PRON/nsubj/2 attend/attendre/VERB/root/0 plus/plus/ADV/advmod/5 "
    "d'/de/ADP/fixed/3 une/un/DET/det/6 heure/heure/NOUN/obj/2",
    "Il voit Paul ainsi que Marc.": "Il/il/PRON/nsubj/2 voit/voir/VERB/root/0 Paul/Paul/PROPN/obj/2 "
    "ainsi/ainsi/ADV/cc/6 qu'/que/SCONJ/fixed/4 Marc/Marc/PROPN/conj/3",
}


@pytest.mark.parametrize("sentence", MISPARSED | MISPARSED_FRENCH)
def test_a_misparsed_tree_still_gives_its_sentence(tmp_path, sentence):
    lang, tree = ("de", MISPARSED[sentence]) if sentence in MISPARSED else ("fr", MISPARSED_FRENCH[sentence])
    table = analysed(tmp_path, lang, conllu(tree + " ././PUNCT/punct/1")).table
    assert linked.run(table, BUNDLES[lang].voice(), None)["sentence"].to_pylist() == [sentence]


def test_skipped_sentences_are_counted_by_reason(tmp_path):
    cycle = conllu("a/a/NOUN/dep/2 b/b/NOUN/dep/1")
    found = analysed(tmp_path, "de", "\n".join([FUSED, cycle, "not a treebank\n", conllu("././PUNCT/root/0")]))
    assert (len(found.table), found.skipped) == (1, {"not a tree": 1, "not CoNLL-U": 1, "no words": 1})


def test_the_command_writes_forms_with_their_references(tmp_path):
    assert (
        "0 sentences skipped" in amalgam("analyze", TREEBANK, "--lang", "fr", "--output", tmp_path / "a.arrow").stdout
    )
    table = pa.ipc.open_file(tmp_path / "a.arrow").read_all()
    assert table.column_names == ["id", "lang", "root", "nodes", "edges", "reference"]
    assert f"# sent_id = 1\n# text = {table['reference'][0]}\n" in TREEBANK.read_text(encoding="utf-8")
    assert (
        "absent.conllu"
        in amalgam("analyze", "absent.conllu", "--lang", "fr", "--output", tmp_path / "b", status=2).stderr
    )


def test_the_oracle_says_what_the_treebank_said():
    table = analyze([TREEBANK], "fr", BUNDLES["fr"].lexicon).table
    assert linked.run(table, BUNDLES["fr"].voice(), None)["sentence"].to_pylist() == table["reference"].to_pylist()


def test_a_clause_is_extraposed_only_across_other_words(tmp_path):
    moved = "A/a/DET/det/2 man/man/NOUN/nsubj/3 came/come/VERB/root/0 who/who/PRON/nsubj/5 sang/sing/VERB/acl:relcl/2"
    stays = (
        "A/a/DET/det/2 man/man/NOUN/nsubj/6 here/here/ADV/advmod/2 who/who/PRON/nsubj/5 "
        "sang/sing/VERB/acl:relcl/2 came/come/VERB/root/0"
    )
    (tmp_path / "en.conllu").write_text("\n".join(map(conllu, (moved, stays, stays, stays))))
    assert profile(tmp_path / "en.conllu", print)["relative"] == {"clauses": 4, "extraposed": 25}
    amalgam("profile", tmp_path / "en.conllu", "--json", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text())[str(tmp_path / "en.conllu")]["complement"]["clauses"] == 0


@needs_corpora
@pytest.mark.parametrize(("lang", "models", "oracle"), [("de", 65, 85), ("fr", 78, 91)])
def test_quality_on_gold_trees_does_not_fall(lang, models, oracle):
    found = analyze([CORPORA / lang / "gsd.dev.conllu.gz"], lang, BUNDLES[lang].lexicon)
    scorer, voice = Scorer(found.table["reference"].to_pylist()), BUNDLES[lang].voice()
    assert found.skipped.total() < 0.005 * len(found.table)
    assert scorer.bleu(linked.run(found.table, voice)["sentence"].to_pylist()) > models
    assert scorer.bleu(linked.run(found.table, voice, None)["sentence"].to_pylist()) > oracle
