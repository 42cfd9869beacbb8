"""Trees of lemmas and features, with no word forms and no order, as transfer systems emit them."""

import gzip
import random

import pyarrow as pa
import pyarrow.dataset as ds
import pytest

from models_onnx.runtime.bundle import voices
from models_onnx.training import linked
from models_onnx.treebank.analyzer import analyze
from models_onnx.treebank.rows import analysed, tree_batch
from pipeline.engine import Engine
from pipeline.errors import AmalgamError
from tests.helpers import TREEBANK, amalgam, run_here
from tests.test_analyzer import BUNDLES, conllu, shape
from workers.inputs import Reader, readable_sources

VOICES = voices(BUNDLES, {})
ORDERED = ("conj", "flat", "fixed", "compound", "appos", "parataxis", "punct")


def lemma_tree(text, seed=0):
    """The tree without its forms, and with only the order that means something."""
    rng, words = random.Random(seed), [line.split("\t") for line in text.splitlines() if line.split("\t")[0].isdigit()]

    def phrase(head):
        items = [word for word in words if word is head or word[6] == head[0]]
        kept = [word for word in items if word is head or (word[7].startswith(ORDERED) and "prt" not in word[7])]
        for word in [word for word in items if word not in kept]:
            kept.insert(rng.randint(0, len(kept)), word)
        return [word for item in kept for word in ([head] if item is head else phrase(item))]

    order = phrase(next(word for word in words if word[6] == "0"))
    ids = {word[0]: str(at) for at, word in enumerate(order, 1)} | {"0": "0"}
    return "".join(f"{ids[w[0]]}\t_\t{w[2]}\t{w[3]}\t_\t{w[5]}\t{ids[w[6]]}\t{w[7]}\t_\t_\n" for w in order)


def tree(words):
    """From "lemma/UPOS/label/head[/features]" for each word."""
    return conllu(" ".join(f"_/{word}" for word in words.split()))


def forms(lang, *texts):
    return analysed(pa.table(tree_batch(list(texts))), VOICES, lang)


def sentences(lang, *texts):
    return [row["sentence"] or row["error"] for row in Engine(VOICES).realize(forms(lang, *texts)).to_pylist()]


FIN = "Mood=Ind|Tense=Pres|VerbForm=Fin"
MISSING = tree(f"fehlen/VERB/root/0/{FIN} Datei/NOUN/nsubj/1 der/DET/det/2 ./PUNCT/punct/1")
TREES = {
    ("de", "Die Datei fehlt."): [
        MISSING,
        tree("Datei/NOUN/nsubj/2/Definite=Def fehlen/VERB/root/0"),
    ],
    ("de", "Die Dateien sind nicht gelöscht worden."): [
        tree(
            "löschen/VERB/root/0/VerbForm=Part Datei/NOUN/nsubj:pass/1/Number=Plur der/DET/det/2 "
            f"sein/AUX/aux/1/{FIN} werden/AUX/aux:pass/1/VerbForm=Part nicht/PART/advmod/1/Polarity=Neg"
        ),
        tree(
            "löschen/VERB/root/0/Aspect=Perf|Polarity=Neg|Tense=Pres|Voice=Pass "
            "Datei/NOUN/nsubj:pass/1/Definite=Def|Number=Plur"
        ),
    ],
    ("de", "Sie würde ins Kino gehen."): [
        tree(
            "gehen/VERB/root/0/VerbForm=Inf werden/AUX/aux/1/Mood=Sub|Tense=Past|VerbForm=Fin "
            "sie/PRON/nsubj/1/Gender=Fem|Number=Sing|Person=3 Kino/NOUN/obl/1/Case=Acc in/ADP/case/4 der/DET/det/4"
        )
    ],
    ("de", "Ich kenne die Frau, deren Tochter singt."): [
        tree(
            f"kennen/VERB/root/0/{FIN} ich/PRON/nsubj/1 Frau/NOUN/obj/1 der/DET/det/3 singen/VERB/acl:relcl/3/{FIN} "
            "Tochter/NOUN/nsubj/5 der/PRON/nmod/6/Case=Gen|PronType=Rel"
        )
    ],
    ("de", "Er versucht, den Text anzuzeigen."): [
        tree("versuchen/VERB/root/0 er/PRON/nsubj/1 anzeigen/VERB/xcomp/1 Text/NOUN/obj/3/Definite=Def")
    ],
    ("de", "Kommst du?"): [
        tree("kommen/VERB/root/0 du/PRON/nsubj/1 ?/PUNCT/punct/1"),
        tree("kommen/VERB/root/0/Force=Int du/PRON/nsubj/1"),
    ],
    ("fr", "Nous avons lu vos lettres."): [
        tree(
            f"lire/VERB/root/0/VerbForm=Part avoir/AUX/aux:tense/1/{FIN} il/PRON/nsubj/1/Number=Plur|Person=1 "
            "lettre/NOUN/obj/1/Number=Plur son/DET/det/4/Number[psor]=Plur|Person[psor]=2|Poss=Yes"
        ),
        tree("lire/VERB/root/0/Aspect=Perf|Tense=Pres nous/PRON/nsubj/1 lettre/NOUN/obj/1/Number=Plur votre/DET/det/3"),
    ],
    ("fr", "Elle vient de partir."): [
        tree(f"venir/VERB/root/0/{FIN} lui/PRON/nsubj/1/Gender=Fem partir/VERB/xcomp/1/VerbForm=Inf de/ADP/mark/3")
    ],
    ("fr", "Il lit et affiche le fichier."): [
        tree(
            f"lire/VERB/root/0/{FIN} il/PRON/nsubj/1 fichier/NOUN/obj/1/Definite=Def et/CCONJ/cc/5 "
            f"afficher/VERB/conj/1/{FIN}"
        )
    ],
}


