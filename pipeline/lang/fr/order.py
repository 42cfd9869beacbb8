"""French word order and commas: the clitic cluster, the verbs, and what stands around them."""

import numpy as np

from pipeline.forest.codes import PERFECT_LINK, Degree, Form, Kind, Label, Mask, Mood, Nodes, Pos, Rel, Slot, among
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work
from pipeline.lang.fr import words
from pipeline.stages.ordering import around_a_word, choose_sides, unplaced, weigh_fronting

_OUTERMOST = 1 << 12  # above the link of any modal


def extract_dont(work: Work) -> None:
    """ "le fichier dont je connais le nom": "dont" leaves its noun behind."""
    f = work.forest
    dont = f.select((f.kind == Kind.RELATIVE) & f.lemma_in(["dont"]) & ~f.is_clause[f.parent])
    f.reattach(dont, f.governor[f.parent[dont]])


def place(work: Work) -> None:
    f = work.forest
    _place_verbs(f)
    _place_clitics(f)
    _place_negations(f)
    clause = f.parent
    in_clause = f.is_clause[clause]
    subject = unplaced(f) & in_clause & (f.role == Rel.SUBJ)
    f.slot[subject] = np.where(f.inverted | (f.expletive[clause] > 0) | ~f.finite[clause], Slot.AFTER, Slot.SUBJECT)[
        subject
    ]
    f.slot[subject & f.participle[clause]] = Slot.SUBJECT
    f.slot[f.kind == Kind.CORRELATE] = Slot.EARLY
    opens = unplaced(f) & in_clause & (f.pos == Pos.CCONJ) & (f.conjuncts == 0) & (f.role == Rel.MOD)
    f.slot[opens] = Slot.OUTER
    # "Il ne lit ni n'écrit."
    first_of_several = f.finite & f.negated & (f.op == 1) & (f.conjuncts[f.parent] > 1)
    f.delete((f.kind == Kind.CONJUNCTION) & f.lemma_in(["ni"]) & first_of_several[clause])
    _front(work)

    adverb = (f.role == Rel.MOD) | f.lemma_in(["tout", "rien"])
    focuses = (f.role == Rel.MOD) & f.lemma_in(words.FOCUS_ADVERBS)
    is_verb = (f.category == Pos.VERB) & ~f.participle[f.first_conjunct]
    has_inside = (f.chain > 0) | f.has_child(f.slot == Slot.INNER)
    lone_participle = f.participle[clause] & (f.chain[clause] == 0)
    on_noun = f.nominal[clause] & (f.conjuncts[clause] == 0)
    plain_adjective = (f.role == Rel.MOD) & (f.pos == Pos.ADJ) & on_noun & (f.pos[clause] == Pos.NOUN)
    complex_adjective = f.has_child(f.is_phrase & (f.role != Rel.MOD))
    determined = f.article[clause] > 0
    choose_sides(
        work,
        [
            (in_clause & among(f.role, Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.COMP, Rel.AGENT, Rel.RELCL) & ~adverb, "after"),
            (in_clause & focuses & (f.introducer[clause] > 0) & ~has_inside[clause], "after|outer"),
            (in_clause & focuses & (f.introducer[clause] > 0), "after|inner|outer"),
            (in_clause & adverb & lone_participle & f.passive[clause], "after|before"),
            (in_clause & (f.role == Rel.PARATAXIS), "after"),
            (in_clause & is_verb, "after"),
            (
                in_clause & ~adverb & f.has_child(f.slot == Slot.SUBJECT)[clause] & (f.chain[clause] == 0),
                "after|before",
            ),
            (in_clause & adverb & (f.chain[clause] > 1), "after|inner|late"),
            (in_clause & adverb & has_inside[clause], "after|inner"),
            (in_clause & adverb & (f.label[clause] == Label.INFCL), "after|before"),
            (in_clause & (f.chain[clause] > 0) & (f.words < 5), "after|inner"),
            (in_clause, "after"),
            (f.lemma_in(words.PREDETERMINERS) & determined & ((f.role == Rel.QUANT) | f.lemma_in(["tout"])), "early"),
            ((f.pos == Pos.CCONJ) & (f.conjuncts == 0) & (f.role == Rel.MOD), "outer"),
            ((f.role == Rel.QUANT) & on_noun, "before"),
            (plain_adjective & complex_adjective, "after"),
            (plain_adjective & f.lemma_in(words.PRENOMINAL) & (f.dependents == 0), "before"),
            (plain_adjective, "after|before"),
            (among(f.role, Rel.POSS, Rel.APPOS, Rel.ASIDE, Rel.PARATAXIS, Rel.RELCL, Rel.COMP, Rel.PURPOSE), "after"),
            (on_noun & (among(f.role, Rel.OBL, Rel.ADVCL) | (f.category == Pos.VERB)), "after"),
            *around_a_word(f),
        ],
    )
    # "le plus grand arbre": a superlative before its noun shares the noun's article.
    f.delete(f.article[(f.degree == Degree.SUP) & (f.slot == Slot.BEFORE) & (f.article[f.parent] > 0) & ~f.nominal])


