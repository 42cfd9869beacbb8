"""The dative alternation, and the place of a verb's particle."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.en import decisions, words
from pipeline.lang.en.nodes import English

rules, conversion, movement = Rules[English](), Rules[English](), Rules[English]()

SHORT = 3  # words


def _is_weak(n: English) -> Mask:
    return n.is_bare_pronoun & (n.is_personal | n.lemma_is("this", "that"))


def _has_a_thing_to_give(n: English) -> Mask:
    thing = n.governor.object
    return thing.exists & ~thing.is_verbal


def _cannot_be_bare(n: English) -> Mask:
    verb = n.governor
    alternates = verb.lemma_is(words.EITHER_DATIVE, words.FOR_DATIVE)
    is_heavy = (n.words > SHORT + 1) & (n.words > verb.object.words) | (n.clauses > 0)
    has_moved = n.is_relative | n.contains(lambda n: n.asks)
    return ~alternates | ~_has_a_thing_to_give(n) | _is_weak(verb.object) | is_heavy | has_moved


def _benefits(n: English) -> Mask:
    return n.governor.lemma_is(words.FOR_DATIVE)


DATIVES = Table[English](
    decisions.DATIVE,
    Rule("verb without to", lambda n: n.governor.lemma_is(words.BARE_DATIVE), "bare", "charges you a fee"),
    Rule(
        "whose time it takes",
        lambda n: n.governor.lemma_is("take") & (~_has_a_thing_to_give(n) | n.governor.object.is_time),
        "bare",
        "How long did it take you?",
    ),
    Rule(
        "object with a to of its own",
        lambda n: (
            n.governor.lemma_is("give", "grant", "offer")
            & n.governor.object.lemma_is(words.GRANTED)
            & ~n.is_relative
            & ~n.asks
        ),
        "bare",
        "gives teams of any size access to it",
    ),
    Rule(
        "hearer",
        lambda n: n.governor.lemma_is(words.TELLING) & ~_has_a_thing_to_give(n) & ~n.governor.passive,
        "bare",
        "tells me that it works",
    ),
    Rule("beneficiary after the object", lambda n: _benefits(n) & _cannot_be_bare(n), "for", "bakes it for us"),
    Rule("recipient after the object", _cannot_be_bare, "to", "explains the rule to us; gives it to her"),
    Rule(
        "light recipient",
        lambda n: _is_weak(n) | ~n.governor.object.is_definite & (n.governor.object.words > n.words),
        "bare",
        "gives her the key",
    ),
    Rule("beneficiary", _benefits, "bare|for", "bakes the children a pie"),
    Rule("recipient", otherwise, "bare|to", "gives the driver a tip"),
)


@rules.rule("gives her the key; gives it to her", lambda n: n.rel == Rel.IOBJ, lambda n: n.is_phrase)
def an_indirect_object_is_bare_or_takes_a_preposition(recipient: English) -> None:
    for preposition, recipients in DATIVES.decide(recipient).each("bare"):
        recipients.add_preposition(preposition)


def _leads_to_a_goal(verb: English) -> Mask:
    is_a_path = verb.lemma.test(lambda lemma: lemma.endswith((" back", " on", " over", " along", " down", " across")))
    return is_a_path & verb.has(lambda n: n.marker_is("to", "into") & n.role_is(Rel.OBL, Rel.GOAL))


PARTICLES = Table[English](
    decisions.PARTICLE,
    Rule(
        "pronoun",
        lambda n: n.object.is_bare_pronoun & ~n.object.asks | n.lemma_is(words.ALWAYS_SPLIT),
        "split",
        "turns it off",
    ),
    Rule(
        "vague object",
        lambda n: n.object.lemma_is("thing", "stuff", "one") & n.object.is_alone,
        "split",
        "sets things up",
    ),
    Rule("long object", lambda n: (n.object.words > SHORT) | n.object.is_verbal, "joined", "turns off all the lights"),
    Rule("particle that says the result", lambda n: n.lemma_is(words.MOSTLY_SPLIT), "split", "gets the stain out"),
    Rule("particle of a path", _leads_to_a_goal, "split", "sends the parcel back to us"),
    Rule(
        "described object",
        lambda n: (n.object.words > 1) & ~n.object.has_role(Rel.POSS),
        "joined",
        "takes up very little space",
    ),
    Rule(
        "object in a relative clause",
        lambda n: n.role_is(Rel.RELCL) & n.object.pos_is(Pos.NOUN),
        "joined",
        "the rate at which it breaks down starch",
        habit=True,
    ),
    Rule("short object", otherwise, "joined|split", "turns off the light; turns the light off"),
)


def _further_words(lemma: str) -> str:
    return lemma.partition(" ")[2]


@rules.rule(
    "turns it off",
    lambda n: n.separable,
    lambda n: n.is_clause & n.object.exists & ~n.object.is_gap & ~n.object.is_relative & ~n.split,
)
def a_particle_may_follow_the_object(verb: English) -> None:
    split = PARTICLES.decide(verb)["split"]
    split.set(split=True)
    split.add(Kind.PARTICLE, split.lemma.changed(_further_words), pos=Pos.ADV)


@rules.rule(
    "Call me back, with me as iobj",
    lambda n: n.separable & ~n.split,
    lambda n: n.is_clause & n.has(lambda n: n.role_is(Rel.IOBJ) & n.is_phrase & ~n.preposition.exists),
)
def a_particle_follows_a_bare_recipient(verb: English) -> None:
    verb.set(split=True)
    verb.add(Kind.PARTICLE, verb.lemma.changed(_further_words), pos=Pos.ADV)


def _ends_in_a_way(lemma: str) -> bool:
    return _further_words(lemma) in ("on", "off", "in", "out", "up", "down", "over")


@rules.rule(
    "Log back in. Turn it back on.",
    lambda n: n.lemma_is("back") & n.is_modifier,
    lambda n: n.parent.is_clause & ~n.parent.split & n.parent.lemma.test(_ends_in_a_way),
)
def a_particle_leaves_its_verb_for_back(back: English) -> None:
    verb = back.parent.distinct()
    verb.set(split=True)
    verb.add(Kind.PARTICLE, verb.lemma.changed(_further_words), pos=Pos.ADV)


def _has_only_this_object(verb: English, noun: English) -> Mask:
    is_bare = verb.count(lambda n: n.is_phrase & ~n.is_subject) == 1
    is_denied_alike = verb.parent.negated | (verb.negated == verb.first_sibling.negated)
    return (
        verb.is_clause
        & is_bare
        & ~(verb.split & verb.is_later_conjunct)
        & is_denied_alike
        & verb.object.antecedent_or_self.same_as(noun)
    )


def _shares_the_first_object(verb: English) -> Mask:
    return _has_only_this_object(verb, verb.first_sibling.object) & (~verb.has_own_subject | (verb.op == 1))


@conversion.rule(
    "view, edit, and share files",
    lambda n: n.is_coordination & n.is_verbal,
    lambda n: (n.conjuncts > 2) | ~n.finite | n.first_conjunct.negated,
    lambda n: n.first_conjunct.object.is_content & ~n.first_conjunct.object.is_personal & ~n.first_conjunct.wrapped,
    lambda n: ~n.has(lambda verb: verb.is_conjunct & ~_shares_the_first_object(verb)),
    amends="kind silent parent governor",
)
def a_series_of_verbs_says_its_object_last(series: English) -> None:
    later = series.children(lambda n: n.is_later_conjunct)
    later.object.leave_unsaid()
    last = later[later.op == later.parent.conjuncts]
    last.first_sibling.object.move_under(last)


def _says_where(n: English) -> Mask:
    return n.is_modifier & n.lemma_is(words.OF_PLACE)


def _would_swallow_a_phrase(standard: English) -> Mask:
    clause = standard.parent.parent
    has_own_preposition = standard.marker.test(lambda marker: marker.partition(" ")[2] in words.PREPOSITIONS)
    has_a_phrase = clause.has(lambda n: (n.role_is(Rel.OBL, Rel.IOBJ) | _says_where(n)) & ~n.topic)
    runs_on = standard.is_verbal & ~standard.parent.role_is(Rel.PRED)
    return clause.is_clause & has_a_phrase & (runs_on | has_own_preposition) & ~standard.parent.wrapped


@movement.rule(
    "plays a larger role in memory than was thought; spends more on rent than on food",
    lambda n: n.is_standard & n.parent.role_is(Rel.OBJ, Rel.MOD, Rel.PRED),
    lambda n: ~n.is_conjunct & _would_swallow_a_phrase(n),
    amends="parent",
)
def a_standard_lets_the_verbs_phrases_pass(standard: English) -> None:
    standard.set(parent=standard.parent.parent)


@movement.rule(
    "Fewer people drive than at any time since 1990.",
    lambda n: n.is_standard & n.parent.is_subject,
    lambda n: (n.words >= 2 * SHORT) & n.parent.parent.finite & ~n.parent.parent.is_conjunct & ~n.parent.wrapped,
    lambda n: n.parent.parent.words - n.parent.words < n.words + SHORT,
    amends="parent",
)
def a_long_standard_leaves_the_subject(standard: English) -> None:
    standard.set(parent=standard.parent.parent)


@movement.rule(
    "how satisfied you were with the driver",
    lambda n: n.asks & n.parent.role_is(Rel.PRED),
    lambda n: n.lemma_is("how") & n.parent.pos_is(Pos.ADJ) & n.parent.parent.is_clause & ~n.parent.wrapped,
    amends="parent",
)
def how_takes_its_adjective_but_not_what_completes_that(how: English) -> None:
    complement = how.parent.children(lambda n: n.role_is(Rel.OBL, Rel.COMP) & n.is_phrase & ~n.is_gap)
    complement.set(parent=complement.parent.parent)