@pytest.mark.parametrize(("key", "text"), [(key, text) for key, texts in TREES.items() for text in texts])
def test_a_lemma_tree_gives_its_sentence_in_any_order(key, text):
    lang, sentence = key
    assert sentences(lang, *(lemma_tree(text, seed) for seed in range(5))) == [sentence] * 5


def test_order_that_means_nothing_changes_no_form():
    blocks = TREEBANK.read_text(encoding="utf-8").strip().split("\n\n")
    first, second = (forms("fr", *(lemma_tree(block, seed) for block in blocks)).to_pylist() for seed in (0, 1))
    assert list(map(shape, first)) == list(map(shape, second))


# Constructions as the UD guidelines, and treebanks other than GSD, have them.
WRITTEN = [
    (
        "de",
        "Er besucht New York.",
        f"Er/er/PRON/nsubj/2 besucht/besuchen/VERB/root/0/{FIN} {name} York/York/PROPN/obj/2",
    )
    for name in (
        "New/New/PROPN/amod/4",
        "New/New/ADJ/amod/4/Foreign=Yes",
        "New/New/PROPN/compound/4",
        "New/New/ADJ/amod/4",
    )
]
WRITTEN += [
    ("de", "Er kommt am 12. Oktober.", f"Er/er/PRON/nsubj/2 kommt/kommen/VERB/root/0/{FIN} {date}")
    for date in (
        "an/an/ADP/case/5 dem/der/DET/det/5 12./12./ADJ/obl/2 Oktober/Oktober/NOUN/obl:tmod/5",
        "an/an/ADP/case/5 dem/der/DET/det/5 12./12./ADJ/nmod/6 Oktober/Oktober/NOUN/obl/2",
        "an/an/ADP/case/5 dem/der/DET/det/5 12/12/NUM/obl/2 ././PUNCT/punct/5 Oktober/Oktober/PROPN/nmod/5",
    )
]
WRITTEN += [
    ("de", "Er baut Streifen- und Überwachungsboote.", f"Er/er/PRON/nsubj/2 baut/bauen/VERB/root/0/{FIN} {boats}")
    for boats in (
        "Streifen-/Streifen-/NOUN/obj/2 und/und/CCONJ/cc/5 Überwachungsboote/Überwachungsboot/NOUN/conj/3/Number=Plur",
        "Streifen/Streifen/NOUN/obj/2 -/-/PUNCT/punct/3 und/und/CCONJ/cc/6 "
        "Überwachungsboote/Überwachungsboot/NOUN/conj/3/Number=Plur",
        "Streifen/Streifen/NOUN/compound/6 -/-/PUNCT/punct/3 und/und/CCONJ/cc/6 "
        "Überwachungsboote/Überwachungsboot/NOUN/obj/2/Number=Plur",
    )
]
WRITTEN += [
    (
        "de",
        "Er wartet ca. 4 Tage.",
        f"Er/er/PRON/nsubj/2 wartet/warten/VERB/root/0/{FIN} ca/ca/ADV/advmod/5 ././PUNCT/punct/3 4/4/NUM/nummod/6 "
        "Tage/Tag/NOUN/obl/2/Number=Plur",
    ),
    (
        "de",
        "Er kennt sowohl Anna als auch Paul.",
        f"Er/er/PRON/nsubj/2 kennt/kennen/VERB/root/0/{FIN} sowohl/sowohl/CCONJ/cc/4 Anna/Anna/PROPN/obj/2 "
        "als/als/CCONJ/cc/7 auch/auch/ADV/advmod/7 Paul/Paul/PROPN/conj/4",
    ),
]
WRITTEN += [
    ("fr", "Il voit plus de 6000 personnes.", f"Il/il/PRON/nsubj/2 voit/voir/VERB/root/0/{FIN} {people}/Number=Plur")
    for people in (
        "plus/plus/ADV/advmod/5 de/de/ADP/fixed/3 6000/6000/NUM/nummod/6 personnes/personne/NOUN/obj/2",
        "plus/plus/ADV/advmod/5 de/de/ADP/case/5 6000/6000/NUM/nummod/6 personnes/personne/NOUN/obj/2",
        "plus/plus/ADV/advmod/6 de/de/ADP/case/6 6000/6000/NUM/nummod/6 personnes/personne/NOUN/obj/2",
        "plus/plus/ADV/obj/2 de/de/ADP/case/6 6000/6000/NUM/nummod/6 personnes/personne/NOUN/obl/3",
    )
]
WRITTEN += [
    (
        "fr",
        "Il ne peut que secouer la tête.",
        f"Il/il/PRON/nsubj/{head} ne/ne/ADV/advmod/{head} peut/pouvoir/{modal}/{FIN} que/que/{que} "
        f"secouer/secouer/VERB/{verb}/VerbForm=Inf la/le/DET/det/7 tête/tête/NOUN/obj/5",
    )
    for head, modal, que, verb in (
        (3, "VERB/root/0", "ADV/advmod/3", "xcomp/3"),
        (3, "VERB/root/0", "ADV/advmod/5", "xcomp/3"),
        (3, "VERB/root/0", "SCONJ/mark/5", "xcomp/3"),
        (5, "AUX/aux/5", "ADV/advmod/5", "root/0"),
    )
]


