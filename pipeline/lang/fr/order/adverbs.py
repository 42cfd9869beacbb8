"""Where a dependent stands against a French verb. Most adverbs have one unmarked place, which the lexicon gives."""

from pipeline.forest.codes import Degree, Mask, Pos, Rel
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French


def _is_adverb(n: French) -> Mask:
    return n.is_modifier | n.lemma_is("tout", "rien") & ~n.has_marker | n.expression_is(words.CLASSED_ADVERBS)


def _focuses_a_clause(n: French) -> Mask:
    clause = n.parent
    return n.is_modifier & clause.introducer.exists & ~clause.is_complement & n.lemma_is(words.FOCUS_ADVERBS)


def _means_even_when(n: French) -> Mask:
    """Unlike "s'il ne répond même pas"."""
    clause = n.parent.only_if(n.lemma_is("même") & n.parent.role_is(Rel.ADVCL))
    return clause.marker_is("quand", "lorsque") | clause.marker_is("si") & ~clause.negated


def _means_right_then(n: French) -> Mask:
    clause = n.parent.only_if(n.lemma_is("juste") & n.is_modifier)
    return clause.marker_is(words.TIME_MARKERS) & ~clause.marker_is("quand", "lorsque") | clause.role_is(Rel.PURPOSE)


def _has_an_inside(clause: French) -> Mask:
    """Between the first verb and a participle, or beside "pas"."""
    return clause.has_helpers | clause.is_denied & clause.finite


def stands_inside(n: French) -> Mask:
    """Right after the finite verb, unless something makes it heavy or says otherwise."""
    listed = n.expression_is(words.STAND_INSIDE, words.STAND_FIRST) & ~n.expression_is(words.STAND_AFTER)
    light = listed & (n.degree == Degree.NONE) | n.lemma_is("tout", "rien") & n.is_alone | n.lemma_is("mieux")
    floated = n.describes.exists & ~n.has_marker & n.lemma_is(words.FLOATING_ADVERBS, words.FLOATING_QUANTIFIERS)
    return light & ~n.has_complement | floated


def _grades_the_main_verb(n: French) -> Mask:
    long_and_of_time = (
        n.parent.passive & ~n.expression_is(words.BEFORE_PAS) & n.lemma.test(lambda word: word.endswith("ment"))
    )
    return (
        n.is_manner_adverb
        | n.expression_is(words.GRADING_ADVERBS)
        | long_and_of_time & ~n.lemma_is(words.FOCUS_ADVERBS)
    )


def _follows_an_infinitive(n: French) -> Mask:
    """ "doit lire attentivement", but "doit bien lire" and "doit être clairement indiqué"."""
    active_infinitive = n.parent.modal.exists & ~n.parent.passive & ~n.parent.perfect
    return active_infinitive & n.is_manner_adverb & ~n.expression_is(words.LEAD_AN_INFINITIVE, words.STAND_INSIDE)


def _is_close_to_the_last_verb(n: French) -> Mask:
    negative = n.expression_is(words.BEFORE_PAS) & n.parent.is_denied
    return (n.parent.chain > 1) & _grades_the_main_verb(n) & ~negative


def _confirms(n: French) -> Mask:
    verb = n.parent.only_if(n.lemma_is("bien") & n.is_alone & (n.degree == Degree.NONE))
    return verb.passive & verb.perfect & verb.finite & ~verb.lemma_is(words.DONE_WELL)


def _only_stands_after(n: French) -> Mask:
    listed = n.expression_is(words.STAND_AFTER, words.STAND_LAST) & ~n.expression_is(words.STAND_INSIDE)
    return listed | n.has_complement | (n.degree != Degree.NONE) | ~n.pos_is(Pos.ADV, Pos.CCONJ) & ~n.expression.exists


def _contrasts_the_subject(n: French) -> Mask:
    """ "lui", "quant à elle"."""
    return n.is_personal & n.parent.finite & (n.role_is(Rel.ASIDE) | n.marker_is("quant à"))


def _is_a_short_negative(n: French) -> Mask:
    verb = n.parent
    return (
        n.marker_is("en")
        & verb.licensor.parent.same_as(n)
        & verb.licensor.lemma_is("aucun")
        & (n.words <= 3)
        & verb.finite
    )


def _is_inserted(n: French) -> Mask:
    return n.role_is(Rel.ASIDE, Rel.DEP) & n.parent.finite & ~n.is_verbal


