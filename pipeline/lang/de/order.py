"""German word order and commas: the first position, the two verb brackets, and what stands between and after."""

import numpy as np

from pipeline.forest.codes import Case, Form, Kind, Label, Mask, Mood, Nodes, Pos, Position, Rel, Slot, among
from pipeline.forest.forest import Forest
from pipeline.forest.runs import best_of_each
from pipeline.grammar.language import Work
from pipeline.lang.de import words
from pipeline.lang.de.morphology import WordClass
from pipeline.stages.flesh_out import is_bare_pronoun
from pipeline.stages.ordering import around_a_word, choose_sides, unplaced, weigh_fronting


def inflects_first(f: Forest) -> Mask:
    return f.is_clause & (f.position != Position.FINAL) & (f.chain == 0)


def split_prefixes(work: Work) -> None:
    """ "Das Programm zeigt eine Warnung an"."""
    f = work.forest
    verbs = f.select(inflects_first(f) & f.separable)
    f.form[verbs] = Form.FINITE_STEM
    f.insert(verbs, Kind.PARTICLE, f.strings.rewrite(work.morphology.prefix, f.lemma[verbs]), slot=Slot.VERB)


def is_attributive(f: Forest) -> Mask:
    """An adjective or participle that stands before its noun and agrees with it."""
    declinable = among(f.label[f.first_conjunct], Label.AP, Label.PARTCL)
    return declinable & among(f.role, Rel.MOD, Rel.QUANT) & f.nominal[f.governor] & f.is_phrase


def is_quality(f: Forest) -> Mask:
    """ "etwas Neues", "nichts Gutes"."""
    on_quantity = (f.lemma_in(words.QUANTITY_PRONOUNS) & (f.pos == Pos.PRON))[f.parent]
    return on_quantity & (f.pos == Pos.ADJ) & (f.role == Rel.MOD) & (f.label == Label.AP)


def _is_coherent(f: Forest) -> Mask:
    infinitive = (f.label[f.first_conjunct] == Label.INFCL) & (f.rel == Rel.COMP) & (f.origin == 0)
    is_bare = ~f.has_child(f.kind == Kind.INFINITIVE_MARKER)[f.first_conjunct]
    return (
        infinitive & f.is_clause[f.parent] & (is_bare | (f.lemma_in(words.COHERENT) & (f.predicative == 0))[f.parent])
    )


def _is_sentential(f: Forest) -> Mask:
    """A clause that commas set off."""
    head = f.first_conjunct
    return f.finite | (f.label[head] == Label.INFCL) & (f.introducer[head] > 0)


def _is_extended_complement(f: Forest) -> Mask:
    """ "wenn Sie vorhaben, das Bild zu bearbeiten"."""
    extended = f.has_child(f.is_phrase) & f.has_child(f.kind == Kind.INFINITIVE_MARKER)
    completes = among(f.role, Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED) & f.is_clause[f.governor]
    return extended[f.first_conjunct] & completes & ~_is_coherent(f)


