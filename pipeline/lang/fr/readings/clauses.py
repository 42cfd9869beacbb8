"""Clauses that are written slightly otherwise than the contract says."""

from collections.abc import Mapping
from functools import partial

from pipeline.forest.codes import Definite, Degree, Force, Kind, Mask, Mood, Pos, Rel, Tense, among
from pipeline.grammar.rules import Rules
from pipeline.lang.fr import words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_verb(n: French) -> Mask:
    return n.pos_is(Pos.VERB) & n.is_content


def _is_tenseless(verb: French) -> Mask:
    return (verb.tense == Tense.NONE) & (verb.mood == Mood.NONE) & ~verb.participle


def _has_a_subject_of_its_own(verb: French) -> Mask:
    return verb.has(lambda n: (n.rel == Rel.SUBJ) & n.is_content & ~n.lemma_is("on"))


@rules.rule(
    "Il faut que nous partions, with no tense on partir",
    lambda n: (n.rel == Rel.COMP) & n.parent.lemma_is("falloir"),
    lambda n: _is_verb(n) & _is_tenseless(n) & ~n.passive & _has_a_subject_of_its_own(n),
)
def a_verb_with_a_subject_is_finite_after_falloir(verb: French) -> None:
    verb.set(tense=Tense.PRES, mood=Mood.SUB)


def _is_marked_verb(n: French) -> Mask:
    return n.has_marker & _is_verb(n)


@rules.rule(
    "après avoir mangé",
    _is_marked_verb,
    lambda n: n.marker_is("après") & _is_tenseless(n) & ~n.has(lambda n: n.is_modal),
)
def après_takes_a_perfect_infinitive(verb: French) -> None:
    verb.set(perfect=True)


@rules.rule("en lisant", _is_marked_verb, lambda n: n.marker_is("en", "tout en") & _is_tenseless(n))
def en_takes_a_participle(verb: French) -> None:
    verb.set(participle=True)


@rules.rule(
    "S'il pleut demain, je resterai: with Fut on pleuvoir",
    _is_marked_verb,
    lambda n: n.marker_is("si", "même si", "sauf si") & (n.rel == Rel.ADVCL) & (n.tense == Tense.FUT),
)
def a_condition_has_no_future(verb: French) -> None:
    verb.set(tense=Tense.PRES)


def _is_finite(clause: French) -> Mask:
    verb = clause.child(lambda n: n.is_conjunct).otherwise(clause)
    return _is_verb(verb) & ~_is_tenseless(verb) & ~verb.participle


@rules.rule(
    "Que vous soyez riche ou pauvre, vous paierez.",
    lambda n: (n.rel == Rel.ADVCL) & n.marker_is("que") & n.parent.is_root,
    lambda n: n.parent.is_clause & (n.child(lambda n: n.is_conjunct).otherwise(n).mood == Mood.SUB),
)
def a_concession_with_que_opens_the_sentence(clause: French) -> None:
    clause.set(topic=True)


def _announces_a_result(word: French) -> Mask:
    graded = word.has(lambda n: n.lemma_is(words.ANNOUNCE_A_RESULT)) & ~word.lemma_is(words.SUBJUNCTIVE_IF_DENIED)
    return word.lemma_is(words.ANNOUNCE_A_RESULT) | graded & ~word.lemma_is(words.TAKE_THE_SUBJUNCTIVE)


@rules.rule(
    "Il a tellement plu que la rivière déborde, with the result as comp",
    lambda n: (n.rel == Rel.COMP) & n.parent.pos_is(Pos.ADV, Pos.ADJ),
    lambda n: _is_finite(n) & _announces_a_result(n.parent),
)
def a_result_is_a_standard(clause: French) -> None:
    clause.set(rel=Rel.ADVCL, marker="que")


def _compares_circumstances(standard: French) -> Mask:
    """A result, a phrase with a preposition of its own, or one that would swallow what follows its adverb."""
    has_preposition = ~standard.marker_is("que") | standard.has(lambda n: n.is_conjunct & n.has_marker)
    is_a_result = _is_verb(standard) & ~_is_tenseless(standard)
    runs_on = _is_verb(standard) | standard.has(lambda n: n.rel == Rel.RELCL)
    return has_preposition | is_a_result | runs_on & standard.parent.pos_is(Pos.ADV)


