"""Stage 1, after degraphing: look up the lexicon, find surface functions, and settle what each mention becomes."""

import numpy as np

from pipeline.forest.codes import Definite, Force, Kind, Mood, Number, Pos, Rel, Tense, among
from pipeline.forest.forest import Forest
from pipeline.forest.runs import best_of_each, place_in_run
from pipeline.forest.strings import mix
from pipeline.grammar.language import Entry, Work

AGREEMENT = ("person", "number", "gender", "polite")
ARGUMENTS = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.OBL, Rel.GOAL, Rel.POSS, Rel.AGENT)


def preprocess(work: Work) -> None:
    f = work.forest
    _look_up(work)
    _gather_modals(f)
    _find_conjuncts(f)
    _spell_subjects_first(f)
    _find_roles(f)
    _resolve_agreement(work)
    _resolve_mentions(f)
    _find_subjects(work)
    _find_question_words(f)
    _describe(f)


def _look_up(work: Work) -> None:
    f = work.forest
    entries = f.strings.fields(work.morphology.entry, f.lemma, f.pos)
    given = f.gender.copy()
    f.set(slice(None), shape=f.strings.trait("shape", f.lemma), **dict(zip(Entry._fields, entries)))
    f.gender[given > 0] = given[given > 0]


def _gather_modals(f: Forest) -> None:
    """A verb and its modals make one clause: "muss lesen können". What hangs on a modal belongs to that clause."""
    is_verb = f.pos == Pos.VERB
    f.rel[(f.rel == Rel.MODAL) & ~(is_verb & is_verb[f.parent])] = Rel.DEP
    is_modal = f.rel == Rel.MODAL
    clause = f.nearest(~is_modal)
    below = f.select(is_modal[f.parent])
    f.reattach(below, clause[f.parent[below]])

    modals = f.select(is_modal)
    modals = modals[np.argsort(f.parent[modals], kind="stable")]  # inner ones first: nodes are numbered by depth
    f.link[modals] = 3 + 2 * place_in_run(f.parent[modals])  # 1 and 2 are the passive and perfect auxiliaries
    # "peut lire et écrire": each verb gets a shared modal, and aggregation drops the repeats.
    echoes = f.select(is_modal & (f.kind == Kind.MENTION))
    f.copy(echoes, f.referent[echoes], "perfect")
    f.kind[echoes] = Kind.ECHO
    f.modal[:] = f.child(is_modal)
    # Tense and negation belong on the main verb, but are understood on its modal too.
    for column in (f.tense, f.mood, f.negated):
        stray = f.select((f.modal > 0) & (column == 0) & (column[f.modal] > 0))
        column[stray] = column[f.modal[stray]]
        column[f.modal[stray]] = 0


def _find_conjuncts(f: Forest) -> None:
    is_conjunct = f.rel == Rel.OP
    conjuncts = f.select(is_conjunct)
    f.op[conjuncts] = 1 + place_in_run(f.parent[conjuncts])
    f.conjuncts[:] = f.count_children(is_conjunct)
    f.first_conjunct[:] = f.nearest(f.conjuncts == 0, f.child(is_conjunct))
    f.category[:] = f.pos[f.first_conjunct]
    is_verb = (f.pos == Pos.VERB) & (f.kind == Kind.CONTENT)
    f.finite[:] = (is_verb & ((f.tense > 0) | (f.mood > 0)) & ~f.participle)[f.first_conjunct]
    f.tense[f.finite & (f.tense == 0)] = Tense.PRES
    f.mood[f.mood == Mood.IND] = 0

    # What is said of a whole coordination is said at its first conjunct: "ses livres et cahiers".
    shared_article = f.select((f.conjuncts > 0) & (f.definite > 0) & (f.definite[f.first_conjunct] == 0))
    f.copy(f.first_conjunct[shared_article], shared_article, "definite")
    target = f.first_conjunct[f.parent]
    leads = among(f.rel, Rel.SUBJ, Rel.QUANT) | ((f.rel == Rel.POSS) & f.is_personal)
    moved = f.select(leads & (f.conjuncts[f.parent] > 0) & (f.kind[target] == Kind.CONTENT))
    shared_subject = f.child((f.rel == Rel.SUBJ) & (f.conjuncts[f.parent] > 0))[f.parent]
    lacking = f.select(is_verb & (f.op > 1) & (shared_subject > 0) & ~f.has_child(f.rel == Rel.SUBJ))
    f.reattach(moved, target[moved])
    shared = shared_subject[lacking]
    shared = np.where(f.referent[shared] > 0, f.referent[shared], shared)
    f.insert(lacking, Kind.MENTION, f.lemma[shared], rel=Rel.SUBJ, referent=shared, source=f.source[shared])


