"""English personal pronouns: singular they, reflexives, and those that go unsaid."""

from pipeline.forest.codes import Gender, Kind, Mask, Number, Pos, Rel
from pipeline.grammar.nodes import SAYING, WORD_ORDER
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared import pronouns
from pipeline.lang.en import words
from pipeline.lang.en.nodes import English

rules, clean_up = Rules[English](), Rules[English]()


def _is_pronoun_for_a_noun(n: English) -> Mask:
    return n.kind == Kind.PRONOUN


def say_they_for_a_person(pronoun: English) -> None:
    are_people = pronoun.referent.is_human | pronoun.referent.lemma_is("couple", "family")
    unknown_sex = are_people & (pronoun.gender == Gender.NONE) & pronoun.third_person
    pronoun[unknown_sex & _is_pronoun_for_a_noun(pronoun)].set(number=Number.PLUR)


@rules.rule("Each user has their own folder.", _is_pronoun_for_a_noun, amends="number")
def a_person_without_a_gender_is_they(pronoun: English) -> None:
    say_they_for_a_person(pronoun)


def _is_same_speaker(one: English, other: English) -> Mask:
    """Two nodes for "I", or for "you"."""
    both = one.is_personal & other.is_personal & ~one.third_person
    return both & (one.person == other.person) & (one.plural == other.plural)


def _is_the_subject_again(n: English) -> Mask:
    verb = n.governor.governor.only_if(n.governor.pos_is(Pos.ADJ)).otherwise(n.governor)
    subject = verb.subject.antecedent_or_self
    is_near = n.marker_is(words.NEARNESS) & ~n.governor.pos_is(Pos.ADJ)
    return (n.referent.same_as(subject) & subject.exists | _is_same_speaker(n, subject)) & ~is_near


@rules.rule(
    "She cut herself; but she took it with her.",
    lambda n: n.is_personal & ~n.role_is(Rel.SUBJ, Rel.POSS) & ~n.silent,
    _is_the_subject_again,
    amends="reflexive",
)
def a_pronoun_for_the_clauses_subject_is_reflexive(pronoun: English) -> None:
    pronoun.set(reflexive=True)


@rules.rule(
    "Take the bus.",
    lambda n: n.parent.imperative,
    lambda n: n.person == 2,
    pronouns.is_subject_of_an_order,
    amends="kind silent",
)
def an_imperative_has_no_subject(subject: English) -> None:
    subject.leave_unsaid()


@rules.rule(
    "Thank you, with a node for I",
    lambda n: n.parent.elliptic,
    lambda n: n.is_subject & n.is_personal & n.is_bare_pronoun,
    amends="kind silent",
)
def an_elliptic_verb_leaves_its_pronoun_unsaid(subject: English) -> None:
    subject.leave_unsaid()


def _is_understood(subject: English) -> Mask:
    above = subject.parent.governor.nearest(lambda n: n.is_clause)
    controller = above.object.only_if(subject.parent.is_complement).otherwise(above.subject)
    return _is_same_speaker(subject, controller.antecedent_or_self) | above.imperative & (subject.person == 2)


@rules.rule(
    "You can save before leaving, with two nodes for you",
    lambda n: n.is_subject & ~n.parent.finite,
    lambda n: n.is_personal & n.is_bare_pronoun & n.parent.is_clause & ~n.is_raised,
    _is_understood,
    amends="kind silent",
)
def a_speaker_is_not_said_again_before_an_infinitive(subject: English) -> None:
    subject.leave_unsaid()


def _is_what_the_infinitive_is_about(n: English) -> Mask:
    infinitive = n.parent
    host = infinitive.governor
    is_said_of_it = infinitive.role_is(Rel.RELCL, Rel.COMP, Rel.PURPOSE) & n.referent.same_as(host)
    is_hard_for_it = host.lemma_is(words.TOUGH, "worth") & n.referent.same_as(host.governor.subject.antecedent_or_self)
    is_done_to_it = host.lemma_is(words.COSTING) & n.referent.same_as(host.subject.antecedent_or_self)
    is_done_to_it &= infinitive.is_complement & ~infinitive.subject.referent.same_as(n.referent)
    return infinitive.is_clause & ~infinitive.finite & (is_said_of_it | is_hard_for_it | is_done_to_it)


@rules.rule(
    "a pen to write with",
    lambda n: _is_pronoun_for_a_noun(n) & n.role_is(Rel.OBJ, Rel.OBL, Rel.GOAL),
    _is_what_the_infinitive_is_about,
    amends="kind silent",
)
def an_infinitive_leaves_its_noun_unsaid(pronoun: English) -> None:
    pronoun.set(kind=Kind.GAP, silent=True, strands=pronoun.preposition.exists)


@rules.rule(
    "as many steps as there are in the tower",
    lambda n: _is_pronoun_for_a_noun(n) & n.is_object & n.parent.marker_is(words.COMPARING),
    lambda n: n.referent.same_as(n.parent.parent) & n.referent.quantifier.exists & n.parent.finite,
    amends="kind silent",
)
def a_comparison_leaves_what_it_counts_unsaid(pronoun: English) -> None:
    pronoun.leave_unsaid()


@rules.rule(
    "a photo of him holding the cup",
    lambda n: n.is_gap & n.is_subject,
    lambda n: n.parent.governor.lemma_is(words.PICTURES) & n.parent.is_complement & n.referent.exists,
    amends=f"{SAYING} number",
)
def a_picture_names_whom_it_shows(subject: English) -> None:
    subject.say_as_pronoun()
    say_they_for_a_person(subject)


@clean_up.rule(
    "during or after the term",
    lambda n: _is_pronoun_for_a_noun(n) & n.is_conjunct,
    lambda n: n.has_marker & n.referent.parent.same_as(n.parent) & (n.op < n.referent.op),
    amends=f"silent {WORD_ORDER}",
)
def two_prepositions_share_their_noun(pronoun: English) -> None:
    pronoun.silence()
    pronoun.forest.order()