@rules.rule(
    "est plus élevé chez les fumeurs que chez les autres",
    lambda n: n.has_marker & n.parent.pos_is(Pos.ADJ, Pos.ADV),
    lambda n: n.is_standard & _compares_circumstances(n) & _graded_verb(n).is_clause,
)
def a_standard_that_compares_circumstances_ends_the_clause(standard: French) -> None:
    standard.move_under(_graded_verb(standard))


def _graded_verb(standard: French) -> French:
    return standard.parent.nearest(lambda n: ~n.pos_is(Pos.ADJ, Pos.ADV) | ~among(n.rel, Rel.MOD, Rel.PRED))


@rules.rule(
    "Si vous avez modifié le fichier, fermez-le.",
    lambda n: (n.kind == Kind.MENTION) & (n.parent.rel == Rel.ADVCL),
    lambda n: n.parent.marker_is(words.OPEN_WITH_THEIR_NOUN) & n.parent.parent.is_root,
    lambda n: ~n.parent.has(lambda word: word.lemma_is("que", words.RESTRICTING)),
    lambda n: n.referent.pos_is(Pos.NOUN, Pos.PROPN) & n.referent.parent.is_root & (n.referent.rel != Rel.SUBJ),
)
def a_condition_that_shares_a_noun_opens_the_sentence(mention: French) -> None:
    mention.parent.set(topic=True)


@rules.rule(
    "Les chaussures étant trop petites, je les renvoie.",
    lambda n: n.participle & (n.rel == Rel.ADVCL),
    lambda n: ~n.has_marker & (~n.passive | n.perfect) & n.parent.is_clause,
    lambda n: n.has(lambda n: _is_surface_subject(n) & n.referent.exists & ~_is_surface_subject(n.referent)),
)
def a_participle_that_is_not_said_of_the_subject_opens_the_clause(participle: French) -> None:
    participle.set(topic=True)


def _bridge_above(word: French) -> French:
    """The verb of wishing or believing that asks a question about its complement."""
    clause = word.parent.nearest(lambda n: n.is_clause & (n.is_question | ~_is_tenseless(n)))
    verb = clause.parent.only_if((clause.rel == Rel.COMP) & ~clause.is_question)
    return verb.only_if(verb.is_question & verb.lemma_is(words.BRIDGES))


@rules.rule(
    "À quelle heure veux-tu que je vienne ?",
    lambda n: n.asks,
    lambda n: _bridge_above(n).exists & (n.phrase_in_clause.rel != Rel.SUBJ),
)
def a_question_word_leaves_what_is_wished_or_believed(word: French) -> None:
    word.phrase_in_clause.move_under(_bridge_above(word))


def _is_vague(noun: French) -> Mask:
    return (noun.definite == Definite.PART) | (noun.definite == Definite.IND) & noun.plural


@rules.rule(
    "Plus on agit tôt, plus les chances sont élevées.",
    lambda n: n.rel == Rel.ADVCL,
    lambda n: n.marker_is(words.CORRELATIVES) & n.parent.pos_is(Pos.VERB, Pos.CCONJ),
)
def plus_opens_both_clauses_of_a_proportion(clause: French) -> None:
    clause.set(topic=True)
    main = clause.parent.child(lambda n: n.op == 1).otherwise(clause.parent)
    own = main.children(lambda n: n.lemma_is(words.CORRELATIVES) & (n.rel == Rel.MOD))
    phrases = main.children(lambda n: among(n.rel, Rel.PRED, Rel.MOD, Rel.OBJ))
    graded = phrases.children(lambda n: n.lemma_is(words.CORRELATIVES))
    graded[graded.rel == Rel.QUANT].parent.set(marker="de", definite=Definite.NONE)  # "plus il prend de temps"
    graded.set(parent=graded.parent.parent, rel=Rel.MOD)
    vague = own.parent.children(lambda n: (n.rel == Rel.OBJ) & _is_vague(n))
    vague.set(marker="de", definite=Definite.NONE)
    (own + graded).set(topic=True)
    compared = main.children(lambda n: n.degree == Degree.CMP)
    compared.parent.distinct().add(Kind.CORRELATE, "plus")
    (compared + clause.children(lambda n: n.degree == Degree.CMP)).set(degree=Degree.NONE)


