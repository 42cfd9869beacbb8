"""What the tables of adverbs, phrases and clauses all ask."""

from pipeline.forest.codes import Force, Mask, Rel, Tense
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

ANSWERS = ("link", "always", "never", "free")
LONG = 9  # words, after which an adverbial is far from its verb


def holder(n: English) -> English:
    """The clause that a phrase would open."""
    return n.parent.first_conjunct


def has_no_front(n: English) -> Mask:
    clause = holder(n)
    goes_on = clause.is_later_conjunct & ~clause.has_own_subject & ~clause.expletive.exists
    return ~clause.is_main_clause | goes_on | clause.object.is_speech


def has_a_focus(n: English) -> Mask:
    return n.has(lambda n: n.class_is(WordClass.FOCUS) & ~n.lemma_is("even", words.GRADE_A_NUMBER))


def is_awaited_by_only(n: English) -> Mask:
    return n.parent.has(lambda n: n.lemma_is("only", "just", "mainly", "mostly", "primarily", "best"))


def follows_maybe(n: English) -> Mask:
    return n.parent.has(lambda n: n.lemma_is("maybe", "perhaps"))


def ends_in_a_clause(clause: English) -> Mask:
    """Whatever followed would seem to belong to that clause."""
    is_an_opinion = clause.lemma_is(words.SHUN_THAT) & (clause.subject.person == 1)
    return clause.has(lambda n: n.role_is(Rel.COMP, Rel.OBJ, Rel.PRED) & (n.clauses > 0)) & ~is_an_opinion | (
        clause.force == Force.COLON
    )


def is_one_of_two_times(n: English) -> Mask:
    return n.is_time & (n.parent.count(lambda n: n.role_is(Rel.OBL, Rel.MOD) & n.is_time) > 1)


def is_all_that_follows(n: English) -> Mask:
    clause = n.parent
    is_bare = ~clause.object.exists & ~clause.predicative.exists
    return is_bare & (clause.count(lambda n: n.role_is(Rel.OBL, Rel.AGENT, Rel.COMP, Rel.IOBJ)) == 1)


def has_an_object_with_a_clause(clause: English) -> Mask:
    return (clause.object.clauses > 0) & ~clause.object.is_verbal


def starts_a_span(n: English) -> Mask:
    """Of one among several clauses. In front, "since" would seem to date them all."""
    return n.marker_is("since") & n.parent.perfect & n.parent.is_conjunct


def is_past(clause: English) -> Mask:
    return (clause.tense == Tense.PAST) | clause.perfect
