"""What precedes an English subject: conjunctions, linking adverbs and fronted phrases."""

from pipeline.forest.codes import Degree, Force, Mask, Mood, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import fronting
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()


@rules.rule("But it rains.", lambda n: n.is_lone_conjunction, lambda n: n.unplaced)
def a_conjunction_opens_its_sentence(conjunction: English) -> None:
    conjunction.set(slot=Slot.OUTER)


def _holder(n: English) -> English:
    """The clause that a phrase would open."""
    return n.parent.first_conjunct


def _is_in_a_clause(n: English) -> Mask:
    return n.is_phrase & ~n.is_conjunct & _holder(n).is_clause


@rules.rule(
    "Yesterday, it rained.",
    lambda n: n.topic,
    lambda n: _is_in_a_clause(n) & ~n.is_subject & (n.slot != Slot.WH) & ~n.is_extraposed,
)
def a_topic_opens_its_clause(topic: English) -> None:
    topic.set(slot=Slot.FRONT)
    topic[topic.parent.wh.exists & ~topic.parent.is_main_clause].set(slot=Slot.EARLY)


@rules.rule(
    "Here is your receipt.",
    lambda n: n.lemma_is("here"),
    lambda n: n.parent.is_be & n.parent.is_main_clause & (n.parent.dependents == 2) & ~n.parent.has_helpers,
    lambda n: ~n.parent.inverted & ~n.parent.negated & n.parent.subject.pos_is(Pos.NOUN) & ~n.parent.subject.is_human,
)
def here_presents_a_thing(here: English) -> None:
    here.set(slot=Slot.FRONT)
    here.parent.subject.set(slot=Slot.AFTER)


@rules.rule(
    "“I am tired,” Nora said.",
    lambda n: n.quoted & n.is_object,
    lambda n: n.is_speech & n.parent.is_root & n.parent.finite & ~n.parent.imperative & ~n.parent.is_question,
    lambda n: ~n.parent.negated & ~n.parent.modal.exists & n.parent.has_own_subject,
)
def speech_precedes_its_verb(speech: English) -> None:
    speech.set(slot=Slot.FRONT)


def _has_no_front(n: English) -> Mask:
    clause = _holder(n)
    goes_on = clause.is_later_conjunct & ~clause.has_own_subject & ~clause.expletive.exists
    return ~clause.is_main_clause | goes_on | clause.object.is_speech


def _links(n: English) -> Mask:
    return n.is_adverb & (
        n.class_is(WordClass.LINKING, WordClass.COMMENT)
        | n.lemma_is("so", "else", "plus") & ~n.parent.lemma_is(words.BRIDGES, "do")
    )


def _is_stock_phrase(n: English) -> Mask:
    return n.marker.joined(words.stock_phrase, n.lemma).exists & (n.dependents == 0)


def _can_open(n: English) -> Mask:
    is_clause = n.role_is(Rel.ADVCL) & (n.first_conjunct.marker_is(words.OPENING) | ~n.has_marker)
    return is_clause | n.role_is(Rel.PURPOSE) & ~n.finite


def _sets_a_condition(n: English) -> Mask:
    return n.role_is(Rel.ADVCL) & n.first_conjunct.marker_is(words.CONDITIONING)


def _is_pronoun_of_its_own(n: English) -> Mask:
    return n.is_personal & n.is_content & n.third_person


def _holds_the_noun(n: English) -> Mask:
    """The main clause has a pronoun with no noun of its own, and this clause has none."""
    clause = _holder(n)
    in_main = _is_pronoun_of_its_own(clause.subject) | _is_pronoun_of_its_own(clause.object)
    return n.role_is(Rel.ADVCL) & _can_open(n) & in_main & ~n.has(_is_pronoun_of_its_own) & n.subject.pos_is(Pos.NOUN)


def _awaits_its_noun(n: English) -> Mask:
    has_pronoun = _is_pronoun_of_its_own(n.subject) | _is_pronoun_of_its_own(n.object)
    return has_pronoun & ~_is_pronoun_of_its_own(_holder(n).subject) & ~n.role_is(Rel.PURPOSE)