IN_A_CLAUSE = Table[French](
    SIDE,
    Rule(
        "complement",
        lambda n: n.role_is(Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.COMP, Rel.AGENT, Rel.RELCL) & ~_is_adverb(n),
        "after",
        "lit le livre",
    ),
    Rule(
        "clause beside a clause",
        lambda n: n.role_is(Rel.PARATAXIS) | n.is_sentential,
        "after",
        "Je reste parce qu'il pleut.",
    ),
    Rule(
        "pronoun in contrast, in a compound verb",
        lambda n: _contrasts_the_subject(n) & n.parent.has_helpers,
        "inner",
        "a quant à elle refusé",
    ),
    Rule(
        "pronoun in contrast",
        lambda n: _contrasts_the_subject(n) & ~n.parent.subject.clitic,
        "before",
        "Paul, lui, refuse.",
    ),
    Rule(
        "aside in a compound verb", lambda n: _is_inserted(n) & n.parent.has_helpers, "after|inner", "a, hélas, refusé"
    ),
    Rule(
        "aside after the subject",
        lambda n: _is_inserted(n) & n.parent.has(lambda subject: subject.slot == Slot.SUBJECT),
        "after|before",
        "Paul, de son côté, part.",
    ),
    Rule("short negative phrase", _is_a_short_negative, "inner", "ne peut en aucun cas être vendu"),
    Rule(
        "quantifier of a participle",
        lambda n: (
            n.parent.is_attributive_participle & n.lemma_is(words.FLOATING_QUANTIFIERS) & n.role_is(Rel.QUANT, Rel.MOD)
        ),
        "outer",
        "nos chambres, toutes rénovées",
    ),
    Rule("adverbial phrase", lambda n: ~_is_adverb(n), "after", "lit dans le train"),
    Rule(
        "que before a clause",
        lambda n: n.lemma_is("que") & ~n.parent.is_denied & ~n.parent.is_root,
        "outer",
        "ne part que s'il pleut",
    ),
    Rule(
        "focus on a condition or reason",
        lambda n: (
            _focuses_a_clause(n)
            & n.parent.finite
            & n.expression_is(words.FOCUSING)
            & ~n.lemma_is("même", words.FLOATING_ADVERBS)
        ),
        "outer",
        "surtout s'il pleut",
    ),
    Rule("juste before a subordinator", _means_right_then, "outer", "juste après avoir mangé"),
    Rule("même on a time or condition", _means_even_when, "outer", "même quand il pleut"),
    Rule(
        "graded adverb of a simple verb",
        lambda n: _focuses_a_clause(n) & ~_has_an_inside(n.parent) & n.parent.finite & ~n.is_alone,
        "after",
        "même s'ils jouent très bien",
        habit=True,
    ),
    Rule(
        "focus on a simple verb",
        lambda n: _focuses_a_clause(n) & ~_has_an_inside(n.parent),
        "after|outer",
        "surtout pour voir",
    ),
    Rule("focus on a compound verb", _focuses_a_clause, "inner|outer", "surtout après avoir lu"),
    Rule(
        "adverb that leads a participle",
        lambda n: (
            n.parent.is_attributive_participle
            & n.expression_is(words.LEAD_A_PARTICIPLE, words.NEGATIVE_ADVERBS)
            & ~n.has_complement
        ),
        "before",
        "un formulaire dûment signé",
    ),
    Rule(
        "manner after a leading adverb",
        lambda n: (
            n.parent.is_attributive_participle
            & n.is_manner_adverb
            & n.is_alone
            & n.parent.has(lambda n: n.lemma_is("déjà", "encore"))
        ),
        "before",
        "une région déjà durement touchée",
        habit=True,
    ),
    Rule("bien that confirms", _confirms, "inner", "a bien été transmise"),
    Rule("adverb of the modal", lambda n: n.of_the_modal & stands_inside(n), "inner", "a bien pu dire"),
    Rule(
        "adverb inside a compound verb",
        lambda n: (
            _has_an_inside(n.parent) & stands_inside(n) & ~_follows_an_infinitive(n) & ~_is_close_to_the_last_verb(n)
        ),
        "inner",
        "a déjà lu",
    ),
    Rule(
        "manner among three verbs",
        lambda n: stands_inside(n) & _is_close_to_the_last_verb(n) & ~_follows_an_infinitive(n),
        "late",
        "a été grièvement blessé",
    ),
    Rule(
        "adverb that follows the verbs",
        lambda n: _only_stands_after(n) | _follows_an_infinitive(n),
        "after",
        "a lu hier",
    ),
    Rule(
        "adverb of a participle", lambda n: n.parent.is_attributive_participle, "after|before", "un livre lu rapidement"
    ),
    Rule("adverb among three verbs", lambda n: n.parent.chain > 1, "after|inner|late", "a été rapidement lu"),
    Rule("adverb of a compound verb", lambda n: n.parent.has_helpers, "after|inner", "a rapidement lu"),
    Rule("after the verb", otherwise, "after", "lit rapidement"),
)
