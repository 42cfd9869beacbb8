"""What introduces an English clause: that, whether, to, -ing or nothing."""

from pipeline.forest.codes import Degree, Kind, Label, Mask, Mood, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.en import decisions, words
from pipeline.lang.en.nodes import English

rules = Rules[English]()


@rules.rule(
    "What do you think we should do?",
    lambda n: n.wh.asks & n.is_complement,
    lambda n: ~n.is_question & n.governor.is_question & ~n.governor.wh.exists & n.governor.lemma_is(words.BRIDGES),
    amends="wh",
)
def a_question_word_may_belong_to_the_question_above(clause: English) -> None:
    clause.governor.set(wh=clause.wh)
    clause.set(wh=0)


@rules.rule(
    "insists on paying; depends on whether it works",
    lambda n: n.is_complement & n.has_marker,
    lambda n: n.is_clause & (~n.finite | n.is_question | n.wh.exists) & ~n.marker_is("that", "whether", "if"),
)
def a_complement_keeps_its_preposition(clause: English) -> None:
    clause.add_preposition(clause.marker)


def _follows_its_verb_directly(clause: English) -> Mask:
    verb = clause.governor
    has_more = verb.has(lambda n: n.role_is(Rel.OBL, Rel.AGENT) | n.is_adverb & (n.lemma.trait("chars") > 6))
    has_more |= verb.has_role(Rel.IOBJ) & ~verb.lemma_is(words.TELLING, words.BARE_DATIVE) | verb.has(
        lambda n: n.is_time
    )
    return clause.is_complement & ~verb.passive & ~has_more & ~clause.is_conjunct


def _may_drop_that(clause: English) -> Mask:
    opens_plainly = ~clause.has(lambda n: n.topic) & (clause.mood != Mood.SUB) & ~clause.subject.is_verbal
    return clause.governor.lemma_is(words.DROP_THAT) & _follows_its_verb_directly(clause) & opens_plainly


SUBORDINATORS = Table[English](
    decisions.SUBORDINATOR,
    Rule("question word", lambda n: n.wh.exists, "none", "I know who is coming."),
    Rule("rest of a question", lambda n: n.continues_a_question, "none", "how you create it and delete it"),
    Rule("report before its verb", lambda n: n.topic & n.is_complement & ~n.is_question, "none", "It works, she said."),
    Rule(
        "question after a verb of asking",
        lambda n: n.is_question & n.governor.lemma_is(words.ASK_WITH_IF) & n.is_complement & ~n.has_marker,
        "whether|if",
        "Check if it works.",
    ),
    Rule("embedded question", lambda n: n.is_question, "whether", "It is unclear whether it works."),
    Rule(
        "inside a question",
        lambda n: n.governor.wh.asks & n.governor.wh.parent.same_as(n),
        "none",
        "Who do you think won?",
    ),
    Rule(
        "after hope, think or wish",
        lambda n: _may_drop_that(n) & n.governor.lemma_is(words.SHUN_THAT) & n.subject.is_personal,
        "none",
        "I hope you like it.",
    ),
    Rule("after a verb of saying", _may_drop_that, "that|none", "She said [that] it works."),
    Rule("other statement", otherwise, "that", "We regret that it failed."),
)


@rules.rule("I know that it works.", lambda n: n.label == Label.COMPCL, lambda n: ~n.introducer.exists)
def a_complement_clause_gets_its_subordinator(clause: English) -> None:
    for word, clauses in SUBORDINATORS.decide(clause, parallel=True).each("none"):
        clauses.add_introducer(word)


def _follows_a_preposition(clause: English) -> Mask:
    marker = clause.introducer
    return marker.lemma_is(words.PREPOSITIONS, "regarding", "no matter") | marker.lemma.test(
        words.ends_in_a_preposition
    )


@rules.rule(
    "questions about whether it works; decide whether to go",
    lambda n: n.is_question & n.is_clause,
    lambda n: ~n.wh.exists & ~n.role_is(Rel.ROOT) & (~n.finite | _follows_a_preposition(n)),
)
def any_other_embedded_question_takes_whether(clause: English) -> None:
    clause[~clause.is_later_conjunct & ~clause.marker_is("whether", "if")].add(Kind.SUBORDINATOR, "whether")


@rules.rule("so that he knows", lambda n: n.role_is(Rel.PURPOSE), lambda n: n.is_clause & n.finite)
def a_finite_purpose_takes_so_that(clause: English) -> None:
    clause.add_introducer("so that")


def _can_invert_for_if(clause: English) -> Mask:
    is_past = clause.tense == Tense.PAST
    were = clause.is_be & (clause.mood == Mood.SUB) & is_past
    return clause.modal.lemma_is("should") | clause.perfect & is_past & ~clause.modal.exists | were


@rules.rule(
    "Should you need help, call us.",
    lambda n: n.label == Label.SUBCL,
    lambda n: n.role_is(Rel.ADVCL) & ~n.has_marker & ~n.wh.exists,
)
def a_bare_conditional_inverts_or_takes_if(clause: English) -> None:
    inverts = _can_invert_for_if(clause)
    clause[inverts].set(inverted=True)
    clause[~inverts].add_introducer("if")