def _is_requested(n: English) -> Mask:
    could = n.modal.lemma_is("can", "could") & (n.subject.person == 2) & (n.parent.mood == Mood.CND)
    return n.marker_is("if") & (could | n.parent.lemma_is(words.AWAIT_IF))


def _ends_in_a_clause(clause: English) -> Mask:
    """Whatever followed would seem to belong to that clause."""
    is_last = clause.has(lambda n: n.is_complement & n.finite)
    return is_last | (clause.force == Force.COLON)


def _has_a_rival_clause(n: English) -> Mask:
    return n.parent.count(lambda n: n.role_is(Rel.ADVCL, Rel.PURPOSE) & n.is_verbal & ~n.marker_is("by")) > 1


def _could_frame(n: English) -> Mask:
    head = n.first_conjunct
    is_needed = n.is_selected | _holder(n).lemma_is(words.MOVING) & ~n.is_time
    completes_be = _holder(n).is_be & ~_holder(n).predicative.exists & ~_holder(n).object.exists
    by_marker = head.marker_is(words.COMMENTING) | head.marker_is(words.SCENE_SETTING) & ~is_needed & ~_holder(
        n
    ).has_role(Rel.ADVCL)
    is_point = n.is_time & ~head.marker_is("for", "until", "by", "within", "to", "from", "per")
    is_compared = _holder(n).predicative.degree != Degree.NONE
    return (
        ~n.is_verbal
        & (~is_compared | n.is_time)
        & (by_marker | is_point & ~n.is_adverb)
        & ~completes_be
        & ~head.is_personal
    )


def _sets_the_time_of_much(n: English) -> Mask:
    has_a_rival = n.lemma_is("now") & n.parent.has(lambda n: n.class_is(WordClass.FREQUENCY))
    is_time = n.lemma_is(words.SEQUENCING, words.DAYS) | ~n.is_adverb & n.is_time & _could_frame(n)
    return is_time & n.parent.is_coordination & ~_holder(n).is_question | has_a_rival & ~_holder(n).is_question


def _is_only_adverbial_of_a_passive(n: English) -> Mask:
    clause = n.parent
    is_bare = ~clause.object.exists & ~clause.predicative.exists
    return is_bare & (clause.count(lambda n: n.role_is(Rel.OBL, Rel.AGENT, Rel.COMP, Rel.IOBJ)) == 1) & ~n.is_verbal


