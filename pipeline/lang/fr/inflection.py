"""Stages 6 and 8 for French: determiner and relative forms, then agreement and word forms."""

from collections.abc import Callable

import numpy as np

from pipeline.forest.codes import Form, Gender, Kind, Label, Mask, Nodes, Number, Pos, Rel, Slot, among
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology import FrenchMorphology, cell
from pipeline.lang.fr.sandhi import join_words
from pipeline.stages.flesh_out import understood_subjects


def choose_forms(work: Work) -> None:
    f = work.forest
    words_in_order = np.append(f.in_order(), 0)
    before = words_in_order[f.at - 1]
    # "dépend de facteurs", "beaucoup d'eau"
    vague = (f.kind == Kind.ARTICLE) & (
        f.lemma_in(["du", "de"]) | f.lemma_in(["un"]) & (f.number[f.parent] == Number.PLUR)
    )
    vague &= ~f.silent
    ends_in_de = (f.kind[before] == Kind.PREPOSITION) & (f.sentence[before] == f.sentence)
    ends_in_de[vague] &= f.strings.apply(lambda word: word.split()[-1:] == ["de"], f.lemma[before[vague]], dtype=bool)
    f.fused[vague & ends_in_de] = True
    # "de grandes fenêtres"
    reduced = work.decide(
        "determiner_form",
        vague & ~f.fused & f.lemma_in(["un"]) & (f.slot[f.next] == Slot.BEFORE) & (f.next != f.parent),
        [
            (f.lemma_in(words.AFTER_PLAIN_DE)[f.next], "de"),
            (f.category[f.next] == Pos.ADJ, "de|des"),
            (True, "des"),
        ],
    )["de"]
    f.lemma[reduced] = f.strings.id("de")

    relative = (f.kind == Kind.RELATIVE) & f.lemma_in(["rel"])
    is_vague = f.lemma_in(words.VAGUE_ANTECEDENTS)[f.referent] | (f.category[f.referent] == Pos.VERB)
    forms = work.decide(
        "relative_form",
        relative & (f.preposition > 0),
        [(is_vague, "quoi"), (f.lemma_in(["parmi", "entre", "dans"])[f.preposition], "lequel"), (True, "lequel|qui")],
    )
    f.lemma[relative] = np.where(f.role[relative] == Rel.SUBJ, f.strings.id("qui"), f.strings.id("que"))
    for word, nodes in forms.items():
        f.lemma[nodes] = f.strings.id(word)
    # "Il pleut, ce qui est rare."
    on_clause = f.select((f.kind == Kind.RELATIVE) & (f.category[f.referent] == Pos.VERB) & (f.preposition == 0))
    f.lemma[on_clause] = f.strings.rewrite(lambda word: "ce " + word, f.lemma[on_clause])
    # "Que veux-tu ?", "À quoi penses-tu ?"
    what = f.asks & f.lemma_in(["que", "quoi"]) & (f.slot == Slot.WH)
    f.lemma[what] = np.where(f.preposition[what] > 0, f.strings.id("quoi"), f.strings.id("que"))
    f.lemma[what & (f.role == Rel.SUBJ) & (f.label[f.parent] == Label.MAINCL)] = f.strings.id("qu'est-ce qui")
    embedded = what & (f.label[f.parent] == Label.COMPCL) & (f.preposition == 0)
    f.lemma[embedded] = np.where(f.role[embedded] == Rel.SUBJ, f.strings.id("ce qui"), f.strings.id("ce que"))

    # "lorsqu'il pleut et qu'il vente"
    first = f.introducer[f.first_conjunct[f.parent[f.parent]]]
    repeated = (f.kind == Kind.SUBORDINATOR) & (f.op[f.parent] > 1) & f.finite[f.parent] & (f.lemma == f.lemma[first])
    f.lemma[repeated & (f.role[f.parent] == Rel.ADVCL) & ~f.lemma_in(["si"])] = f.strings.id("que")


def _controllers(f: Forest) -> Nodes:
    """For each word, the noun phrase whose gender and number it shows."""
    itself, governor, subject = np.arange(f.size), f.governor, understood_subjects(f)
    on_verb = f.is_clause[governor]
    depicts_object = (f.role == Rel.PRED) & (f.object[governor] > 0)  # "rend la page visible"
    target = np.select(
        [f.nominal, depicts_object, on_verb, f.conjuncts[governor] > 0],
        [
            itself,
            f.object[governor],
            subject[governor],
            np.where(f.slot < Slot.HEAD, f.first_conjunct[governor], governor),
        ],
        governor,
    )
    target[f.is_clause] = subject[f.is_clause]
    target = f.nearest(f.nominal, np.where(f.nominal[target] | (target < itself), target, 0))
    return target


