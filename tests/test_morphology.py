"""Word forms, straight from each language's morphology, with no corpus behind it. The examples are model-written."""

import pytest

from pipeline.forest.codes import Degree, Form, Gender, Mood, Number, Pos, Tense
from pipeline.grammar.word_tables import store
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology import Declension, GermanMorphology
from pipeline.lang.fr.morphology import FrenchMorphology

M, F, N = Gender.MASC, Gender.FEM, Gender.NEUT
SING, PLUR = Number.SING, Number.PLUR


@pytest.fixture(scope="module")
def de():
    return GermanMorphology(store({}), {})


@pytest.fixture(scope="module")
def fr():
    return FrenchMorphology(store({}), {})


@pytest.mark.parametrize(
    ("lemma", "gender", "genitive", "dative_plural"),
    [
        ("Hut", M, "Hutes", "Hüten"),
        ("Bank", F, "Bank", "Banken"),
        ("Mensch", M, "Menschen", "Menschen"),
        ("Testkonto", N, "Testkontos", "Testkonten"),
        ("Sturmböe", F, "Sturmböe", "Sturmböen"),
        ("Wartbarkeit", F, "Wartbarkeit", "Wartbarkeiten"),
        ("Lizenznehmer", M, "Lizenznehmers", "Lizenznehmern"),
        ("Mitarbeitende", M, "Mitarbeitenden", "Mitarbeitenden"),
        ("Euro", M, "Euro", "Euro"),
        ("kWh", F, "kWh", "kWh"),
        ("schwarzes Loch", N, "schwarzen Lochs", "schwarzen Löchern"),
        ("Tag der offenen Tür", M, "Tages der offenen Tür", "Tagen der offenen Tür"),
        ("Rad- und Wanderweg", M, "Rad- und Wanderwegs", "Rad- und Wanderwegen"),
    ],
)
def test_german_nouns(de, lemma, gender, genitive, dative_plural):
    entry = de.entry(lemma, Pos.NOUN)
    assert (entry.gender, entry.guessed) == (gender, False)
    assert de.noun(lemma, gender, SING, Case.GEN, Declension.WEAK) == genitive
    assert de.noun(lemma, gender, PLUR, Case.DAT, Declension.WEAK) == dative_plural


@pytest.mark.parametrize(("gender", "plural"), [(M, "Bände"), (N, "Bänder"), (F, "Bands")])
def test_gender_chooses_the_plural(de, gender, plural):
    assert de.noun("Band", gender, PLUR, Case.NOM, Declension.WEAK) == plural


@pytest.mark.parametrize(
    ("lemma", "gender", "dative", "genitive"),
    [
        ("Rotes Kreuz", N, "Roten Kreuz", "Roten Kreuzes"),
        ("Europäische Zentralbank", F, "Europäischen Zentralbank", "Europäischen Zentralbank"),
        ("Hohes Gericht", N, "Hohen Gericht", "Hohen Gerichts"),
        ("Kölner Dom", M, "Kölner Dom", "Kölner Domes"),
        ("Neue Zürcher Zeitung", F, "Neuen Zürcher Zeitung", "Neuen Zürcher Zeitung"),
        ("Rhein", M, "Rhein", "Rheins"),
        ("Schillerstraße", F, "Schillerstraße", "Schillerstraße"),
        ("Reiner Koch", M, "Reiner Koch", "Reiner Koch"),
        ("Frau Koch", F, "Frau Koch", "Frau Koch"),
        ("Herr Koch", M, "Herrn Koch", "Herrn Koch"),
    ],
)
def test_german_names_after_an_article(de, lemma, gender, dative, genitive):
    assert de.entry(lemma, Pos.PROPN).gender == gender
    assert de.name(lemma, Case.DAT, True, gender) == dative
    assert de.name(lemma, Case.GEN, True, gender) == genitive