@pytest.mark.parametrize("prepare", [str, lemma_tree], ids=["written", "lemmas"])
@pytest.mark.parametrize(("lang", "sentence", "words"), WRITTEN)
def test_other_conventions(lang, sentence, words, prepare):
    root = next(at for at, word in enumerate(words.split(), 1) if "/root/" in word)
    assert sentences(lang, prepare(conllu(f"{words} ././PUNCT/punct/{root}"))) == [sentence]


NAMES = {
    ("fr", "Il voit Jean du Bellay.", "du"): f"Il/il/PRON/nsubj/2 voit/voir/VERB/root/0/{FIN} Jean/Jean/PROPN/obj/2 "
    "de/de/ADP/case/6 le/le/DET/det/6 Bellay/Bellay/PROPN/flat:name/3",
    ("de", "Er kennt Freiburg im Breisgau.", "im"): f"Er/er/PRON/nsubj/2 kennt/kennen/VERB/root/0/{FIN} "
    "Freiburg/Freiburg/PROPN/obj/2 in/in/ADP/flat/3 dem/der/DET/flat/3/Case=Dat|Gender=Masc "
    "Breisgau/Breisgau/PROPN/flat/3",
}


@pytest.mark.parametrize("prepare", [str, lemma_tree], ids=["written", "lemmas"])
@pytest.mark.parametrize("key", NAMES)
def test_a_name_keeps_its_contraction(key, prepare):
    lang, sentence, fused = key
    text = conllu(NAMES[key] + " ././PUNCT/punct/2").replace("\n4\t", f"\n4-5\t{fused}" + "\t_" * 8 + "\n4\t")
    assert sentences(lang, prepare(text)) == [sentence]


def test_each_sentence_is_told_apart_and_nothing_is_learned_from_a_lemma_tree(tmp_path):
    written = conllu("Es/es/PRON/nsubj/2 regnet/regnen/VERB/root/0 ././PUNCT/punct/2")
    (path := tmp_path / "a.conllu").write_text(f"{MISSING}\n{written}")
    both = analyze([path], "de", BUNDLES["de"].lexicon, lemma_trees=True).table
    assert linked.run(both, VOICES("de"))["sentence"].to_pylist() == ["Die Datei fehlt.", "Es regnet."]
    assert analyze([path], "de", BUNDLES["de"].lexicon).skipped == {"no word forms": 1}
    path.write_text(MISSING)
    with pytest.raises(AmalgamError, match="no word forms"):
        analyze([path], "de", BUNDLES["de"].lexicon)


