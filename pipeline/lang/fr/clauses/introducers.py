"""The words that introduce a French clause, que, si, de and à, and the mood that they ask for."""

import numpy as np

from pipeline.forest.codes import Array, Definite, Kind, Label, Mask, Mood, Pos, Rel, Shape, Tense, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.clauses.valency import governing_word
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

SUBORDINATORS = Table[French](
    decisions.SUBORDINATOR,
    Rule("question word", lambda n: n.wh.exists, "none", "Je sais qui vient."),
    Rule("rest of a question", lambda n: n.continues_a_question, "none", "comment on le crée et le supprime"),
    Rule("embedded question", lambda n: n.is_question, "si", "Je demande si elle vient."),
    Rule(
        "word that governs à ce que", lambda n: n.governed.is_("à ce que"), "à ce que", "Il veille à ce qu'elle vienne."
    ),
    Rule(
        "complement of a listed verb", lambda n: n.governor.lemma_is(words.TRANSITIVE), "que", "Je sais qu'elle vient."
    ),
    Rule("complement", lambda n: n.is_complement, "que|à ce que", "le fait qu'elle vienne"),
    Rule("subject or predicative", otherwise, "que", "Il est clair qu'elle vient."),
)


@rules.rule("Cela provient de ce qu'il pleut.", lambda n: n.governed.is_("de ce que"), lambda n: ~n.is_question)
def some_verbs_take_de_ce_que(clause: French) -> None:
    clause.add_introducer("de ce que")


@rules.rule("Je sais qu'elle vient.", lambda n: n.label == Label.COMPCL, lambda n: ~n.introducer.exists)
def a_complement_clause_gets_its_subordinator(clause: French) -> None:
    for word, clauses in SUBORDINATORS.decide(clause, parallel=True).each("none"):
        clauses.add_introducer(word)


@rules.rule("pour qu'il le sache", lambda n: n.role_is(Rel.PURPOSE) & n.is_clause & n.finite)
def a_finite_purpose_takes_pour_que(clause: French) -> None:
    clause.add_introducer("pour que")


def _lacks_its_object(n: French) -> Mask:
    """It is transitive, and nothing could be its object or its subject."""
    return n.lemma_is(words.TRANSITIVE) & ~n.reflexive & ~n.passive & ~n.has_role(Rel.OBJ, Rel.COMP, Rel.SUBJ, Rel.PRED)


def _is_said_of_a_noun(n: French) -> Mask:
    """ "ce livre est facile à lire", but "il est facile de lire"."""
    adjective = governing_word(n)
    verb = adjective.governor.only_if(adjective.role_is(Rel.PRED))
    noun = verb.object.otherwise(verb.subject)
    vague = noun.lemma_is("ce", "cela", "ça") | ~verb.exists & ~adjective.governor.nominal
    is_bare = _lacks_its_object(n) & ~n.has(lambda n: n.marker_is("de"))  # "changer de chambre" lacks nothing
    has_noun = adjective.governor.nominal | noun.nominal & ~vague
    return adjective.lemma_is(words.SAID_OF_AN_OBJECT) & ~n.object.exists & (has_noun | vague & is_bare)


def _completes_an_impersonal_adjective(n: French) -> Mask:
    adjective = governing_word(n)
    verb = adjective.governor
    return (
        adjective.pos_is(Pos.ADJ)
        & adjective.role_is(Rel.PRED)
        & ~verb.subject.exists
        & ~verb.object.exists
        & verb.finite
        & ~verb.imperative
        & ~verb.elliptic
    )


def _completes_a_ranked_noun(n: French) -> Mask:
    noun = n.governor.only_if(n.is_complement & (n.governor.definite == Definite.DEF) & ~n.governed.exists)
    return noun.has(lambda n: n.is_modifier & n.lemma_is(words.A_INFINITIVE))


def _has_just_happened(n: French) -> Mask:
    verb = n.governor
    describes_a_state = among(verb.tense, Tense.PRES, Tense.IMP) & (verb.mood == Mood.NONE) & ~verb.perfect
    goes_somewhere = verb.is_question | verb.negated | verb.modal.exists | n.lemma_is(words.ERRANDS)
    return n.is_complement & verb.lemma_is("venir") & describes_a_state & ~goes_somewhere


def _is_equated(n: French) -> Mask:
    return n.role_is(Rel.SUBJ, Rel.PRED) & n.governor.subject.is_infinitival & n.governor.predicative.is_infinitival


def _is_a_task(n: French) -> Mask:
    return _may_be_a_task(n) & (~n.governed.exists | (n.governor.definite == Definite.IND) & ~n.subject.exists)


