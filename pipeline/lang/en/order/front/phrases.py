"""Which prepositional and noun phrases open their clause."""

from pipeline.forest.codes import Degree, Mask, Mood, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.en import words
from pipeline.lang.en.nodes import English
from pipeline.lang.en.order.front.conditions import (
    ANSWERS,
    LONG,
    ends_in_a_clause,
    follows_maybe,
    has_a_focus,
    has_an_object_with_a_clause,
    has_no_front,
    holder,
    is_all_that_follows,
    is_awaited_by_only,
    is_one_of_two_times,
    starts_a_span,
)


def _is_stock_phrase(n: English) -> Mask:
    is_listed = n.marker.joined(words.stock_phrase, n.lemma).exists & n.is_alone & ~n.plural
    is_the_other = n.marker_is("on", "in") & n.lemma_is("hand", "word") & n.has(lambda n: n.lemma_is("other"))
    is_needed = n.is_selected & ~n.marker_is("for") | n.marker_is("in") & n.is_determined & ~n.lemma_is("meantime")
    return is_listed & ~is_needed | is_the_other & ~n.is_selected & ~holder(n).lemma_is("hold")


def _is_stock_frame(n: English) -> Mask:
    """ "in most cases", "for more information about it"."""
    clause = holder(n)
    gives_advice = n.marker_is("for") & clause.imperative & clause.object.exists
    is_needed = n.is_selected & ~gives_advice | clause.lemma_is(words.MOVING) & n.marker_is("in")
    is_literal = n.is_definite | n.has_role(Rel.RELCL) | n.negated | n.marker_is("in") & n.is_indefinite
    is_literal |= n.lemma_is("reason") & (n.words > LONG // 2)
    return n.marker.joined(words.stock_frame, n.lemma).exists & ~is_needed & ~is_literal


def _is_any_time(n: English) -> Mask:
    """How often or how long, and not when: "at any time", "on time", "three times", "in seconds", "at peak times"."""
    time = n.first_conjunct
    is_quantified = time.quantifier.lemma_is("any", "all", "several", "many")
    is_counted = time.quantifier.pos_is(Pos.NUM) & ~time.has_marker
    is_now = time.marker_is("at") & ~time.is_definite & ~time.remote
    is_an_idiom = time.lemma_is("time") & time.is_alone & (~time.is_determined | is_now)
    is_a_sort = time.marker_is("at") & time.plural & ~time.is_definite & ~time.is_alone
    is_an_amount = time.quantifier.exists & ~time.is_determined | time.is_indefinite | time.plural & time.is_alone
    is_a_span = time.marker_is("in", "over") & is_an_amount & ~time.is_definite
    return is_quantified | is_counted | is_an_idiom | is_a_sort | is_a_span


def _says_when(n: English) -> Mask:
    time = n.first_conjunct
    is_a_limit = time.marker_is("for", "until", "by", "within", "to", "from", "per", "till", "than", "into")
    suits_the_mood = ~holder(n).imperative | time.marker_is("before", "after", "during", "in", "on", "upon")
    return n.is_time & ~is_a_limit & suits_the_mood & ~_is_any_time(n)


def _is_a_mass(n: English) -> Mask:
    """ "in cold water"; but "in safe mode"."""
    is_bare = ~n.plural & ~n.article.exists & ~n.quantifier.exists & ~n.has_role(Rel.APPOS)
    return n.pos_is(Pos.NOUN) & is_bare & n.lemma_is(words.SUBSTANCES)


def _has_another_time(verb: English) -> Mask:
    return verb.is_later_conjunct & ((verb.tense != verb.first_sibling.tense) | verb.modal.exists)


def _would_reach_too_far(n: English) -> Mask:
    """In front, it would hold for the later verbs too."""
    clause = n.parent
    has_later_verbs = (clause.op == 1) & clause.parent.has(lambda n: n.is_later_conjunct & ~n.has_own_subject)
    is_one_story = (clause.tense == Tense.PAST) & ~clause.parent.has(_has_another_time)
    return has_later_verbs & (_sets_a_scene(n) & ~clause.imperative | n.is_time & ~is_one_story)


def _is_needed_by_its_verb(n: English) -> Mask:
    phrase, clause = n.first_conjunct, holder(n)
    is_a_goal = clause.lemma_is(words.MOVING) & phrase.marker_is(words.LOCATING, "under", "above", "below")
    is_no_condition = phrase.marker_is("without") & (clause.mood != Mood.CND) & ~clause.negated
    is_a_beneficiary = phrase.marker_is("for") & phrase.is_human & ~clause.is_be
    return n.is_selected | is_a_goal | is_no_condition | is_a_beneficiary


def _is_a_manner(n: English) -> Mask:
    is_a_means = n.marker_is("with", "at") & ~n.is_definite
    return n.is_set_phrase | n.lemma_is(words.WAYS) | _is_a_mass(n) | is_a_means


def _sets_a_scene(n: English) -> Mask:
    is_a_place = n.first_conjunct.marker_is(words.SCENE_SETTING) & ~n.is_time & ~_is_a_manner(n.first_conjunct)
    return is_a_place & ~_is_needed_by_its_verb(n) & ~holder(n).has_role(Rel.ADVCL)


def _could_frame(n: English) -> Mask:
    head, clause = n.first_conjunct, holder(n)
    completes_be = clause.is_be & ~clause.predicative.exists & ~clause.object.exists
    is_compared = (clause.predicative.degree != Degree.NONE) & ~n.is_time
    frames = head.marker_is(words.COMMENTING) | _sets_a_scene(n) | _says_when(n)
    frames &= ~(n.quantifier.lemma_is("any") | n.has(lambda n: n.quantifier.lemma_is("any")))
    frames &= ~head.has(lambda n: n.set_off)
    return frames & ~is_compared & ~completes_be & ~head.is_personal


def _is_time_of_several_verbs(n: English) -> Mask:
    return n.parent.is_coordination & _says_when(n) & ~holder(n).is_question


def _ends_in_a_verb(phrase: English) -> Mask:
    """ "plans to cut taxes", "the permits required for the work"."""
    return phrase.nominal & phrase.has(lambda n: n.is_verbal & n.has_role(Rel.OBJ, Rel.OBL, Rel.PURPOSE, Rel.COMP))


def _would_be_swallowed(n: English) -> Mask:
    """At the end, it would seem to belong to a verb inside the object."""
    clause = n.parent
    runs_on = has_an_object_with_a_clause(clause) & ~n.marker_is("across", "above", "below", "like", "upon")
    takes_a_time = (clause.predicative.clauses > 0) | _ends_in_a_verb(clause.object)
    return (runs_on | takes_a_time & n.is_time) & _could_frame(n) | runs_on & n.is_a_term


def _describes_the_subject(n: English) -> Mask:
    clause = holder(n)
    says_more = clause.predicative.has_role(Rel.OBL, Rel.COMP) | clause.predicative.pos_is(Pos.NOUN)
    return n.marker_is("with") & clause.is_be & says_more & (n.words > 2) & ~n.is_human & ~n.is_definite


def _is_a_viewpoint(n: English) -> Mask:
    clause = holder(n)
    return n.marker_is("from") & clause.lemma_is("see", "admire", "enjoy") & clause.modal.exists & ~clause.passive


def _is_in_a_later_clause(n: English) -> Mask:
    """Only a contrast is worth a second opening: "but in winter, it is closed"."""
    clause = holder(n)
    return clause.is_later_conjunct & ~(clause.parent.lemma_is(words.CONTRASTING) & n.marker_is(words.LEADING, "in"))


def _is_the_point(n: English) -> Mask:
    """What is new, in a clause that has little else to say."""
    is_vague = ~n.is_definite & ~n.first_conjunct.pos_is(Pos.PROPN) & ~n.marker_is("as", "like")
    is_short = n.parent.words - n.words - holder(n).subject.words < LONG // 2
    return _sets_a_scene(n) & is_short & (is_vague | holder(n).passive | holder(n).negated)


def _limits_a_state(n: English) -> Mask:
    """It says where something is not so, or no longer."""
    clause = holder(n)
    is_denied = clause.negated | clause.has(lambda n: n.lemma_is("no longer", "never"))
    return _sets_a_scene(n) & clause.predicative.pos_is(Pos.ADJ) & is_denied


PHRASES = Table[English](
    ANSWERS,
    Rule("clause without a front", has_no_front, "never", "the file that I saved on Monday"),
    Rule(
        "phrase with a result",
        lambda n: n.has(lambda n: n.is_complement & n.finite) & n.pos_is(Pos.ADJ, Pos.ADV),
        "never",
        "It rained for so long that we left.",
    ),
    Rule("stock phrase", _is_stock_phrase, "link", "For example, it works."),
    Rule("time of several verbs", _is_time_of_several_verbs, "link", "In May, he sold the farm and moved to town."),
    Rule("what only looks ahead to", is_awaited_by_only, "never", "It only opens on Sundays."),
    Rule(
        "phrase after its noun",
        lambda n: n.recalls.exists & ~n.recalls.is_subject & ~n.recalls.is_conjunct,
        "never",
        "We met Anna at her house.",
    ),
    Rule("after maybe", follows_maybe, "never", "Maybe we can meet on Monday."),
    Rule("phrase with a focus", has_a_focus, "never", "It works only on Sundays."),
    Rule("question", lambda n: holder(n).is_question, "never", "Can we meet on Monday?"),
    Rule(
        "figure to compare with",
        lambda n: n.marker_is("compared with", "compared to") & n.quantifier.exists,
        "never",
        "Only 14% fell ill, compared with 31% of the controls.",
        habit=True,
    ),
    Rule(
        "deadline of a future perfect",
        lambda n: n.marker_is("by") & n.is_time & holder(n).perfect & (holder(n).tense == Tense.FUT),
        "always",
        "By Friday, we will have waited a year.",
        habit=True,
    ),
    Rule("stock frame", _is_stock_frame, "always", "For more information, see the manual."),
    Rule("later clause", _is_in_a_later_clause, "never", "…, and prices rose in June", habit=True),
    Rule("leading phrase", lambda n: n.first_conjunct.marker_is(words.LEADING), "always", "Unlike gas, it is clean."),
    Rule(
        "frame that an object's clause would swallow",
        _would_be_swallowed,
        "always",
        "Since Sunday, they have been battling the blaze that destroyed it.",
    ),
    Rule(
        "comment on a clause that goes on",
        lambda n: n.first_conjunct.marker_is(words.COMMENTING) & ends_in_a_clause(n.parent),
        "always",
        "Because of the rain, he said that we stay.",
    ),
    Rule("feature", _describes_the_subject, "always", "With its long battery life, it is ideal for travel."),
    Rule("viewpoint", _is_a_viewpoint, "always", "From the tower, you can see the Alps."),
    Rule("all that follows the verb", is_all_that_follows, "never", "The museum opened in 1990.", habit=True),
    Rule("one of two times", is_one_of_two_times, "never", "We arrive at noon on Monday."),
    Rule("neither time nor frame", lambda n: ~_could_frame(n), "never", "She spoke about it to the press."),
    Rule(
        "place of what there is",
        lambda n: holder(n).expletive.lemma_is("there") & _sets_a_scene(n),
        "never",
        "There is no space on the disk.",
    ),
    Rule("frame of only the first verb", _would_reach_too_far, "never", "It is served on the terrace and is free."),
    Rule("point of a short clause", _is_the_point, "never", "The tablets are sold in small boxes by pharmacies."),
    Rule(
        "start of a span", starts_a_span, "never", "We have been friends since school, but we rarely meet.", habit=True
    ),
    Rule("limit of a state", _limits_a_state, "never", "It is no longer available in your country.", habit=True),
    Rule("time or frame", otherwise, "free", "In June, prices rose."),
)