@pytest.mark.parametrize(
    ("lemma", "degree", "form"),
    [
        ("hoch", Degree.NONE, "hohe"),
        ("Hoch", Degree.NONE, "Hohe"),
        ("dunkel", Degree.CMP, "dunklere"),
        ("alt", Degree.SUP, "älteste"),
        ("einziger", Degree.NONE, "einzige"),
        ("wartbar", Degree.NONE, "wartbare"),
        ("fristgerecht", Degree.NONE, "fristgerechte"),
        ("gehortet", Degree.NONE, "gehortete"),
        ("Berliner", Degree.NONE, "Berliner"),
        ("1920er", Degree.NONE, "1920er"),
        ("lila", Degree.NONE, "lila"),
    ],
)
def test_german_adjectives(de, lemma, degree, form):
    assert de.adjective(lemma, degree, F, SING, Case.NOM, Declension.WEAK) == form
    assert not de.entry(lemma, Pos.ADJ).guessed


@pytest.mark.parametrize(
    ("lemma", "third_person", "past", "participle", "imperative"),
    [
        ("nehmen", "nimmt", "nahm", "genommen", "nimm"),
        ("löschen", "löscht", "löschte", "gelöscht", "lösche"),
        ("herunterladen", "lädt herunter", "lud herunter", "heruntergeladen", "lade herunter"),
        ("aufmachen", "macht auf", "machte auf", "aufgemacht", "mach auf"),
        ("unterschreiben", "unterschreibt", "unterschrieb", "unterschrieben", "unterschreib"),
        ("erschaffen", "erschafft", "erschuf", "erschaffen", "erschaffe"),
        ("leidtun", "tut leid", "tat leid", "leidgetan", "tu leid"),
        ("Rad fahren", "fährt Rad", "fuhr Rad", "Rad gefahren", "fahr Rad"),
        # No dictionary has these.
        ("hinüberwerfen", "wirft hinüber", "warf hinüber", "hinübergeworfen", "wirf hinüber"),
        ("zersingen", "zersingt", "zersang", "zersungen", "zersing"),
        ("einblorfen", "blorft ein", "blorfte ein", "eingeblorft", "blorfe ein"),
        ("blorfeln", "blorfelt", "blorfelte", "geblorfelt", "blorfle"),
        ("blorftieren", "blorftiert", "blorftierte", "blorftiert", "blorftiere"),
        ("blatmen", "blatmet", "blatmete", "geblatmet", "blatme"),
    ],
)
def test_german_verbs(de, lemma, third_person, past, participle, imperative):
    def finite(tense, mood, person):
        return f"{de.verb(lemma, Form.FINITE_STEM, tense, mood, person)} {de.prefix(lemma)}".strip()

    assert (finite(Tense.PRES, 0, 2), finite(Tense.PAST, 0, 2)) == (third_person, past)
    assert (de.verb(lemma, Form.PAST_PARTICIPLE, 0, 0, 0), finite(0, Mood.IMP, 1)) == (participle, imperative)


def test_konjunktiv_2_stands_in_where_1_looks_like_the_indicative(de):
    forms = [de.verb("haben", Form.FINITE, Tense.PRES, Mood.SUB, person) for person in (0, 2, 5)]
    assert forms == ["hätte", "habe", "hätten"]
    assert de.verb("sein", Form.FINITE, Tense.PRES, Mood.SUB, 5) == "seien"
    assert de.verb("gehen", Form.FINITE, 0, Mood.IMP, 5) == "gehen"


@pytest.mark.parametrize(
    ("lemma", "gender", "plural"),
    [
        ("cheval", M, "chevaux"),
        ("festival", M, "festivals"),
        ("œil", M, "yeux"),
        ("actrice", F, "actrices"),
        ("porte-fenêtre", F, "portes-fenêtres"),
        ("arc-en-ciel", M, "arcs-en-ciel"),
        ("grand-mère", F, "grands-mères"),
        ("après-midi", M, "après-midi"),
        ("sous-clé", F, "sous-clés"),
        ("disque dur", M, "disques durs"),
        ("carte de crédit", F, "cartes de crédit"),
        ("matière première", F, "matières premières"),
        ("bon de commande", M, "bons de commande"),
        ("Premier ministre", M, "Premiers ministres"),
        ("Corse", M, "Corses"),
        ("Mo", M, "Mo"),
    ],
)
def test_french_nouns(fr, lemma, gender, plural):
    entry = fr.entry(lemma, Pos.NOUN)
    assert (entry.gender, fr.noun(lemma), entry.guessed) == (gender, plural, False)


