"""What a coordination is, and what its conjuncts share."""

from pipeline.forest.codes import Kind, Mask, Mood, Pos, Rel, Tense, among
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


def _is_deep_subject(n: Nodes) -> Mask:
    return n.rel == Rel.SUBJ


@rules.rule("A, B and C, whatever their numbers were", lambda n: n.is_conjunct)
def conjuncts_are_counted(conjunct: Nodes) -> None:
    conjunct.set(op=1 + conjunct.place_among_siblings)
    conjunct.parent.set(conjuncts=conjunct.parent.count(lambda n: n.is_conjunct))


@rules.rule("books and pens is a noun phrase")
def a_coordination_is_what_its_first_conjunct_is(n: Nodes) -> None:
    n.set(first_conjunct=n.nearest(lambda n: ~n.is_coordination, lambda n: n.child(lambda n: n.is_conjunct)))
    n.set(category=n.first_conjunct.pos)


@rules.rule("reads; but to read, and reading")
def a_verb_with_tense_or_mood_is_finite(n: Nodes) -> None:
    verb = n.first_conjunct
    tensed = (verb.tense != Tense.NONE) | (verb.mood != Mood.NONE)
    n.set(finite=verb.pos_is(Pos.VERB) & verb.is_content & tensed & ~verb.participle)
    n[n.finite & (n.tense == Tense.NONE)].set(tense=Tense.PRES)
    n[n.mood == Mood.IND].set(mood=Mood.NONE)


@rules.rule(
    "the books and pens", lambda n: n.is_coordination, lambda n: n.is_determined & ~n.first_conjunct.is_determined
)
def a_shared_article_is_said_at_the_first_conjunct(coordination: Nodes) -> None:
    coordination.first_conjunct.copy(coordination, "definite")


@rules.rule(
    "She reads and _ writes, with the subject on and",
    lambda n: n.is_later_conjunct,
    lambda n: n.pos_is(Pos.VERB) & n.is_content,
    lambda verb: verb.parent.has(_is_deep_subject) & ~verb.has(_is_deep_subject),
)
def later_verbs_mention_a_shared_subject(verb: Nodes) -> None:
    subject = verb.parent.child(_is_deep_subject).antecedent_or_self
    verb.add(Kind.MENTION, subject.lemma, rel=Rel.SUBJ, referent=subject, source=subject.source)


@rules.rule(
    "her books and pens",
    lambda n: n.parent.is_coordination,
    lambda n: among(n.rel, Rel.SUBJ, Rel.QUANT) | (n.rel == Rel.POSS) & n.is_personal,
    lambda n: n.parent.first_conjunct.is_content,
)
def a_shared_subject_or_determiner_is_said_at_the_first_conjunct(word: Nodes) -> None:
    word.move_under(word.parent.first_conjunct)


@rules.rule(
    "when she comes and goes, with when on and",
    lambda n: n.asks & ~n.is_conjunct,
    lambda n: n.parent.is_coordination & (n.parent.finite | n.parent.is_verbal & n.parent.is_question),
)
def a_shared_question_word_is_said_at_the_first_conjunct(word: Nodes) -> None:
    coordination = word.parent
    word.move_under(coordination.first_conjunct)
    later = coordination.children(lambda n: n.is_later_conjunct & n.is_clause)
    first = later.first_sibling.child(lambda n: n.asks)
    later.add(Kind.MENTION, first.lemma, rel=first.rel, referent=first, source=first.source)


@rules.rule(
    "She reads and writes, but _ does not speak: the subject is said at reads, although speak is nearer to the root",
    lambda n: (n.kind == Kind.MENTION) & _is_deep_subject(n),
    lambda n: _is_deep_subject(n.referent) & n.parent.finite & ~n.referent.parent.same_as(n.parent),
    lambda n: n.referent.parent.whole.first_conjunct.same_as(n.parent),
)
def a_subject_is_spelled_out_at_the_very_first_conjunct(mention: Nodes) -> None:
    mention = mention.first_for_each(mention.referent)
    first_clause = mention.parent
    mention.move_under(mention.referent.parent)
    mention.referent.move_under(first_clause)
