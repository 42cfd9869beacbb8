"""Stage 2 for French clauses: markers, auxiliaries, negation, expletives, clitics and inversion."""

import numpy as np

from pipeline.forest.codes import (
    PASSIVE_LINK,
    Definite,
    Force,
    Kind,
    Label,
    Mask,
    Mood,
    Nodes,
    Number,
    Pos,
    Rel,
    Tense,
    among,
)
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology import WordClass
from pipeline.stages import flesh_out as shared
from pipeline.stages.preprocess import say_gaps


def flesh_out(work: Work) -> None:
    f = work.forest
    f.number[f.word_class == WordClass.PLURAL_COUNTRY] = Number.PLUR
    # "L'explorateur et archéologue le visite": two nouns under one singular article name one person.
    singular = (f.pos == Pos.NOUN) & (f.number == Number.SING) & (f.quantifier == 0) & ~f.has_child(f.is_personal)
    other = (f.rel == Rel.OP) & ~(singular & ((f.definite > 0) == (f.op == 1)))
    f.number[f.lemma_in(["et"]) & (f.conjuncts > 1) & ~f.has_child(other)] = Number.SING
    relatives = f.select(f.kind == Kind.RELATIVE)
    f.copy(relatives, f.referent[relatives], "number")
    say_gaps(f, f.subject[(f.op > 1) & f.lemma_in(words.CLAUSE_CONJUNCTIONS)[f.parent] & f.finite])
    shared.drop_imperative_subjects(f, f.person < 3)
    shared.count_partitives(f, ["1", "un"])
    shared.agree_with_subjects(f)
    f.number[f.is_clause & f.lemma_in(words.PLURAL_BY_COMPLEMENT)[f.subject]] = Number.PLUR
    presents = f.lemma_in(["ce"])[f.subject] & (f.number[f.predicative] == Number.PLUR) & (f.person[f.predicative] == 3)
    f.number[presents & (f.dependents[f.subject] == 0) & (f.marker[f.predicative] == 0)] = (
        Number.PLUR
    )  # "ce sont des amis"
    f.set((f.mood == Mood.IMP) & (f.subject == 0), person=2, polite=True)
    _introduce(work)
    # "bien qu'il pleuve", "je veux que tu viennes"
    wished = (f.label == Label.COMPCL) & f.lemma_in(words.SUBJUNCTIVE_VERBS)[f.governor] & (f.force != Force.INT)
    governed = (wished & (f.wh == 0) | f.lemma_in(words.SUBJUNCTIVE_MARKERS)[f.introducer]) & f.is_clause & f.finite
    f.mood[governed & (f.mood == 0) & (f.tense == Tense.PRES)] = Mood.SUB
    _add_auxiliaries(work)
    _negate(work)
    _add_expletives(work)
    _make_clitics(work)
    _invert(work)


def _introduce(work: Work) -> None:
    f = work.forest
    subordinators = work.decide(
        "subordinator",
        (f.label == Label.COMPCL) & (f.introducer == 0),
        [(f.wh > 0, "none"), (f.force == Force.INT, "si"), (f.role == Rel.COMP, "que|à ce que"), (True, "que")],
        parallel=True,
    )
    for word in ("que", "si", "à ce que"):
        shared.add_introducer(f, subordinators[word], word)
    shared.add_introducer(f, f.select((f.role == Rel.PURPOSE) & f.is_clause & f.finite), "pour que")

    # "inciter à partir", "dissuader de partir"; and after a noun or an adjective, never a bare infinitive
    listed = f.lemma_in(words.A_INFINITIVE).astype(np.int8) - f.lemma_in(words.DE_INFINITIVE)
    markers = work.decide(
        "infinitive_marker",
        (f.label == Label.INFCL) & f.is_clause,
        [
            ((f.introducer > 0) | (f.wh > 0) | (f.role == Rel.ROOT), "none"),
            (f.role == Rel.PURPOSE, "pour"),
            ((f.role == Rel.COMP) & f.lemma_in(words.BARE_INFINITIVE)[f.governor] & f.is_clause[f.governor], "none"),
            ((f.role == Rel.COMP) & ~f.is_clause[f.governor] & ~f.lemma_in(["censé", "supposé"])[f.governor], "de|à"),
            ((f.role == Rel.SUBJ) & (f.predicative[f.governor] > 0), "de|none"),  # "il est possible de partir"
            (among(f.role, Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED, Rel.POSS, Rel.RELCL), "de|à|none"),
            (True, "none"),
        ],
        given={"listed_marker": listed[f.governor] * (f.role == Rel.COMP)},
        parallel=True,
    )
    for word in ("de", "à", "pour"):
        shared.add_introducer(f, markers[word], word, Kind.INFINITIVE_MARKER)