def place(work: Work) -> None:
    f = work.forest
    _place_verbs(f)
    _place_paired_conjunctions(f)
    _fill_first_position(work)
    in_clause = f.is_clause[f.parent]
    f.slot[unplaced(f) & among(f.kind, Kind.NEGATION, Kind.REFLEXIVE, Kind.EXPLETIVE, Kind.CORRELATE) & in_clause] = (
        Slot.INNER
    )
    f.slot[unplaced(f) & (f.kind == Kind.NEGATION)] = Slot.DENIAL
    correlates = unplaced(f) & (f.kind == Kind.CORRELATE)  # "der Grund dafür", "darauf stolz"
    f.slot[correlates] = np.where(f.nominal[f.parent[correlates]], Slot.ENCLITIC, Slot.BEFORE)
    f.slot[unplaced(f) & _is_coherent(f)] = Slot.CLUSTER

    attributive = is_attributive(f)
    inside_attribute = attributive[f.parent] & ~_is_sentential(f)
    is_verb = (f.category == Pos.VERB) & ~attributive
    loose = among(f.role, Rel.ASIDE, Rel.PARATAXIS)
    bare_genitive = (f.role == Rel.POSS) & (f.pos == Pos.PROPN) & (f.preposition == 0) & (f.article == 0)
    focuses = (f.role == Rel.MOD) & (f.lemma_in(words.FOCUS_PARTICLES) | (f.pos == Pos.CCONJ) & (f.conjuncts == 0))
    on_noun = f.nominal[f.parent]
    determined = f.article[f.parent] > 0
    on_adjective = (f.pos[f.parent] == Pos.ADJ) & ~on_noun  # "einen Meter kleiner", "ihm ähnlich"
    choose_sides(
        work,
        [
            (in_clause & inside_attribute, "inner"),
            (f.role == Rel.PARATAXIS, "after"),
            (in_clause & (f.pos == Pos.INTJ), "outer|after"),
            (in_clause & loose, "after|inner|outer"),
            (in_clause & (f.pos == Pos.CCONJ) & (f.conjuncts == 0), "inner|outer"),
            (in_clause & (_is_sentential(f) & (f.role != Rel.ADVCL) | _is_extended_complement(f)), "after"),
            (in_clause & is_verb, "after|inner"),
            # "ist größer gewesen als", "selbst wenn"
            (in_clause & among(f.role, Rel.OBL, Rel.DEP) & (f.preposition[f.first_conjunct] > 0), "after|inner"),
            (in_clause & f.lemma_in(words.LEAD_A_CLAUSE) & (f.introducer[f.parent] > 0), "inner|outer"),
            (in_clause, "inner"),
            (is_quality(f), "after"),
            (attributive & determined & f.lemma_in(["alle", "all", "aller", "solch"]), "early"),  # "all diese"
            (attributive | (f.role == Rel.QUANT) & on_noun, "before"),
            (inside_attribute & ~loose, "before"),
            (among(f.role, Rel.OBL, Rel.IOBJ) & (f.preposition[f.first_conjunct] == 0) & on_adjective, "before"),
            (bare_genitive & ~determined & on_noun, "after|before"),  # "Annas Haus"
            (is_verb & on_noun | among(f.role, Rel.POSS, Rel.APPOS, Rel.ASIDE, Rel.RELCL), "after"),
            (on_noun & among(f.role, Rel.OBL, Rel.GOAL) & (f.pos[f.parent] == Pos.NOUN), "after"),
            (
                focuses & (f.preposition[f.parent] > 0) & f.lemma_in(["etwa", "ca.", "rund", "fast", "nur"]),
                "outer|before|early",
            ),
            (focuses & (f.preposition[f.parent] > 0), "outer"),
            (focuses & determined, "early"),
            (focuses & (f.pos[f.parent] != Pos.ADV), "before"),  # but "nur noch"
            *around_a_word(f),
        ],
    )
    # "Klicken Sie": nothing comes between an imperative and its subject.
    f.slot[f.is_personal & (f.slot == Slot.INNER) & (f.role == Rel.SUBJ) & (f.mood[f.parent] == Mood.IMP)] = (
        Slot.ENCLITIC
    )


def _place_verbs(f: Forest) -> None:
    clauses = f.select(f.is_clause)
    top = f.top_verb[clauses]
    helpers = f.select(f.link > 0)
    f.set(helpers, slot=Slot.VERB, rank=2 * f.link[helpers] + 1)
    final = f.position[clauses] == Position.FINAL
    f.head_slot[clauses[final | (top != clauses)]] = Slot.VERB
    f.slot[top[~final & (top != clauses)]] = Slot.HEAD
    # "weil er hat lesen können": before two infinitives, the auxiliary leads the cluster.
    leads = final & f.finite[clauses] & (f.modal[clauses] > 0) & (f.kind[top] == Kind.AUXILIARY)
    f.slot[top[leads]] = Slot.LATE
    # "zu" stands before the outermost verb, or inside it: "gelesen zu haben", "anzuzeigen".
    markers = f.select(f.kind == Kind.INFINITIVE_MARKER)
    marked = f.top_verb[f.parent[markers]]
    f.set(markers, slot=Slot.VERB, rank=2 * f.link[marked])
    f.form[marked[f.separable[marked]]] = Form.MARKED_INFINITIVE
    f.delete(markers[f.separable[marked]])