OPENERS = Table[English](
    ("always", "never", "free"),
    Rule("link in a dependent clause", lambda n: _links(n) & _has_no_front(n), "never", "and therefore fails"),
    Rule("linking adverb", _links, "always", "However, it works."),
    Rule("clause without a front", _has_no_front, "never", "the file that I saved yesterday"),
    Rule("time of several verbs", _sets_the_time_of_much, "always", "Now he grows tomatoes and sells them."),
    Rule("stock phrase", _is_stock_phrase, "always", "For example, it works."),
    Rule(
        "word that opens an order",
        lambda n: n.is_adverb & _holder(n).imperative & n.lemma_is(words.SEQUENCING),
        "always",
        "Then click OK.",
    ),
    Rule(
        "what only looks ahead to",
        lambda n: n.parent.has(lambda n: n.lemma_is("only")),
        "never",
        "It only works if it rains.",
    ),
    Rule(
        "pronoun after its noun",
        lambda n: (
            n.is_verbal & (n.recalls.exists | _awaits_its_noun(n) | n.subject.remote)
            | n.recalls.exists & ~n.recalls.is_subject & ~n.recalls.is_conjunct
        ),
        "never",
        "Save the file before you close it.",
    ),
    Rule(
        "after maybe",
        lambda n: n.parent.has(lambda n: n.lemma_is("maybe", "perhaps")),
        "never",
        "Maybe we should ask, since it is late.",
    ),
    Rule("polite request", _is_requested, "never", "I would be grateful if you could confirm it."),
    Rule("noun before its pronoun", _holds_the_noun, "always", "If the file exists, it is replaced."),
    Rule(
        "condition of a clause that goes on",
        lambda n: _sets_a_condition(n) & (_ends_in_a_clause(n.parent) | n.parent.is_coordination),
        "always",
        "When I called, he said that it works.",
    ),
    Rule(
        "one of two adverbial clauses",
        lambda n: n.first_conjunct.marker_is("if", "when", "although", "once") & _has_a_rival_clause(n),
        "always",
        "If it fails, restart it before you call.",
    ),
    Rule("inverted condition", lambda n: n.first_conjunct.inverted & n.role_is(Rel.ADVCL), "always", "Had I known, …"),
    Rule(
        "earlier event",
        lambda n: (
            n.role_is(Rel.ADVCL)
            & n.participle
            & (n.perfect | n.passive & ~n.lemma_is(words.TIGHT_PARTICIPLES))
            & ~n.has_marker
            & ~n.has_own_subject
        ),
        "always",
        "Founded in 1990, the firm employs 200 people.",
    ),
    Rule(
        "participle",
        lambda n: n.is_verbal & ~n.has_marker & ~n.role_is(Rel.PURPOSE),
        "never",
        "…, beating the champion",
    ),
    Rule(
        "phrase with a focus",
        lambda n: n.has(lambda n: n.class_is(WordClass.FOCUS)),
        "never",
        "It works only if it rains.",
    ),
    Rule(
        "question",
        lambda n: _holder(n).is_question & (~_sets_a_condition(n) | _holder(n).wh.is_subject),
        "never",
        "Can we meet on Monday?",
    ),
    Rule(
        "time that an object's clause would swallow",
        lambda n: n.is_time & ~n.is_verbal & (n.parent.object.clauses > 0) & (_could_frame(n) | n.lemma_is(words.DAYS)),
        "always",
        "Since Sunday, they have been battling the blaze that destroyed it.",
    ),
    Rule(
        "comment on a clause that goes on",
        lambda n: n.first_conjunct.marker_is(words.COMMENTING) & n.parent.has(lambda n: n.is_complement & n.finite),
        "always",
        "Despite the rain, he said that it works.",
    ),
    Rule(
        "purpose of several steps",
        lambda n: n.role_is(Rel.PURPOSE) & ~n.finite & n.parent.is_coordination & _holder(n).imperative,
        "always",
        "To print it, open it and click Print.",
    ),
    Rule("adverbial clause", _can_open, "free", "If it rains, we stay."),
    Rule("all that follows the verb", _is_only_adverbial_of_a_passive, "never", "The museum opened in 1990."),
    Rule(
        "one of two times",
        lambda n: n.is_time & (n.parent.count(lambda n: n.role_is(Rel.OBL, Rel.MOD) & n.is_time) > 1),
        "never",
        "We arrive at noon on Monday.",
    ),
    Rule("time or frame", _could_frame, "free", "In June, prices rose."),
    Rule(
        "adverb of time",
        lambda n: (
            n.is_adverb & n.lemma_is(words.SEQUENCING, words.DAYS, words.OPENING_ADVERBS) & ~_holder(n).imperative
        ),
        "free",
        "Today, prices rose.",
    ),
    Rule("other phrase", otherwise, "never", "She spoke about it."),
)


@rules.rule(
    "If it rains, we stay.",
    lambda n: n.role_is(Rel.OBL, Rel.MOD, Rel.ADVCL, Rel.PURPOSE, Rel.DEP),
    lambda n: n.unplaced & _is_in_a_clause(n) & _holder(n).finite,
)
def an_adverbial_may_open_its_clause(adverbial: English) -> None:
    chosen = OPENERS.decide(adverbial)
    needed = chosen["always"]
    needed[~needed.is_verbal].set(slot=Slot.FRONT)
    clause = needed[needed.is_verbal]
    clause.first_for_each(clause.parent, ~clause.marker_is("if"), clause.words).set(slot=Slot.FRONT)
    free = chosen["free"].where(
        lambda n: ~n.parent.has(lambda n: (n.slot == Slot.FRONT) & (~n.is_adverb | n.lemma_is(words.WITHOUT_COMMA)))
    )
    if len(free):
        fronting.one_of(free, may_stay_empty=lambda clause: clause.exists).set(slot=Slot.FRONT)