def _add_auxiliaries(work: Work) -> None:
    f = work.forest
    passive = f.is_clause & f.passive & (~f.participle | f.perfect | (f.modal > 0))
    on_modal = f.has_child((f.rel == Rel.MODAL) & f.perfect)
    auxiliary = work.decide(
        "auxiliary",
        f.is_clause,
        [
            (on_modal & ~f.perfect, "modal"),
            (passive & f.perfect, "both"),
            (passive, "être"),
            (~f.perfect, "none"),
            (f.reflexive | f.perfect_with_be, "être"),
            # "elle est montée", but "elle a monté la valise"
            (f.lemma_in(words.EITHER_AUXILIARY) & (f.object == 0), "avoir|être"),
            (True, "avoir"),
        ],
    )
    with_etre = auxiliary["être"][~passive[auxiliary["être"]]]
    f.perfect_with_be[:] = False
    f.perfect_with_be[with_etre] = True
    passives = f.select(passive)
    shared.add_perfects(f, {"avoir": np.concatenate([auxiliary["avoir"], auxiliary["both"]]), "être": with_etre})
    shared.add_auxiliary(f, passives, "être", PASSIVE_LINK)
    shared.add_modal_perfects(f, "avoir")


def licensors(f: Forest) -> Nodes:
    """For each verb, a word that completes its "ne": "ne voit personne", "ne veut rien dire", "ne lit que"."""
    adverb = f.lemma_in(["plus"]) & f.is_clause[f.parent] & ~f.has_child(among(f.role, Rel.OBL, Rel.POSS))
    completes = f.lemma_in(words.NEGATIVE_WORDS) & (f.pos != Pos.NOUN) & (f.pos != Pos.ADJ)
    completes |= (f.role == Rel.MOD) & (adverb | f.lemma_in(["que"]))
    completes |= _takes_aucun(f)
    clause = f.nearest(f.is_clause & (f.negated | f.finite | (f.role != Rel.COMP)))
    found = f.child(completes & (f.kind == Kind.CONTENT) & (_takes_aucun(f) | ~f.negated), of=clause[f.parent])
    return np.where(f.finite & (f.op > 0) & f.lemma_in(["ni"])[f.parent], f.parent, found)  # "ne lit ni n'écrit"


def _takes_aucun(f: Forest) -> Mask:
    indefinite = among(f.definite, Definite.NONE, Definite.IND, Definite.PART) & (f.quantifier == 0)
    argument = among(f.rel, Rel.SUBJ, Rel.OBJ) & f.is_clause[f.parent] & ~f.has_child(f.is_personal)
    return f.negated & (f.pos == Pos.NOUN) & indefinite & argument


def _negate(work: Work) -> None:
    f = work.forest
    licensor, is_clause = licensors(f), f.is_clause
    attribute = f.participle & f.passive & ~f.perfect & (f.modal == 0)
    graded = (f.pos == Pos.ADJ) & f.has_child((f.role == Rel.MOD) & f.lemma_in(words.DEGREE_ADVERBS))
    negation = work.decide(
        "negation",
        f.negated,
        [
            (is_clause & attribute, "non"),
            (is_clause & (licensor > 0), "ne"),
            (is_clause & f.marker_in(words.BARE_NE_MARKERS), "ne pas|ne"),
            (is_clause & f.lemma_in(words.BARE_NE_VERBS) & f.has_child(f.role == Rel.COMP), "ne pas|ne"),
            (is_clause, "ne pas"),
            (_takes_aucun(f), "aucun"),
            (graded, "pas"),  # "non valide", but "pas très précis"
            (True, "pas|non"),
        ],
        others={"licensor": licensor},
    )
    # "Aucune erreur n'est signalée": the noun's negation brings a "ne" with it.
    echoed = np.unique(f.parent[negation["aucun"]])
    f.insert(np.concatenate([negation["ne pas"], echoed[~f.negated[echoed]]]), Kind.NEGATIVE_CLITIC, "ne", clitic=True)
    f.insert(negation["ne"], Kind.NEGATION, "ne", clitic=True)
    f.insert(np.concatenate([negation["ne pas"], negation["pas"]]), Kind.NEGATION, "pas")
    f.insert(negation["non"], Kind.NEGATION, "non")
    shared.add_article(f, negation["aucun"], "aucun", Kind.NEGATION)


def _add_expletives(work: Work) -> None:
    f = work.forest
    clausal_subject = f.category[f.subject] == Pos.VERB
    lacks_one = (f.subject == 0) & ~f.elliptic
    # "Partir est utile", but "il est utile de partir"
    bare = (f.label[f.first_conjunct] == Label.INFCL) & (f.introducer[f.first_conjunct] == 0)
    needs_de = bare[f.subject] & (f.predicative > 0)
    expletives = work.decide(
        "expletive",
        f.is_clause & f.finite & (f.mood != Mood.IMP) & (lacks_one | clausal_subject),
        [(lacks_one, "il"), (needs_de, "none"), (f.lemma_in(["être"]), "il|ce|none"), (True, "il|none")],
    )
    for word in ("il", "ce"):
        f.set(expletives[word], expletive=f.insert(expletives[word], Kind.EXPLETIVE, word, pos=Pos.PRON, clitic=True))