def _place_paired_conjunctions(f: Forest) -> None:
    """ "Sie kann weder lesen noch schreiben": a shared subject stays outside. Else "weder" and "noch" come first."""
    clause = f.parent
    halves = (f.kind == Kind.CONJUNCTION) & f.finite[clause] & f.lemma_in(words.PAIRED_CONJUNCTIONS)[f.parent[clause]]
    shared = f.has_child((f.op > 1) & (f.kind[f.subject] == Kind.GAP) & (f.mood != Mood.IMP))[f.parent[clause]]
    f.slot[halves & shared & (f.op[clause] == 1)] = Slot.INNER
    f.slot[halves & ~shared & f.lemma_in(["weder", "noch"]) & (f.position[clause] == Position.SECOND)] = Slot.FRONT
    # "Sie liest nicht nur, sondern schreibt auch."
    split = f.select(halves & shared & f.lemma_in(["sondern auch"]) & inflects_first(f)[clause])
    f.lemma[split] = f.strings.id("sondern")
    f.insert(clause[split], Kind.CONJUNCTION, "auch", source=f.source[split], slot=Slot.INNER)


def _fill_first_position(work: Work) -> None:
    """Exactly one phrase precedes the finite verb of a statement; an imperative may have one."""
    f = work.forest
    clause = f.parent
    opens = unplaced(f) & f.is_clause[clause] & (f.role == Rel.MOD) & (f.dependents == 0)
    f.slot[opens & f.lemma_in(words.OPENING_CONJUNCTIONS - {"aber", "doch", "denn"})] = Slot.OUTER
    opening_word = opens & f.lemma_in(words.OPENING_CONJUNCTIONS) & ((f.pos == Pos.CCONJ) | f.topic)
    f.slot[opening_word] = Slot.OUTER

    # "... und _ gibt das Ergebnis aus": a shared subject has taken the place already.
    shares_subject = (f.kind[f.subject] == Kind.GAP) & (f.referent[f.subject] > 0) & (f.mood != Mood.IMP)
    is_open = (f.position == Position.SECOND) & (f.wh == 0) & ~shares_subject & ~f.has_child(f.slot == Slot.FRONT)
    optional = (f.mood == Mood.IMP) | f.elliptic
    weak_object = f.is_personal & (f.role != Rel.SUBJ) & (f.preposition == 0) & ~f.topic
    unfit = weak_object | among(f.role, Rel.ASIDE, Rel.PARATAXIS, Rel.RELCL) | (f.pos == Pos.INTJ)
    unfit |= f.lemma_in(words.PARTICLES) & (f.dependents == 0) | (f.role == Rel.SUBJ) & (f.mood[clause] == Mood.IMP)
    unfit |= (f.category == Pos.VERB) & (f.expletive[clause] > 0) & among(f.role, Rel.SUBJ, Rel.COMP)
    unfit |= f.elliptic[clause] & ~among(f.role, Rel.ADVCL, Rel.PURPOSE) | (f.mood[clause] == Mood.IMP) & (
        f.role == Rel.OBJ
    )
    # "Installieren Sie es nur, wenn": moved to the front, the clause would leave "nur" to another word.
    restricted = f.has_child(f.lemma_in(words.RESTRICTING) & (f.role == Rel.MOD) & (f.dependents == 0))[clause]
    unfit |= restricted & f.marker_in(["wenn", "falls", "weil", "nachdem"])
    unfit |= (f.role == Rel.COMP) & (f.marker > 0) | _is_coherent(f)
    able = (
        unplaced(f)
        & is_open[clause]
        & (f.is_phrase & (~unfit | f.topic) | (f.kind == Kind.EXPLETIVE) & _es_is_subject(f))
    )
    able &= f.topic | ~f.has_child(able & f.topic)[clause]
    contested = (f.count_children(able) > 1) | optional & ~f.has_child(able & f.topic)
    f.slot[able & ~contested[clause]] = Slot.FRONT

    nodes, yes = weigh_fronting(work, able & contested[clause])
    best = best_of_each(clause[nodes], -yes)
    total = np.bincount(clause[nodes], yes, f.size)[clause[nodes[best]]]
    is_optional = optional[clause[nodes[best]]]
    sure = np.where(is_optional, np.maximum(yes[best], 1 - yes[best]), yes[best] / np.maximum(total, 1e-9))
    work.asker.account("fronting", nodes[best], sure)
    f.slot[nodes[best[~is_optional | (yes[best] > 0.5)]]] = Slot.FRONT

    # "Fehlt die Datei, so wird sie angelegt."
    resumed = f.has_child((f.slot == Slot.FRONT) & f.lemma_in(words.RESUMPTIVES))[clause]
    condition = (f.role == Rel.ADVCL) & (f.marker_in(["wenn", "falls", ""]) & f.finite)
    f.slot[unplaced(f) & resumed & condition] = Slot.OUTER
    # "Es wird getanzt."
    empty = f.select(is_open & ~optional & ~f.has_child(f.slot == Slot.FRONT))
    f.insert(empty, Kind.EXPLETIVE, "es", slot=Slot.FRONT)