@pytest.mark.parametrize(
    ("lemma", "feminine"),
    [
        ("candidat", "candidate"),
        ("directeur", "directrice"),
        ("Français", "Française"),
        ("ministre", "ministre"),
        ("tour", "tour"),
        ("secrétaire général", "secrétaire générale"),
        ("Premier ministre", "Première ministre"),
        ("vice-président", "vice-présidente"),
    ],
)
def test_french_feminines(fr, lemma, feminine):
    assert fr.noun(lemma, F, SING) == feminine


@pytest.mark.parametrize(
    ("lemma", "form"),
    [
        ("blanc", "blanches"),
        ("imparti", "imparties"),
        ("franco-allemand", "franco-allemandes"),
        ("prêt à l'emploi", "prêtes à l'emploi"),
        ("bien connu", "bien connues"),
        ("favori", "favorites"),
        ("marron", "marron"),
        ("bleu clair", "bleu clair"),
        ("XIXe", "XIXe"),
    ],
)
def test_french_adjectives(fr, lemma, form):
    assert fr.adjective(lemma, F, PLUR) == form


@pytest.mark.parametrize(
    ("lemma", "present", "future", "participle"),
    [
        ("appeler", "appelle", "appellerai", "appelée"),
        ("dissoudre", "dissous", "dissoudrai", "dissoute"),
        ("être", "suis", "serai", "été"),
        ("mettre à jour", "mets à jour", "mettrai à jour", "mise à jour"),
        ("s'asseoir", "m'assieds", "m'assiérai", "assise"),
        # No dictionary has these.
        ("rééteindre", "rééteins", "rééteindrai", "rééteinte"),
        ("blorfer", "blorfe", "blorferai", "blorfée"),
        ("blorfir", "blorfis", "blorfirai", "blorfie"),
        ("blorf", "blorf", "blorf", "blorf"),
    ],
)
def test_french_verbs(fr, lemma, present, future, participle):
    assert [fr.verb(lemma, Form.FINITE, tense, 0, 0) for tense in (Tense.PRES, Tense.FUT)] == [present, future]
    assert fr.verb(lemma, Form.PAST_PARTICIPLE, 0, 0, 1) == participle


def test_a_french_verb_of_several_words_comes_apart(fr):
    assert (fr.verb_head("mettre à jour"), fr.verb_rest("mettre à jour")) == ("mettre", "à jour")


def test_elision(fr):
    words = "homme heure hôpital habitons héroïne hypothèse humide été yeux Yves"
    assert [word for word in words.split() if not fr.elides(word)] == []
    words = "héros hasard hacker hub hashtag handicap heurte hauteur huit onze yaourt IIIe"
    assert [word for word in words.split() if fr.elides(word)] == []


@pytest.mark.parametrize(
    ("name", "gender"), [("Marie Curie", F), ("M. Roux", M), ("Jean-Marie Roux", M), ("Assemblée nationale", F)]
)
def test_a_french_name_takes_the_gender_of_its_title_or_head(fr, name, gender):
    assert fr.entry(name, Pos.PROPN).gender == gender


def test_every_guess_warns(de, fr):
    words = [(de, "Blorf", Pos.NOUN), (de, "Blorfung", Pos.NOUN), (de, "blorfig", Pos.ADJ), (de, "blorfen", Pos.VERB)]
    words += [(fr, "blorfage", Pos.NOUN), (fr, "blorf dur", Pos.NOUN), (fr, "blorfal", Pos.ADJ)]
    words += [(fr, "blorfer", Pos.VERB), (de, "umblorfen", Pos.VERB)]
    assert [lemma for morphology, lemma, pos in words if not morphology.entry(lemma, pos).guessed] == []


def test_a_guess_leaves_alone_what_is_no_ordinary_word(de, fr):
    for lemma in ("mSv2", "eucJP", "250g"):
        assert de.noun(lemma, M, PLUR, Case.DAT, Declension.WEAK) == fr.noun(lemma) == lemma
    assert fr.adjective("woff", F, PLUR) == "woff"