@rules.rule(
    "avant de partir; avant qu'il parte: with avant as the marker",
    lambda n: n.has_marker & (n.pos_is(Pos.VERB) | n.pos_is(Pos.CCONJ)),
    lambda n: n.marker_is(words.BEFORE_AN_INFINITIVE, words.BEFORE_A_CLAUSE),
)
def a_marker_suits_its_clause(clause: French) -> None:
    verb = clause.child(lambda n: n.is_conjunct).otherwise(clause)
    is_verb = _is_verb(verb) & ~verb.participle & (verb.force != Force.INT) & ~clause.quoted
    for forms, suits in (
        (words.BEFORE_AN_INFINITIVE, _is_tenseless(verb)),
        (words.BEFORE_A_CLAUSE, ~_is_tenseless(verb)),
    ):
        changing = clause[is_verb & suits]
        changing.set(marker=changing.marker.changed(partial(_form_in, forms)))


def _form_in(forms: Mapping[str, tuple[str, ...]], marker: str) -> str:
    return forms.get(marker, (marker,))[0]


@rules.rule(
    "au cas où il pleuvrait",
    _is_marked_verb,
    lambda n: n.marker_is(words.CONDITIONAL_MARKERS) & ~_is_tenseless(n) & ~n.participle,
)
def au_cas_où_takes_the_conditional(verb: French) -> None:
    verb.set(mood=Mood.CND, tense=Tense.PRES)


def _is_too_or_enough(n: French) -> Mask:
    return n.lemma_is(words.TAKE_POUR) & among(n.rel, Rel.MOD, Rel.QUANT)


@rules.rule(
    "trop jeune pour voter, with voter on trop or as a comp",
    lambda n: among(n.rel, Rel.COMP, Rel.PURPOSE) & n.parent.pos_is(Pos.ADV, Pos.ADJ),
    lambda n: (
        _is_too_or_enough(n.parent) | ~n.parent.lemma_is(words.TAKE_AN_INFINITIVE) & n.parent.has(_is_too_or_enough)
    ),
)
def trop_and_assez_take_pour_after_their_word(clause: French) -> None:
    clause.set(rel=Rel.PURPOSE, parent=clause.parent.nearest(lambda n: ~_is_too_or_enough(n)))


def _is_surface_subject(n: French) -> Mask:
    return n.parent.passive & (n.rel == Rel.OBJ) | ~n.parent.passive & (n.rel == Rel.SUBJ)


def _is_denied_like_the_first(verb: French) -> Mask:
    first = verb.parent.child(lambda n: n.is_conjunct)
    modal, first_modal = verb.child(lambda n: n.is_modal), first.child(lambda n: n.is_modal)
    same_verbs = (verb.passive == first.passive) & (verb.tense == first.tense) & modal.lemma.same_as(first_modal.lemma)
    shares = verb.same_as(first) | verb.has(lambda n: _is_surface_subject(n) & _is_surface_subject(n.referent))
    return (
        verb.negated
        & modal.exists
        & same_verbs
        & shares
        & ~verb.has(lambda n: n.lemma_is(words.NEGATIVE_WORDS, "plus"))
    )


@rules.rule(
    "ne peut être ni copié ni vendu, with ou",
    lambda n: n.is_conjunct & n.negated,
    lambda n: n.parent.lemma_is(words.PLAIN_CONJUNCTIONS) & n.is_clause,
    lambda n: ~n.parent.has(lambda n: n.is_conjunct & ~_is_denied_like_the_first(n)),
)
def verbs_under_one_denied_modal_take_ni(verb: French) -> None:
    verb.parent.set(lemma="ni")