@pytest.mark.parametrize("lang", BUNDLES)
def test_no_tree_makes_the_analyser_fail(lang):
    """Real words under random heads and labels."""
    rng = random.Random(0)
    trees = [text for (code, _), texts in TREES.items() if code == lang for text in texts]
    trees += [conllu(words) for code, _, words in WRITTEN if code == lang]
    words = [line.split("\t") for text in trees for line in text.splitlines()]
    texts = []
    for _ in range(1500):
        lines = [[str(at + 1), *rng.choice(words)[1:]] for at in range(rng.randint(1, 8))]
        order, is_written = rng.sample(lines, len(lines)), rng.random() < 0.5
        for at, line in enumerate(order):
            line[1] = line[2] if is_written else "_"
            line[6] = rng.choice(order[:at])[0] if at else "0"
            line[7] = rng.choice(words)[7] if rng.random() < 0.3 else line[7]
        texts.append("\n".join(map("\t".join, lines)))
    faults = forms(lang, *texts)["amalgam_unreadable"].drop_null().to_pylist()
    assert [fault for fault in faults if "failed" in fault] == []


FILE = "\n".join(
    [
        f"# newdoc\n\n# sent_id = a\n{MISSING}",
        "# sent_id = b\n# lang = fr\n" + tree("dormir/VERB/root/0 chat/NOUN/nsubj/1/Definite=Def"),
        "# sent_id = cycle\n" + tree("a/NOUN/dep/2 b/NOUN/dep/1"),
        "# sent_id = spaces\n1 _ Haus NOUN\n",
        f"# sent_id = other\n# lang = xx\n{MISSING}",
        MISSING,
    ]
)


def test_realize_takes_trees_and_a_bad_one_costs_its_row(tmp_path):
    data = b"\xef\xbb\xbf" + FILE.replace("\n", "\r\n").encode() + b"\r\n1\tK\xe4se\n"
    (tmp_path / "a.conllu.gz").write_bytes(gzip.compress(data))
    amalgam(
        "realize", tmp_path / "a.conllu.gz", "--output", tmp_path / "out", "--lang", "de", "--workers", "1", status=3
    )
    rows = ds.dataset(tmp_path / "out").to_table().sort_by("source_row").to_pylist()
    assert [(row["id"], row["lang"], row["sentence"]) for row in rows if not row["error"]] == [
        ("a", "de", "Die Datei fehlt."),
        ("b", "fr", "Le chat dort."),
        ("a.conllu.gz:6", "de", "Die Datei fehlt."),
    ]
    causes = ("no word has the head 0", "ten columns", "'xx'", "not UTF-8")
    errors = [row["error"] for row in rows if row["error"]]
    assert [cause in error for cause, error in zip(causes, errors, strict=True)] == [True] * 4


def test_a_long_file_is_read_from_its_entry_points_and_another_lang_redoes_it(tmp_path):
    (path := tmp_path / "a.conllu").write_text("\n".join(f"# sent_id = ä{n}\n{MISSING}" for n in range(2003)))
    (source,) = readable_sources([str(path)])
    assert len(source.entries) == 2
    assert analysed(Reader().rows(source, 2001, 2), VOICES, "de")["id"].to_pylist() == ["ä2001", "ä2002"]
    path.write_text(MISSING)
    run_here("realize", path, "--output", tmp_path / "out", "--local", status=3)
    assert "--lang" in ds.dataset(tmp_path / "out").to_table()["error"][0].as_py()
    run_here("realize", path, "--output", tmp_path / "out", "--local", "--lang", "de")
    assert ds.dataset(tmp_path / "out").to_table()["sentence"].to_pylist() == ["Die Datei fehlt."]


def test_the_other_commands_take_trees(tmp_path):
    (good := tmp_path / "good.conllu").write_text(f"# sent_id = a\n{MISSING}")
    (mixed := tmp_path / "mixed.conllu").write_text(FILE)
    assert "6 rows, 3 errors" in run_here("validate", mixed, "--lang", "de", status=1).stdout
    assert run_here("say", good, "--lang", "de").stdout == "Die Datei fehlt.\n"
    assert run_here("say", f"# lang = de\n{MISSING}").stdout == "Die Datei fehlt.\n"
    assert "Le chat dort." in run_here("explain", mixed, "--id", "b").stdout
    run_here("convert", good, "--lang", "de", "--output", tmp_path / "a.penman")
    assert run_here("say", (tmp_path / "a.penman").read_text()).stdout == "Die Datei fehlt.\n"