def _place_verbs(f: Forest) -> None:
    clauses, helpers = f.select(f.is_clause & (f.chain > 0)), f.select(f.link > 0)
    f.set(helpers, slot=Slot.CLUSTER, rank=8 * (_OUTERMOST - f.link[helpers]) + 7)
    f.slot[f.top_verb[clauses]] = Slot.HEAD
    f.head_slot[clauses] = Slot.VERB


def _place_clitics(f: Forest) -> None:
    """ "je ne le lui donne pas", "je peux le lui donner", "donne-le-moi", "a-t-il"."""
    subjects = f.clitic & ((f.role == Rel.SUBJ) | (f.kind == Kind.EXPLETIVE))
    f.set(subjects & ~f.inverted, slot=Slot.PROCLITIC, rank=0)
    f.set(subjects & f.inverted, slot=Slot.ENCLITIC, hyphenated=True)
    nodes = f.select(f.clitic & ~subjects & (f.pos == Pos.PRON))
    verb = f.parent[nodes]
    third = f.is_personal[nodes] & (f.person[nodes] == 3) & ~f.reflexive[nodes]
    direct = third & (f.role[nodes] != Rel.IOBJ)
    rank = np.select([f.lemma_in(["en"])[nodes], f.lemma_in(["y"])[nodes], direct, third], [4, 3, 1, 2], 0)
    follows = (f.mood[verb] == Mood.IMP) & ~f.negated[verb] & (f.modal[verb] == 0)
    f.set(nodes, slot=Slot.PROCLITIC, rank=3 + rank)
    f.set(nodes[follows], slot=Slot.ENCLITIC, hyphenated=True, rank=np.where(direct, 0, rank + 1)[follows])
    under_modal = f.modal[verb] > 0
    f.set(nodes[under_modal], slot=Slot.CLUSTER, rank=8 * (_OUTERMOST - PERFECT_LINK) + rank[under_modal])


def _place_negations(f: Forest) -> None:
    """ "ne vient pas", "n'est jamais venu", "ne pas venir", "non valide"."""
    verb = f.parent
    on_verb = f.is_clause[verb] & ~f.lemma_in(["non"])
    is_negation = among(f.kind, Kind.NEGATION, Kind.NEGATIVE_CLITIC) & unplaced(f)
    f.set(is_negation & f.clitic, slot=Slot.PROCLITIC, rank=1)
    adverb = f.lemma_in(words.NEGATIVE_ADVERBS) & among(f.role, Rel.MOD, Rel.OBJ) & (f.dependents == 0) & ~f.negated
    adverb &= f.negated[verb] | f.lemma_in(["rien"])
    second_half = unplaced(f) & on_verb & (is_negation | adverb & ~f.topic)
    infinitive = f.form[f.top_verb[verb]] == Form.INFINITIVE
    f.set(second_half & infinitive, slot=Slot.PROCLITIC, rank=2)
    f.slot[second_half & ~infinitive] = Slot.INNER
    f.slot[is_negation & ~on_verb] = np.where(f.lemma_in(["non"]) & ~f.nominal[verb], Slot.DEGREE, Slot.DENIAL)[
        is_negation & ~on_verb
    ]