def _es_is_subject(f: Forest) -> Mask:
    return ~f.nominal[f.subject[f.parent]]


def _weak_rank(f: Forest, nodes: Nodes) -> np.ndarray:
    """Unstressed pronouns open the middle field in the order subject, accusative, dative; 0 for anything else."""
    weak = (f.is_personal | f.lemma_in(["man"])) & is_bare_pronoun(f) & (f.preposition == 0) | (
        f.kind == Kind.REFLEXIVE
    )
    rank = np.where(f.kind == Kind.EXPLETIVE, np.where(_es_is_subject(f), Case.NOM, Case.ACC), f.case * weak)
    return (rank * (f.slot == Slot.INNER))[nodes]


def precedes(f: Forest, one: Nodes, other: Nodes) -> Mask:
    """ "Er gibt es ihr"; "weil er sich heute freut"; "alle drei neuen Dateien"."""
    first, second = _weak_rank(f, np.stack([one, other]))
    before_nouns = (first == Case.NOM) | (f.role[other] != Rel.SUBJ)
    pronoun = (first > 0) & np.where(second > 0, first < second, before_nouns)
    determines = (f.pos[one] == Pos.DET) & (f.role[one] == Rel.QUANT) & (f.word_class[one] == WordClass.DETERMINING)
    genitive = (f.role[one] == Rel.POSS) & (f.slot[one] == Slot.BEFORE)
    measures = (f.role[one] == Rel.QUANT) & (f.pos[one] == Pos.NOUN) & (f.role[other] == Rel.MOD)  # "ein Glas kaltes"
    leads_adjectives = (determines | genitive | measures) & among(f.category[other], Pos.ADJ, Pos.NUM, Pos.VERB)
    # "die Datei README des Pakets von 2020"; what is set beside a clause follows all of it.
    is_bare = (f.role == Rel.POSS) & (f.preposition[f.first_conjunct] == 0)
    closeness = (f.slot == Slot.AFTER) * np.select(
        [f.rel == Rel.PARATAXIS, ~f.nominal[f.parent], f.role == Rel.APPOS, is_bare], [4, 3, 1, 2], 3
    )
    is_closer = (closeness[one] < closeness[other]) & (f.origin[one] == 0) & (f.role[other] != Rel.ASIDE)
    # "überlegt, was er tun kann, um zu helfen"
    completes = (f.slot[one] == Slot.AFTER) & (f.rel[one] == Rel.COMP) & (f.origin[one] == 0)
    # "weil das Kind weder Briefe liest noch"
    is_half = f.kind == Kind.CONJUNCTION
    pronoun |= is_half[other] & (f.role[one] == Rel.SUBJ) | is_half[one] & (f.role[other] != Rel.SUBJ) & (second == 0)
    return pronoun | leads_adjectives | is_closer | completes & among(f.rel[other], Rel.PURPOSE, Rel.ADVCL)


def commas(f: Forest) -> tuple[Mask, Mask]:
    """By the official rules: clauses always; infinitives with um or words of their own, on a noun or a correlate."""
    infinitive = (f.label[f.first_conjunct] == Label.INFCL) & (f.role != Rel.APPOS)
    on_quantity = infinitive & f.lemma_in(words.QUANTITY_PRONOUNS)[f.governor] & (f.role == Rel.COMP)
    announced = (f.marker > 0) | f.nominal[f.governor] & (f.role == Rel.COMP) | _is_extended_complement(f)
    announced |= (f.expletive[f.parent] > 0) & (f.slot != Slot.INNER)
    clause = (_is_sentential(f) & ~(f.quoted & (f.role == Rel.APPOS)) | infinitive & announced) & (f.rel != Rel.OP)
    contrast = f.has_child((f.kind == Kind.CONJUNCTION) & f.lemma_in(words.COMMA_CONJUNCTIONS))
    tight = among(f.role, Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.POSS, Rel.QUANT, Rel.PRED, Rel.GOAL, Rel.AGENT)
    # No comma follows the phrase in first position.
    never = (tight | (f.slot == Slot.FRONT)) & (f.category != Pos.VERB) & (f.rel != Rel.OP) | _is_coherent(f)
    never |= on_quantity & (f.rel != Rel.OP)
    return clause & ~never | contrast, never