def _spell_subjects_first(f: Forest) -> None:
    """In "(A et B) et C" a shared subject is said at A, although C is nearer to the root."""
    whole = f.nearest(f.rel != Rel.OP)
    holder = f.parent[f.referent]
    leads = (f.kind == Kind.MENTION) & (f.rel == Rel.SUBJ) & (f.rel[f.referent] == Rel.SUBJ) & f.finite[f.parent]
    mentions = f.select(leads & (f.first_conjunct[whole[holder]] == f.parent) & (holder != f.parent))
    mentions = mentions[np.unique(f.referent[mentions], return_index=True)[1]]
    first = f.parent[mentions]
    f.reattach(mentions, holder[mentions])
    f.reattach(f.referent[mentions], first)


def _find_roles(f: Forest) -> None:
    whole = f.nearest(f.rel != Rel.OP)
    f.governor[:] = f.parent[whole]
    role = f.rel[whole]
    # "Der Vertrag wird von der Behörde geprüft."
    in_passive = f.passive[f.governor] & (f.pos[f.governor] == Pos.VERB)
    patient = f.child(f.rel == Rel.OBJ)[f.governor] == whole
    f.role[:] = np.select([in_passive & (role == Rel.SUBJ), in_passive & patient], [Rel.AGENT, Rel.SUBJ], role)
    # A marker on a coordination goes to each conjunct; brackets and dashes stay around the whole.
    is_word = (f.marker > 0) & ~among(f.rel, Rel.ASIDE, Rel.PARATAXIS)
    marker = np.where(is_word, f.marker, 0)[f.nearest(is_word | (f.rel != Rel.OP))]
    f.marker[f.rel == Rel.OP] = marker[f.rel == Rel.OP]
    asked = f.force[f.nearest((f.force > 0) | (f.rel != Rel.OP))] == Force.INT
    f.force[asked] = Force.INT

    noun_like = among(f.pos, Pos.NOUN, Pos.PROPN, Pos.PRON, Pos.X, Pos.SYM)
    # "die Angeklagten", but "hält es für möglich"
    as_noun = among(f.role, *ARGUMENTS) & ((f.pos != Pos.ADJ) | (f.marker == 0))
    as_noun |= (f.definite > 0) | ((f.gender > 0) | (f.number > 0)) & ~among(f.role, Rel.MOD, Rel.QUANT)
    as_noun |= (f.pos == Pos.NUM) & ~among(f.role, Rel.QUANT, Rel.MOD)
    as_noun |= (f.pos == Pos.DET) & (f.role != Rel.QUANT) & (f.role != Rel.MOD)
    f.nominal[:] = noun_like | (among(f.pos, Pos.ADJ, Pos.NUM, Pos.DET) & as_noun)
    f.nominal[among(f.pos, Pos.ADV, Pos.INTJ) & (f.definite > 0)] = True
    mentions = f.select(f.kind == Kind.MENTION)
    f.copy(mentions, f.first_conjunct[f.referent[mentions]], "nominal")
    f.nominal[:] = f.nominal[f.first_conjunct]