def _front(work: Work) -> None:
    f = work.forest
    loose = among(f.role, Rel.OBL, Rel.GOAL, Rel.MOD, Rel.ADVCL, Rel.PURPOSE, Rel.ASIDE, Rel.DEP)
    in_clause = unplaced(f) & f.is_phrase & f.is_clause[f.parent]
    f.slot[in_clause & f.topic & loose] = Slot.FRONT
    speech = f.quoted & (f.label[f.first_conjunct] == Label.MAINCL)
    f.slot[in_clause & speech & (f.role == Rel.OBJ) & f.has_child(f.inverted)[f.parent]] = Slot.FRONT  # « Oui », dit-il
    candidates = in_clause & ~f.topic & loose & f.finite[f.parent] & ~speech & ~f.marker_in(["("])
    nodes, yes = weigh_fronting(work, candidates)
    work.asker.account("fronting", nodes, np.maximum(yes, 1 - yes))
    f.slot[nodes[yes > 0.5]] = Slot.FRONT


def precedes(f: Forest, one: Nodes, other: Nodes) -> Mask:
    role, other_role, on_noun = f.role[one], f.role[other], f.nominal[f.parent[one]]
    is_adjective = (role == Rel.MOD) & (f.category[one] == Pos.ADJ) & on_noun
    # "plusieurs petits fichiers"
    counts = (role == Rel.QUANT) & (f.pos[one] == Pos.DET) & (other_role == Rel.MOD) & (f.pos[other] == Pos.ADJ)
    # "les autres grandes villes", but "de nombreuses autres villes"
    sorts = (f.slot[one] == Slot.BEFORE) & (f.pos[other] == Pos.ADJ) & ~f.lemma_in(words.BEFORE_AUTRE)[other]
    counts |= is_adjective & f.lemma_in(["autre", "même"])[one] & sorts
    # "une série québécoise diffusée en 1995", but "un mot de passe fort"
    is_far = (f.category[other] == Pos.VERB) | (f.article[f.first_conjunct[other]] > 0) & (f.category[other] != Pos.ADJ)
    adjoins = is_adjective & (f.words[one] <= 3) & (f.slot[one] == Slot.AFTER) & is_far & (f.words[other] > 1)
    # "ouvre le fichier pour le lire", "est possible au bout de cinq ans"
    complement = among(role, Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.SUBJ) & (f.label[f.first_conjunct[one]] != Label.COMPCL)
    is_clause = (f.category[other] == Pos.VERB) & among(other_role, Rel.ADVCL, Rel.PURPOSE, Rel.COMP)
    attribute = (role == Rel.PRED) & (f.words[one] <= 3) & (other_role == Rel.OBL) & (f.words[other] > 3)
    # What is set beside a clause follows all of it.
    set_beside = (f.rel[other] == Rel.PARATAXIS) & (f.rel[one] != Rel.PARATAXIS) & (f.origin[one] == 0)
    return counts | adjoins | complement & is_clause & ~f.finite[one] | attribute | set_beside


def commas(f: Forest) -> tuple[Mask, Mask]:
    """A fronted clause ends in a comma; none parts a verb from its subject or object."""
    fronted_clause = (f.slot == Slot.FRONT) & (f.category == Pos.VERB)
    fronted_clause |= (f.slot == Slot.BEFORE) & f.finite[f.parent] & f.is_clause[f.parent]  # "Paul, lui aussi, part"
    # "a dans un premier temps été évoquée", "a, si tout va bien, fini": among the verbs, two commas or none.
    among_verbs = among(f.slot, Slot.INNER, Slot.LATE) & (f.slot < f.head_slot[f.parent])
    enclosed = fronted_clause | among_verbs & (f.category == Pos.VERB)
    tight = among(f.role, Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.POSS, Rel.QUANT, Rel.PRED, Rel.COMP, Rel.AGENT)
    tight |= among_verbs | f.clitic | (f.slot == Slot.WH)
    return enclosed & (f.rel != Rel.OP), tight & (f.rel != Rel.OP)