def _says_what_its_subject_is(n: French) -> Mask:
    verb = n.governor
    is_predicative = n.role_is(Rel.PRED) | n.is_complement & ~verb.predicative.exists & ~n.governed.is_("à")
    is_a_task = _lacks_its_object(n) & ~verb.subject.lemma_is(words.DE_INFINITIVE)
    return (
        verb.lemma_is("être") & is_predicative & verb.subject.pos_is(Pos.NOUN, Pos.ADJ) & ~is_a_task & ~n.subject.is_gap
    )


def _follows_a_duration(n: French) -> Mask:
    duration = n.governor.object
    return n.governor.lemma_is("avoir") & duration.lemma_is(words.TIMES) & duration.quantifier.pos_is(Pos.NUM)


def _has_a_full_predicate(verb: French) -> Mask:
    has_noun = verb.has(lambda n: n.role_is(Rel.OBJ, Rel.IOBJ) & n.pos_is(Pos.NOUN) | n.is_complement)
    return verb.predicative.is_determined | has_noun & ~verb.predicative.exists & ~verb.lemma_is(words.IMPERSONAL_VERBS)


def _says_whose_turn_it_is(n: French) -> Mask:
    return n.governor.lemma_is("être") & n.governor.subject.lemma_is("ce") & n.governor.predicative.marker_is("à")


def _is_still_to_be_done(n: French) -> Mask:
    verb = n.governor
    is_all_there_is = n.role_is(Rel.PRED) | n.is_complement & ~verb.predicative.exists
    return verb.lemma_is("être", "rester") & is_all_there_is & ~verb.subject.lemma_is("ce") & _lacks_its_object(n)


def _is_postponed(n: French) -> Mask:
    """Unlike "Partir revient à renoncer"."""
    verb = n.governor.only_if(n.is_subject)
    return verb.lemma_is(words.AFTER_IL) & ~verb.has_role(Rel.COMP, Rel.OBJ, Rel.PRED)


def _follows_what_is_enough(n: French) -> Mask:
    """Unlike "il suffit de cliquer"."""
    return n.governor.lemma_is("suffire") & n.is_complement & n.governor.subject.is_verbal


def _is_label(n: French) -> Mask:
    return n.shape != Shape.LOWER


def _may_be_a_task(n: French) -> Mask:
    return n.is_complement & n.governor.pos_is(Pos.NOUN, Pos.PRON) & _lacks_its_object(n)


def _is_argument(n: French) -> Mask:
    return n.role_is(Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED, Rel.POSS, Rel.RELCL)


INFINITIVE_MARKERS = Table[French](
    decisions.INFINITIVE_MARKER,
    Rule("introduced infinitive", lambda n: n.introducer.exists | n.wh.exists, "none", "sans attendre; où aller"),
    Rule("instruction", lambda n: n.role_is(Rel.ROOT), "none", "Enregistrer le fichier"),
    Rule("purpose", lambda n: n.role_is(Rel.PURPOSE), "pour", "pour aider"),
    Rule("infinitive as a label", lambda n: _is_label(n) & _is_argument(n), "none", "Choisissez Enregistrer."),
    Rule("infinitive equated with another", _is_equated, "none", "Partir, c'est mourir."),
    Rule("recent past", _has_just_happened, "de", "vient de partir; but vient te chercher"),
    Rule("bare infinitive", lambda n: n.governed.is_("none"), "none", "veut partir"),
    Rule("infinitive with a gap for its object", lambda n: n.object.is_gap, "à", "les colonnes à exporter"),
    Rule("adjective said of the object", _is_said_of_a_noun, "à", "Ce livre est facile à lire."),
    Rule(
        "impersonal adjective",
        lambda n: n.is_complement & _completes_an_impersonal_adjective(n),
        "de",
        "Il est bon de lire.",
    ),
    Rule("after the first or the only one", _completes_a_ranked_noun, "à", "le premier pays à signer"),
    Rule(
        "what a licence allows",
        lambda n: n.is_complement & n.governor.lemma_is(words.LICENCES),
        "de",
        "un permis de construire",
    ),
    Rule("task after any noun", _is_a_task, "à", "les démarches à suivre"),
    Rule("task or content of a noun", _may_be_a_task, "de|à", "une décision à prendre; le droit de choisir"),
    Rule("what a noun consists in", _says_what_its_subject_is, "de", "Le but est de gagner."),
    Rule("time that is left for something", _follows_a_duration, "pour", "Vous avez dix jours pour répondre."),
    Rule("whose turn it is", _says_whose_turn_it_is, "de", "C'est à toi de jouer."),
    Rule("task after être", _is_still_to_be_done, "à", "Tout est à refaire."),
    Rule("what something is enough for", _follows_what_is_enough, "à", "Cela suffit à le prouver."),
    Rule("word that governs de", lambda n: n.governed.is_("de"), "de", "refuse de partir"),
    Rule("word that governs à", lambda n: n.governed.is_("à"), "à", "hésite à partir"),
    Rule("word that governs pour", lambda n: n.governed.is_("pour"), "pour", "est conçu pour durer"),
    Rule(
        "content of a definite noun",
        lambda n: n.governed.is_("de|à") & (governing_word(n).definite == Definite.DEF),
        "de",
        "le plaisir de vous voir",
    ),
    Rule("after a noun or adjective", lambda n: n.is_complement & ~n.governor.is_clause, "de|à", "la capacité à agir"),
    Rule("word that governs either", lambda n: n.governed.is_("à|de", "de|à"), "de|à", "continue à lire"),
    Rule(
        "subject of valoir mieux",
        lambda n: n.is_subject & n.governor.lemma_is("valoir", "valoir mieux"),
        "none",
        "Il vaut mieux partir.",
    ),
    Rule("subject behind il", _is_postponed, "de", "Il appartient au client de payer."),
    Rule("subject of a passive", lambda n: n.is_subject & n.governor.passive, "de", "Il est conseillé de boire."),
    Rule(
        "subject of an adjective that takes de",
        lambda n: (
            n.is_subject & n.governor.predicative.pos_is(Pos.ADJ) & n.governor.predicative.lemma_is(words.DE_INFINITIVE)
        ),
        "de",
        "Il est utile de partir.",
    ),
    Rule(
        "subject of a noun or a transitive",
        lambda n: n.is_subject & _has_a_full_predicate(n.governor),
        "none",
        "Voler est un délit.",
    ),
    Rule(
        "subject of a copula",
        lambda n: n.is_subject & n.governor.predicative.exists,
        "de|none",
        "Il est risqué de voler.",
    ),
    Rule("infinitive as an argument", _is_argument, "de|à|none", "Il ambitionne de gagner."),
    Rule("other infinitive", otherwise, "none", "une solution : attendre"),
)


