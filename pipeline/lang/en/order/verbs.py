"""The fixed places of English: verbs, "not", "to", objects, particles and determiners."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.verb_chains import rank_inwards
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.nodes import English

rules = Rules[English]()

HEAVY = 8  # words from which an object may let a short phrase pass


@rules.rule("must have been read", lambda n: n.is_helper)
def each_verb_precedes_the_one_that_it_governs(helper: English) -> None:
    helper.set(slot=Slot.CLUSTER, rank=rank_inwards(helper.link))


@rules.rule("has already been read", lambda n: n.has_helpers)
def the_outermost_verb_leads_and_the_main_verb_closes(clause: English) -> None:
    clause.top_verb.set(slot=Slot.HEAD)
    clause.set(head_slot=Slot.VERB)


@rules.rule("Has it been read? Is it open?", lambda n: n.inverted)
def an_inverted_operator_precedes_the_subject(clause: English) -> None:
    clause[~clause.has_helpers].set(head_slot=Slot.OPERATOR)
    clause[clause.has_helpers].top_verb.set(slot=Slot.OPERATOR)


def _is_negation(n: English) -> Mask:
    return n.kind == Kind.NEGATION


def _is_particle(n: English) -> Mask:
    return n.kind == Kind.PARTICLE


def _has_lost_its_phrase(n: English) -> Mask:
    return (n.kind == Kind.PREPOSITION) & ~n.parent.preposition.same_as(n) & ~n.silent


FUNCTION_WORDS = Table[English](
    ("inner", "not", "denial", "after", "early", "to", "subject", "object", "tail", "particle", "cluster", "stranded"),
    Rule("to", lambda n: n.kind == Kind.INFINITIVE_MARKER, "to", "for us to go"),
    Rule("not after an operator", lambda n: _is_negation(n) & n.parent.operator.exists, "inner", "does not go"),
    Rule("not before any other verb", lambda n: _is_negation(n) & n.parent.is_clause, "not", "not to go"),
    Rule("not after a modal", lambda n: _is_negation(n) & n.parent.is_modal, "tail", "may not have to go"),
    Rule("not before a phrase", lambda n: _is_negation(n) & n.lemma_is("not"), "denial", "not for sale"),
    Rule("it or there", lambda n: (n.kind == Kind.EXPLETIVE) & n.is_subject, "subject", "It rains."),
    Rule("it as object", lambda n: n.kind == Kind.EXPLETIVE, "object", "makes it easy to share"),
    Rule("partitive of", lambda n: _is_particle(n) & n.parent.partitive, "tail", "most of the files"),
    Rule("particle", lambda n: _is_particle(n) & n.pos_is(Pos.ADV), "particle", "turns it off"),
    Rule("rest of an operator", _is_particle, "cluster", "is not able to go"),
    Rule("stranded preposition", _has_lost_its_phrase, "stranded", "What is it for?"),
    Rule(
        "postposition",
        lambda n: (n.kind == Kind.PREPOSITION) & n.lemma_is(words.POSTPOSITIONS),
        "tail",
        "two days ago",
    ),
)


@rules.rule(
    "for us not to turn it off", lambda n: n.is_function_word, lambda n: ~n.is_helper & (n.kind != Kind.ARTICLE)
)
def a_function_word_has_a_place_of_its_own(word: English) -> None:
    slots = FUNCTION_WORDS.decide(word).as_codes(Slot)
    word[slots != Slot.NONE].set(slot=slots[slots != Slot.NONE])


@rules.rule(
    "turns it back on",
    lambda n: n.parent.split & n.is_modifier,
    lambda n: n.lemma_is("back") & n.parent.has(_is_particle),
)
def back_precedes_a_particle(back: English) -> None:
    back.set(slot=Slot.PARTICLE)
    back.parent.children(_is_particle).set(rank=1)


@rules.rule("the larger the cache is", lambda n: n.in_proportion)
def what_is_in_proportion_precedes_the_subject(phrase: English) -> None:
    phrase.set(slot=Slot.OPERATOR)


def _is_heavy(n: English) -> Mask:
    return (n.words >= HEAVY) | (n.clauses > 0) | n.is_verbal | n.is_speech


def _is_long_speaker(subject: English) -> Mask:
    verb = subject.parent
    is_described = subject.has_role(Rel.ASIDE, Rel.RELCL) & ~verb.has_helpers & ~verb.has_role(Rel.IOBJ, Rel.OBL)
    return verb.object.is_speech & verb.is_root & is_described


def _follows_its_complement(subject: English) -> Mask:
    """ "Where is the station?" has no other order, but "Attached is the invoice" has."""
    verb = subject.parent
    return verb.predicative.topic & ~verb.has_helpers & ~subject.is_personal & ~verb.inverted


ARGUMENTS = Table[English](
    ("subject", "recipient", "object", "after"),
    Rule("subject behind it", lambda n: n.is_subject & n.parent.expletive.exists, "after", "It is easy to install."),
    Rule(
        "subject after what is said of it",
        lambda n: n.is_subject & (_is_long_speaker(n) | _follows_its_complement(n)),
        "after",
        "“No,” said Ellen Park, our lawyer.",
    ),
    Rule("subject", lambda n: n.is_subject, "subject", "The train leaves."),
    Rule("with a preposition", lambda n: n.preposition.exists, "after", "gives it to her"),
    Rule("bare recipient", lambda n: n.role_is(Rel.IOBJ), "recipient", "gives her the key"),
    Rule(
        "object after a stock predicative",
        lambda n: n.parent.predicative.is_announced,
        "after",
        "Please find attached the invoice.",
    ),
    Rule(
        "gerund before a predicative",
        lambda n: n.first_conjunct.participle & n.parent.predicative.exists,
        "object",
        "makes chopping vegetables a pleasure",
    ),
    Rule(
        "heavy object",
        lambda n: (
            (_is_heavy(n) | n.parent.has(lambda n: n.is_a_term)) & (~n.parent.split | n.parent.has_role(Rel.IOBJ))
        ),
        "after",
        "adds to the list all that it finds",
    ),
    Rule("object", otherwise, "object", "reads the file"),
)


@rules.rule(
    "She gives him the key.",
    lambda n: among(n.role, Rel.SUBJ, Rel.OBJ, Rel.IOBJ),
    lambda n: n.unplaced & n.parent.is_clause & n.is_phrase,
)
def subject_and_objects_have_fixed_places(argument: English) -> None:
    argument.set(slot=ARGUMENTS.decide(argument).as_codes(Slot))


@rules.rule("the user's key", lambda n: n.genitive)
def an_owner_precedes_its_s(owner: English) -> None:
    owner.set(slot=Slot.OWNER)


def _shares_its_subject(first: English) -> Mask:
    return first.finite & first.parent.has(lambda n: n.is_later_conjunct & n.subject.is_gap)


@rules.rule(
    "She can either stay or go.",
    lambda n: (n.kind == Kind.CONJUNCTION) & (n.parent.op == 1),
    lambda n: n.parent.is_clause & _shares_its_subject(n.parent),
)
def the_first_half_of_a_conjunction_follows_a_shared_subject(word: English) -> None:
    word.set(slot=Slot.BEFORE)
    word[word.parent.has_helpers].set(slot=Slot.INNER)
    all_are_passive = ~word.parent.parent.has(lambda n: n.is_conjunct & ~n.passive)
    word[all_are_passive & word.parent.modal.exists].set(slot=Slot.LATE)  # "may be either kept or sold"