def _participle_controllers(f: Forest, controllers: Nodes) -> Nodes:
    """ "elles sont venues", "les pages qu'il a lues", "elle s'est lavée"; but "elle s'est lavé les mains"."""
    direct = f.object * f.nominal[f.object]
    earlier_object = direct * (f.at[direct] < f.at)
    with_subject = f.passive | f.perfect_with_be & ~(
        f.reflexive & ((f.object > 0) | f.lemma_in(words.DATIVE_REFLEXIVES))
    )
    causative = f.lemma_in(["faire"]) & f.has_child(f.role == Rel.COMP)
    return np.where(with_subject, controllers, earlier_object * ~f.lemma_in(["en"])[direct]) * ~causative


def _personal(_: str, person: int, gender: int, number: int, column: int, reflexive: int) -> str:
    if reflexive and person not in (1, 2):
        return "soi" if column == 3 else "se"
    key = f"{person or 3}{'pl' if number == Number.PLUR else 'sg'}"
    return words.PERSONAL[key + " feminine" * (key[0] == "3" and gender == Gender.FEM)][column]


def _closed_class(lemma: str, gender: int, number: int) -> str:
    return words.PARADIGMS.get(lemma, [lemma] * 4)[cell(gender, number)]


def _article(lemma: str, gender: int, number: int) -> str:
    return words.ARTICLES.get(lemma, [lemma] * 4)[cell(gender, number)]


def _is_ordinal(lemma: str) -> bool:
    return lemma.endswith("ième") or lemma in ("premier", "second")


def inflect(work: Work) -> None:
    f, morphology = work.forest, work.morphology
    controllers = _controllers(f)
    spoken = ~f.silent
    agrees = spoken & ~f.nominal & (f.label == Label.AP)
    f.copy(f.select(agrees), controllers[agrees], "gender", "number")
    # "les deuxième et troisième couplets": each is one couplet
    ranks = f.select(agrees & (f.rel == Rel.OP) & (f.pos == Pos.ADJ))
    f.number[ranks[f.strings.apply(_is_ordinal, f.lemma[ranks], dtype=bool)]] = Number.SING

    def rewrite(nodes: Mask, form: Callable[..., str], *codes: np.ndarray) -> None:
        f.text[nodes] = f.strings.rewrite(form, f.lemma[nodes], *(code[nodes] for code in codes))

    rewrite(spoken & (f.pos == Pos.NOUN) & (f.number == Number.PLUR), morphology.noun)
    rewrite(spoken & (f.pos == Pos.ADJ) & (f.label != Label.ADVP), morphology.adjective, f.gender, f.number)
    # "toute contente", but "tout étonnée"
    wholly = spoken & f.lemma_in(["tout"]) & (f.pos == Pos.ADV) & agrees[f.parent] & (f.gender[f.parent] == Gender.FEM)
    wholly[wholly] = ~f.strings.apply(morphology.elides, f.lemma[f.parent[wholly]], dtype=bool)
    rewrite(wholly, _closed_class, f.gender[f.parent], f.number[f.parent])
    articles = spoken & (f.pos == Pos.DET) & (f.kind > Kind.ECHO)
    rewrite(articles, _article, f.gender[f.parent], f.number[f.parent])
    closed = spoken & among(f.pos, Pos.PRON, Pos.DET, Pos.NUM) & ~articles & f.lemma_in(words.PARADIGMS)
    rewrite(closed, _closed_class, f.gender, f.number * ~(f.lemma_in(["un"]) & ~f.nominal | (f.pos == Pos.NUM)))

    # Columns of words.PERSONAL. "Donne-moi" takes the strong form.
    owned = np.where(f.number[f.parent] == Number.PLUR, 2, f.gender[f.parent] == Gender.FEM)
    last_enclitic = (f.slot == Slot.ENCLITIC) & (f.person < 3) & (f.slot[f.next] != Slot.ENCLITIC)
    column = np.select(
        [f.possessive, ~f.clitic, f.role == Rel.SUBJ, last_enclitic, f.role == Rel.IOBJ], [4 + owned, 3, 0, 3, 2], 1
    )
    number = np.where(f.polite, Number.PLUR, f.number)
    rewrite(spoken & f.is_personal, _personal, f.person, f.gender, number, column, f.reflexive)
    _inflect_verbs(f, morphology, controllers)
    join_words(f, morphology)


def _inflect_verbs(f: Forest, morphology: FrenchMorphology, controllers: Nodes) -> None:
    verbs = f.select((f.pos == Pos.VERB) & ~f.silent)
    form = f.form[verbs]
    finite = form == Form.FINITE
    person = np.maximum(f.person[verbs] - 1, 0) + 3 * ((f.number[verbs] == Number.PLUR) | f.polite[verbs])
    agreed = _participle_controllers(f, controllers)[verbs] * (form == Form.PAST_PARTICIPLE) * (f.link[verbs] == 0)
    agreement = (f.gender[agreed] == Gender.FEM) + 2 * (f.number[agreed] == Number.PLUR)
    codes = (form, f.tense[verbs] * finite, f.mood[verbs] * finite, np.where(finite, person, agreement))
    f.text[verbs] = f.strings.rewrite(morphology.verb, f.lemma[verbs], *codes)