def _resolve_agreement(work: Work) -> None:
    """ "Le clavier et la souris sont neufs"; "toi et moi partons"."""
    f = work.forest
    f.person[(f.person == 0) & f.polite] = 2
    f.person[(f.person == 0) & f.nominal] = 3
    f.number[(f.number == 0) & f.nominal] = Number.SING
    adds_up = f.lemma_in(work.language.plural_conjunctions) & (f.conjuncts > 1)
    is_conjunct = (f.rel == Rel.OP) & f.nominal
    for level in reversed(f.levels()):
        conjuncts = level[is_conjunct[level]]
        whole, agreeing = f.parent[conjuncts], np.where(f.referent[conjuncts] > 0, f.referent[conjuncts], conjuncts)
        f.set(whole, person=3, gender=3, number=np.where(adds_up[whole], Number.PLUR, Number.SING))
        np.minimum.at(f.person, whole, np.where(f.person[agreeing] > 0, f.person[agreeing], np.int8(3)))
        np.minimum.at(f.gender, whole, f.gender[agreeing])
        np.maximum.at(f.number, whole, f.number[agreeing])
    mentions = f.select(f.kind == Kind.MENTION)
    f.copy(mentions, f.referent[mentions], *AGREEMENT)


def _resolve_mentions(f: Forest) -> None:
    # "Der Ordner, den Sie öffnen": a mention of the noun inside its relative clause. Each clause takes one.
    is_relative = (f.role == Rel.RELCL) & f.is_clause & f.finite
    clause = f.nearest(is_relative)[f.parent]
    is_mention = f.kind == Kind.MENTION
    controlled = is_mention & (f.rel != Rel.OP) & (f.role == Rel.SUBJ) & f.is_clause[f.parent] & ~f.finite[f.parent]
    antecedent = f.governor[clause]
    inside = f.select(is_mention & (clause > 0) & (f.referent == antecedent))
    relatives = inside[best_of_each(clause[inside], controlled[inside], f.parent[inside] != clause[inside])]
    f.set(relatives, kind=Kind.RELATIVE, pos=Pos.PRON, category=Pos.PRON, nominal=True, lemma=f.strings.id("rel"))
    f.wh[clause[relatives]] = relatives
    # "der Tag, wo es regnete": a relative clause without such an edge still needs a pronoun.
    unbound = f.select(is_relative & (f.wh == 0))
    noun = f.governor[unbound]
    new = f.insert(unbound, Kind.RELATIVE, "rel", rel=Rel.OBL, role=Rel.OBL, pos=Pos.PRON, nominal=True, referent=noun)
    f.copy(new, noun, *AGREEMENT)
    f.wh[unbound] = new
    # "das Buch, das er kaufte und _ las": a later conjunct lives on the first one's pronoun.
    f.delete(new[(f.op[unbound] > 1) & np.isin(f.first_conjunct[f.parent[unbound]], clause[relatives])])

    is_mention = f.kind == Kind.MENTION
    controlled = np.pad(controlled, (0, len(new)))
    # "Le programme lit le fichier et _ affiche le résultat."
    clause, other = f.parent, f.parent[f.referent]
    whole = f.nearest(f.rel != Rel.OP)
    parallel = (f.rel[clause] == Rel.OP) & (f.rel[other] == Rel.OP) & (whole[clause] == whole[other])
    later = (f.first_conjunct[whole[clause]] != clause) & (clause != other)
    aggregated = parallel & later & (f.role == Rel.SUBJ) & (f.role[f.referent] == Rel.SUBJ)
    speakable = f.nominal & (among(f.role, *ARGUMENTS, Rel.PRED) | (f.rel == Rel.OP) | (f.marker > 0))
    gaps = is_mention & (f.rel != Rel.OP) & (controlled | aggregated) | is_mention & ~speakable
    f.set(gaps, kind=Kind.GAP, silent=True, marker=0)
    # "Sie sucht ihren Schlüssel."
    pronouns = is_mention & ~gaps
    f.set(pronouns, kind=Kind.PRONOUN, pos=Pos.PRON, lemma=f.strings.id("pro"), word_class=0)
    f.category[:] = f.pos[f.first_conjunct]
    f.guessed[f.kind != Kind.CONTENT] = False