def _listed_marker(clause: French) -> Array:
    """For the model: 1 for "à", -1 for "de"."""
    governor = clause.governor.only_if(clause.is_complement)
    return governor.lemma_is(words.A_INFINITIVE).astype(np.int8) - governor.lemma_is(words.DE_INFINITIVE)


@rules.rule("refuse de partir", lambda n: n.label == Label.INFCL, lambda n: n.is_clause)
def an_infinitive_gets_its_marker(clause: French) -> None:
    chosen = INFINITIVE_MARKERS.decide(clause, given={"listed_marker": _listed_marker(clause)}, parallel=True)
    for word, clauses in chosen.each("none"):
        clauses.add_introducer(word, Kind.INFINITIVE_MARKER)


def _is_indicative(n: French) -> Mask:
    return n.is_clause & n.finite & (n.mood == Mood.NONE) & (n.tense != Tense.PAST)


def _wants_the_subjunctive(clause: French) -> Mask:
    word, verb = governing_word(clause), clause.governor
    denied = word.negated | verb.negated | word.role_is(Rel.PRED) & word.governor.negated
    may_be = verb.lemma_is("pouvoir") & verb.reflexive  # "il se peut que"
    always = word.lemma_is(words.TAKE_THE_SUBJUNCTIVE) | may_be | clause.governed.is_("à ce que")
    return always | denied & word.lemma_is(words.SUBJUNCTIVE_IF_DENIED) & (clause.tense == Tense.PRES)


@rules.rule(
    "Je veux que tu viennes; je ne pense pas qu'il vienne.",
    lambda n: n.label == Label.COMPCL,
    lambda n: _is_indicative(n) & ~n.is_question & ~n.wh.exists & ~n.role_is(Rel.PRED),
    _wants_the_subjunctive,
    amends="mood tense",
)
def a_wish_feeling_or_doubt_takes_the_subjunctive(clause: French) -> None:
    clause.set(mood=Mood.SUB, tense=Tense.PRES)


@rules.rule(
    "bien qu'il pleuve",
    lambda n: n.introducer.exists,
    lambda n: n.introducer.lemma_is(words.SUBJUNCTIVE_MARKERS) & _is_indicative(n),
    amends="mood tense",
)
def some_subordinators_take_the_subjunctive(clause: French) -> None:
    clause.set(mood=Mood.SUB, tense=Tense.PRES)


@rules.rule(
    "quelle que soit la durée",
    lambda n: n.wh.exists & n.role_is(Rel.ADVCL),
    lambda n: n.wh.lemma_is("quel") & n.lemma_is("être") & n.finite,
    amends="mood marker silent",
)
def a_concession_with_quel_takes_que(clause: French) -> None:
    clause.introducer.silence()
    clause.add(Kind.CORRELATE, "que")
    clause.set(mood=Mood.SUB, marker="quel que soit")