@rules.rule(
    "Comme c'est beau ! Quelle chance tu as !",
    lambda n: among(n.rel, Rel.MOD, Rel.QUANT) & n.pos_is(Pos.ADV, Pos.DET, Pos.ADJ),
    lambda n: n.lemma_is(words.EXCLAIMING, "quel") & (n.root.force == Force.EXCL) & n.root.is_clause & ~n.root.negated,
)
def an_exclaiming_word_opens_its_sentence(word: French) -> None:
    word.set(asks=True)
    on_quality = word[word.pos_is(Pos.ADV) & (word.rel == Rel.MOD)]
    on_quality.set(parent=on_quality.parent.nearest(lambda n: n.is_clause), lemma="comme")


@rules.rule(
    "Il faut d'abord enregistrer, with d'abord on the infinitive",
    lambda n: (n.rel == Rel.MOD) & (n.parent.rel == Rel.COMP) & n.pos_is(Pos.ADV),
    lambda n: (
        n.lemma_is(words.STAND_INSIDE) & ~n.lemma_is(words.MANNER_ADVERBS, words.GRADING_ADVERBS, words.NEGATIVE_WORDS)
    ),
    lambda n: (
        n.parent.is_clause
        & _is_tenseless(n.parent)
        & ~n.parent.negated
        & n.parent.parent.lemma_is(words.MODALS, "falloir", "aller")
    ),
)
def a_light_adverb_stands_between_a_helping_verb_and_its_infinitive(adverb: French) -> None:
    adverb.move_under(adverb.parent.parent)


@rules.rule(
    "Il a fui, a annoncé la police.",
    lambda n: n.topic & (n.rel == Rel.COMP) & ~n.quoted,
    lambda n: n.parent.is_root & n.parent.is_clause & ~_is_tenseless(n.child(lambda n: n.is_conjunct).otherwise(n)),
)
def a_report_that_comes_first_is_the_main_clause(report: French) -> None:
    report = report.first_for_each(report.parent)
    verb = report.parent
    report.set(parent=0, rel=Rel.ROOT, topic=False)
    verb.set(parent=report, rel=Rel.PARATAXIS)


@rules.rule(
    "quel que soit le montant, with quel que as the marker of être",
    lambda n: n.has_marker & n.lemma_is("être"),
    lambda n: n.marker_is("quel que", "quelle que", "quels que", "quelles que"),
    lambda n: ~n.has(lambda n: n.rel == Rel.PRED),
)
def quel_in_a_marker_is_the_predicative(clause: French) -> None:
    clause.set(marker=0)
    clause.add(Kind.PRONOUN, "quel", rel=Rel.PRED, pos=Pos.DET, asks=True)


@rules.rule(
    "quelle que soit la durée, with no PronType on quel",
    lambda n: (n.rel == Rel.PRED) & ~n.asks,
    lambda n: n.lemma_is("quel") & (n.parent.rel == Rel.ADVCL) & n.parent.lemma_is("être"),
)
def quel_opens_its_concession(quel: French) -> None:
    quel.set(asks=True)


@rules.rule(
    "sans qu'on sache pourquoi",
    lambda n: n.asks & n.pos_is(Pos.ADV),
    lambda n: among(n.rel, Rel.OBJ, Rel.COMP) & ~n.parent.is_question & ~n.has(lambda n: n.exists),
    lambda n: n.lemma_is("pourquoi", "comment", "où", "quand"),
)
def a_question_word_alone_stands_for_its_clause(word: French) -> None:
    word.set(asks=False, rel=Rel.OBJ)


@rules.rule(
    "a fini par céder, with céder as a comp",
    lambda n: (n.rel == Rel.COMP) & n.parent.lemma_is("finir"),
    lambda n: _is_verb(n) & _is_tenseless(n) & n.lemma_is(words.INSTANTANEOUS),
)
def what_takes_no_time_cannot_be_finished_but_only_reached(verb: French) -> None:
    verb.set(rel=Rel.OBL, marker="par")