def _host(clause: English) -> English:
    """The word whose valency decides."""
    return clause.governor.only_if(clause.role_is(Rel.COMP, Rel.OBJ))


def _has_an_object(clause: English) -> Mask:
    """The verb above has one, or had one before it became passive."""
    verb = clause.governor
    is_promoted = verb.passive & verb.subject.exists
    return verb.object.exists & ~verb.object.is_verbal | verb.has_role(Rel.IOBJ) | is_promoted | clause.has_own_subject


def _after(preposition: str, example: str) -> Rule[English]:
    listed = words.ING_AFTER[preposition]
    return Rule(f"word that takes {preposition}", lambda n: _host(n).lemma_is(listed), f"{preposition} ing", example)


def _prefers(n: English) -> Mask:
    return n.lemma_is("rather", "sooner")


def _is_given_to(n: English) -> Mask:
    is_a_preposition = n.is_complement | n.marker_is("to") & n.governor.lemma_is(words.ING_AFTER["to"])
    return n.marker_is(words.INFINITIVE_MARKERS) & ~is_a_preposition | n.marker_is(words.BARE_MARKERS)


def _takes_ing(clause: English) -> Mask:
    host = _host(clause)
    without_object = host.lemma_is(words.ING_WITHOUT_OBJECT) & ~_has_an_object(clause) & ~host.passive
    is_judged = host.lemma_is("consider", "report") & _has_an_object(clause)
    entails = host.lemma_is("mean") & ~host.subject.antecedent_or_self.is_human & ~host.passive
    is_judged |= host.lemma_is("regret") & clause.lemma_is(
        "say", "tell", "inform", "announce", "advise", "report", "confirm"
    )
    is_needed = host.lemma_is("need", "require") & clause.object.is_gap & ~host.object.exists
    cannot_help = host.lemma_is("help") & host.negated & host.modal.lemma_is("can", "could") & ~_has_an_object(clause)
    is_left_so = host.lemma_is("leave") & host.object.exists & ~host.object.is_human & clause.subject.is_gap
    looks_back = host.lemma_is("remember", "forget") & clause.perfect
    return (
        host.lemma_is(words.ING) & ~is_judged
        | without_object
        | entails
        | looks_back
        | is_needed
        | cannot_help
        | is_left_so
        | host.lemma_is("try") & host.imperative & ~host.negated & ~clause.negated
    )


def _is_bare(clause: English) -> Mask:
    host = _host(clause)
    is_obliged = host.lemma_is("have") & ~clause.has_own_subject & (~host.object.is_human | host.object.asks)
    is_obliged &= ~(host.object.is_definite & clause.object.exists & ~clause.object.is_gap & host.modal.exists)
    return host.lemma_is(words.BARE) & ~host.passive & ~is_obliged & ~host.predicative.exists


def _is_said_of_it(noun: English) -> Mask:
    subject = noun.parent.subject
    is_it = ~subject.exists | subject.is_personal & subject.is_content & ~subject.is_human & ~subject.plural
    return noun.role_is(Rel.PRED) & noun.lemma_is(words.IT_BEFORE_INFINITIVE) & noun.pos_is(Pos.NOUN) & is_it