def _find_subjects(work: Work) -> None:
    f = work.forest
    direct = f.rel != Rel.OP
    f.subject[:] = f.child(direct & (f.role == Rel.SUBJ))
    f.object[:] = f.child(direct & (f.role == Rel.OBJ))
    f.predicative[:] = f.child(f.rel == Rel.PRED)
    f.quantifier[:] = f.child(f.rel == Rel.QUANT)
    f.modifier[:] = f.child(f.rel == Rel.MOD)
    # "Das Gerät scheint zu funktionieren": a verb without a subject takes that of its infinitive.
    raises = f.is_clause & (f.subject == 0) & ~f.elliptic & ~f.lemma_in(work.language.impersonal_verbs)
    infinitive = f.child((f.role == Rel.COMP) & f.is_clause & ~f.finite, of=f.governor)
    lowest = f.nearest(~raises, infinitive)
    subject = f.subject[lowest]
    raised = f.select(raises & f.finite & (subject > 0) & (f.kind[subject] != Kind.GAP))
    f.subject[raised] = subject[raised]
    # "il dit ... et qu'elle _": under a subordinator of its own, a clause repeats its subject.
    remarked = f.select(f.is_clause & (f.op > 1) & (f.marker != f.marker[f.first_conjunct[f.parent]]) & f.finite)
    say_gaps(f, f.subject[remarked])
    # So it does after a relative pronoun of its own, unless that only repeats the first: "das er kaufte und [das] las".
    later = f.select((f.op > 1) & (f.kind[f.wh] == Kind.RELATIVE) & ~f.silent[f.wh] & (f.kind[f.subject] == Kind.GAP))
    own, first = f.wh[later], f.wh[f.first_conjunct[f.parent[later]]]
    repeats = (f.role[own] == f.role[first]) & (f.marker[own] == f.marker[first]) & (f.parent[own] == later)
    repeats &= f.parent[first] == f.first_conjunct[f.parent[later]]
    f.set(own[repeats], silent=True, marker=0)
    say_gaps(f, f.subject[later[~repeats]])


def say_gaps(f: Forest, nodes: np.ndarray) -> None:
    """Turn those of the nodes that are gaps into pronouns."""
    gaps = nodes[(f.kind[nodes] == Kind.GAP) & f.nominal[nodes]]
    f.set(gaps, kind=Kind.PRONOUN, silent=False, pos=Pos.PRON, category=Pos.PRON, lemma=f.strings.id("pro"))
    f.word_class[gaps] = 0


def _find_question_words(f: Forest) -> None:
    """ "Wen willst du sehen?": a question word opens the lowest clause that is finite or is itself a question."""
    opens = f.is_clause & (f.finite | (f.force == Force.INT))
    clause = f.nearest(opens | f.quoted & f.is_clause | among(f.rel, Rel.ASIDE, Rel.PARATAXIS))[f.parent]
    word = f.child(f.asks & opens[clause] & ~among(f.rel, Rel.ASIDE, Rel.PARATAXIS, Rel.MODAL), of=clause)
    f.wh[:] = np.where(f.wh > 0, f.wh, word)


def weigh_phrases(f: Forest) -> None:
    """Count the words, characters and finite clauses in each subtree."""
    said = ~f.silent & (f.kind < Kind.ARTICLE)
    function_words = (f.marker > 0).astype(np.int32) + (f.definite > Definite.NONE) + f.perfect + f.passive
    words = (f.strings.trait("words", f.lemma) + function_words) * said
    characters = (f.strings.trait("chars", f.lemma) + 3 * function_words) * said
    # One pass for all three; a row has at most 1,000 lemmas of 10,000 characters.
    packed = f.subtree(characters.astype(np.int64) << 36 | words.astype(np.int64) << 12 | (f.finite & f.is_clause))
    f.set(slice(None), characters=packed >> 36, words=packed >> 12 & 0xFFFFFF, clauses=packed & 0xFFF)


def _describe(f: Forest) -> None:
    weigh_phrases(f)
    f.dependents[:] = f.count_children(~f.silent)
    roles = np.zeros(f.size, np.int64)
    np.bitwise_or.at(roles, f.parent, 1 << np.where(f.rel == Rel.OP, Rel.OP, f.role).astype(np.int64))
    f.frame[1:] = mix(roles, f.pos)[1:]