def _make_clitics(work: Work) -> None:
    f = work.forest
    verbs = work.decide("reflexive", f.is_clause & f.reflexive, [(True, "se")])["se"]
    pronouns = f.insert(verbs, Kind.REFLEXIVE, "pro", pos=Pos.PRON, reflexive=True, clitic=True)
    f.copy(pronouns, verbs, "person", "number", "polite")
    shared.mark_coreferent_objects(f)

    unstressed = shared.is_bare_pronoun(f) & f.is_clause[f.parent] & (f.marker == 0)
    raised = np.zeros(f.size, bool)
    raised[f.subject[f.finite]] = True
    _climb(f, unstressed & ~raised)
    subject = (f.role == Rel.SUBJ) & (f.is_personal | f.lemma_in(["on", "ce"])) & f.finite[f.parent]
    f.clitic[unstressed & (subject | raised & f.is_personal | f.lemma_in(["y", "en"]))] = True
    # "il me présente à elle": a dative cannot join "me", "te" or "se".
    blocked = f.has_child(f.is_personal & ((f.role == Rel.OBJ) & (f.person < 3) | f.reflexive & (f.role != Rel.IOBJ)))
    objects = unstressed & f.is_personal & among(f.role, Rel.OBJ, Rel.IOBJ, Rel.PRED)
    stressed = (f.role == Rel.IOBJ) & blocked[f.parent] | (f.role == Rel.PRED) & (f.person < 3)
    clitics = work.decide("clitic", objects, [(stressed, "no"), (f.role == Rel.PRED, "yes|no"), (True, "yes")])
    f.clitic[clitics["yes"]] = True


def _climb(f: Forest, pronouns: Mask) -> None:
    """ "je le vois partir", "je la fais réparer": the infinitive's pronoun joins the verb above it."""
    infinitive, verb = f.parent, f.parent[f.parent]
    pronouns = pronouns & f.is_personal & ~f.reflexive & (f.label[infinitive] == Label.INFCL) & f.is_clause[verb]
    pronouns &= (f.rel[infinitive] == Rel.COMP) & (f.introducer[infinitive] == 0) & (f.object[verb] == 0)
    causative = f.lemma_in(["faire"])[verb]
    subjects = f.select(pronouns & (f.role == Rel.SUBJ) & f.lemma_in(words.PERCEIVING)[verb])
    objects = f.select(pronouns & (f.role == Rel.OBJ) & causative)
    # "je lui fais lire le texte"
    f.role[subjects] = np.where(causative[subjects] & (f.object[infinitive[subjects]] > 0), Rel.IOBJ, Rel.OBJ)
    climbing = np.concatenate([subjects, objects])
    f.reattach(climbing, verb[climbing])


def _invert(work: Work) -> None:
    """ "A-t-il répondu ?", "Le fichier existe-t-il ?", "Où est le fichier ?", "« Oui », dit-il"."""
    f = work.forest
    subject = np.where(f.expletive > 0, f.expletive, f.subject)
    pronoun = f.clitic[subject]
    question = shared.is_direct_question(f)
    asks_for_subject = (f.wh > 0) & (f.nearest(f.is_clause[f.parent])[f.wh] == subject)
    intransitive = ((f.object == 0) | (f.object == f.wh) | f.clitic[f.object]) & ~asks_for_subject & (f.wh > 0)
    must_follow = (f.role[f.wh] == Rel.PRED) | f.lemma_in(["que", "quoi"])[f.wh] & (f.marker[f.wh] == 0)
    after_speech = (f.role == Rel.PARATAXIS) & (f.marker == 0) & (f.count_children(f.is_phrase) == 1)
    after_speech |= (f.label[f.first_conjunct[f.object]] == Label.MAINCL) & (f.label == Label.MAINCL)
    inversion = work.decide(
        "inversion",
        f.is_clause & f.finite & (subject > 0) & ~f.silent[subject] & (f.mood != Mood.IMP),
        [
            (asks_for_subject, "none"),
            (question & pronoun, "pronoun"),
            (question & must_follow, "noun"),
            (question & intransitive, "pronoun|noun"),
            (question, "pronoun"),
            (after_speech & pronoun, "none|pronoun"),
            (pronoun, "none"),
            (must_follow & (f.label != Label.RELCL), "noun"),
            (intransitive & (f.predicative == 0) | after_speech, "none|noun"),
            (True, "none"),
        ],
        others={"wh": f.wh},
    )
    f.inverted[subject[inversion["noun"]]] = True
    verbs = inversion["pronoun"]
    # "Est-ce que je rêve ?"
    is_je = (f.person[verbs] == 1) & (f.number[verbs] != Number.PLUR) & pronoun[verbs] & question[verbs]
    is_je &= ~(f.lemma_in(["être", "avoir"])[verbs] | f.perfect[verbs] | (f.modal[verbs] > 0))
    f.insert(verbs[is_je], Kind.CORRELATE, "est-ce que")
    verbs = verbs[~is_je]
    f.inverted[subject[verbs[pronoun[verbs]]]] = True
    verbs = verbs[~pronoun[verbs]]
    echoes = f.insert(verbs, Kind.EXPLETIVE, "pro", pos=Pos.PRON, role=Rel.SUBJ, clitic=True, inverted=True)
    f.copy(echoes, verbs, "person", "number", "gender")