FORMS = Table[English](
    decisions.COMPLEMENT_FORM,
    Rule("suggestion", lambda n: n.wh.lemma_is("why"), "bare", "Why not go by train?"),
    Rule(
        "purpose or question",
        lambda n: n.role_is(Rel.PURPOSE) | n.is_question & ~n.role_is(Rel.ROOT) | n.wh.exists,
        "to",
        "how to start",
    ),
    Rule("marker with its own to", _is_given_to, "bare", "in order to leave"),
    Rule(
        "rejected choice",
        lambda n: n.marker_is("than") & (n.governor.has(_prefers) | n.governor.first_conjunct.has(_prefers)),
        "bare",
        "would rather stay than go",
    ),
    Rule("for with a subject", lambda n: n.marker_is("for") & n.has_own_subject, "to", "waits for it to end"),
    Rule("after a preposition", lambda n: n.has_marker_word, "ing", "before leaving"),
    Rule("instruction", lambda n: n.role_is(Rel.ROOT, Rel.PARATAXIS, Rel.APPOS, Rel.ASIDE), "bare", "Save the file"),
    Rule(
        "worth", lambda n: n.is_subject & n.governor.predicative.lemma_is("worth", "use"), "ing", "It is worth asking."
    ),
    Rule("behind it", lambda n: n.is_subject & n.governor.expletive.exists, "to", "It is easy to install."),
    Rule(
        "behind it, on the noun",
        lambda n: n.is_complement & _is_said_of_it(n.governor),
        "to",
        "It is good practice to save often.",
    ),
    Rule(
        "enough for it",
        lambda n: _host(n).has(lambda n: n.lemma_is("enough", "sufficient", "insufficient", "too")),
        "to",
        "enough memory to run it",
    ),
    Rule("subject or circumstance", lambda n: n.role_is(Rel.SUBJ, Rel.ADVCL), "ing", "Restarting helps."),
    Rule("possessor", lambda n: n.role_is(Rel.POSS), "of ing", "the cost of moving"),
    Rule("agent", lambda n: n.role_is(Rel.AGENT), "ing", "is caused by overheating"),
    Rule(
        "hindering",
        lambda n: _host(n).lemma_is(words.FROM_AFTER_OBJECT) & _has_an_object(n),
        "from ing",
        "prevents it from starting",
    ),
    Rule("word that takes -ing", _takes_ing, "ing", "avoids driving"),
    Rule("helping", lambda n: _is_bare(n) & _host(n).lemma_is("help"), "bare|to", "helps you [to] find it"),
    Rule("causing", _is_bare, "bare", "lets you choose"),
    Rule(
        "perceiving what goes on",
        lambda n: n.progressive & _host(n).lemma_is(words.PERCEIVING),
        "ing",
        "saw it being towed away",
    ),
    Rule("perceiving", lambda n: _host(n).lemma_is(words.PERCEIVING) & ~_host(n).passive, "bare|ing", "saw him leave"),
    Rule(
        "beginning or liking",
        lambda n: _host(n).lemma_is(words.TO_OR_ING) & ~_host(n).progressive & (_host(n).mood != Mood.CND),
        "to|ing",
        "starts to rain; starts raining",
    ),
    Rule("way or chance", lambda n: _host(n).lemma_is(words.TO_OR_OF), "to|of ing", "a way to go"),
    _after("of", "capable of running"),
    _after("in", "succeeds in opening it"),
    _after("on", "insists on paying"),
    _after("for", "thanks you for waiting"),
    _after("from", "refrains from smoking"),
    _after("at", "skilled at negotiating"),
    _after("to", "objects to paying"),
    Rule(
        "verb that ends in a preposition",
        lambda n: _host(n).lemma.test(words.ends_in_a_preposition) & ~_host(n).lemma_is(words.TO) & ~_has_an_object(n),
        "ing",
        "looks forward to meeting you",
    ),
    Rule("other infinitive", otherwise, "to", "hopes to win"),
)


@rules.rule("hopes to win; avoids driving", lambda n: n.label == Label.INFCL, lambda n: n.is_clause)
def a_clause_without_tense_takes_to_or_ing(clause: English) -> None:
    for answer, clauses in FORMS.decide(clause, parallel=True).each("bare"):
        if answer == "to":
            clauses.add_introducer("to", Kind.INFINITIVE_MARKER)
            continue
        clauses.set(gerund=True)
        if answer != "ing":
            clauses.add_preposition(answer.removesuffix(" ing"))


def _needs_for(clause: English) -> Mask:
    verb = clause.governor
    is_object = clause.is_complement & verb.is_clause & ~verb.object.exists & ~verb.predicative.exists & ~verb.passive
    return ~is_object | verb.lemma_is(words.TAKE_FOR)


@rules.rule(
    "It is easy for users to install; but we want users to install it.",
    lambda n: n.introducer.kind == Kind.INFINITIVE_MARKER,
    lambda n: n.has_own_subject & ~n.has_marker & ~n.subject.asks & _needs_for(n),
)
def an_infinitives_own_subject_takes_for(clause: English) -> None:
    clause.add_preposition("for")


@rules.rule(
    "The problem is caused by overheating.",
    lambda n: n.role_is(Rel.AGENT),
    lambda n: n.is_phrase & ~n.is_conjunct & ~n.has_marker,
)
def an_agent_takes_by(agent: English) -> None:
    agent.add_preposition("by")


@rules.rule(
    "the cost of moving, with a participle",
    lambda n: n.role_is(Rel.POSS) & n.participle,
    lambda n: n.pos_is(Pos.VERB),
)
def a_participle_that_completes_a_noun_takes_of(clause: English) -> None:
    clause.add_preposition("of")


def _compares(n: English) -> Mask:
    return (n.degree == Degree.CMP) | n.lemma_is("more", "less", "fewer")


def _compared_phrase(clause: English) -> English:
    """A comparative of the clause itself wins over one inside a phrase: "more slowly", not "on older devices"."""
    itself = clause.child(lambda n: n.is_phrase & ~n.is_verbal & _compares(n))
    return itself.otherwise(clause.child(lambda n: n.is_phrase & ~n.is_verbal & n.contains(_compares)))


@rules.rule(
    "The larger the cache is, the faster it runs.",
    lambda n: n.marker_is("the"),
    lambda n: n.role_is(Rel.ADVCL) & n.is_clause & n.parent.is_clause,
    amends="topic",
)
def two_clauses_of_proportion_open_with_what_they_compare(clause: English) -> None:
    clause.set(topic=True)
    clause.parent.add(Kind.ARTICLE, "the")
    _compared_phrase(clause + clause.parent).set(in_proportion=True)
