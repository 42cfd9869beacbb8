"""Which adverbial clauses open their main clause."""

from pipeline.forest.codes import Mask, Mood, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.en import words
from pipeline.lang.en.nodes import English
from pipeline.lang.en.order.front.conditions import (
    ANSWERS,
    LONG,
    ends_in_a_clause,
    follows_maybe,
    has_a_focus,
    has_no_front,
    holder,
    is_awaited_by_only,
    is_past,
    starts_a_span,
)


def _can_open(n: English) -> Mask:
    is_clause = n.role_is(Rel.ADVCL) & (n.first_conjunct.marker_is(words.OPENING) | ~n.has_marker)
    return is_clause | n.role_is(Rel.PURPOSE) & ~n.finite


def _sets_a_condition(n: English) -> Mask:
    return n.role_is(Rel.ADVCL) & n.first_conjunct.marker_is(words.CONDITIONING)


def _is_pronoun_of_its_own(n: English) -> Mask:
    return n.is_personal & n.is_content & n.third_person


def _holds_the_noun(n: English) -> Mask:
    """The main clause has a pronoun with no noun of its own, and this clause has none."""
    clause = holder(n)
    in_main = _is_pronoun_of_its_own(clause.subject) | _is_pronoun_of_its_own(clause.object)
    goes_with_it = (
        n.marker_is("as") & _is_pronoun_of_its_own(clause.subject) & (n.subject.plural == clause.subject.plural)
    )
    is_a_frame = _sets_a_condition(n) | goes_with_it & n.subject.is_definite & ~clause.subject.is_human
    return is_a_frame & in_main & ~n.has(_is_pronoun_of_its_own) & n.subject.pos_is(Pos.NOUN)


def _awaits_its_noun(n: English) -> Mask:
    has_pronoun = _is_pronoun_of_its_own(n.subject) | _is_pronoun_of_its_own(n.object)
    has_its_own = has_pronoun & ~_is_pronoun_of_its_own(holder(n).subject) & ~n.role_is(Rel.PURPOSE)
    return n.recalls.exists | has_its_own | n.subject.remote


def _is_requested(n: English) -> Mask:
    request = n.first_conjunct
    is_polite = (request.subject.person == 2) & (n.parent.mood == Mood.CND) & (n.parent.subject.person == 1)
    could = is_polite & (request.modal.exists | (request.mood == Mood.CND) | n.parent.predicative.exists)
    return n.marker_is("if") & (could | n.parent.lemma_is(words.AWAIT_IF))


def _has_a_rival_clause(n: English) -> Mask:
    return n.parent.count(lambda n: n.role_is(Rel.ADVCL, Rel.PURPOSE) & n.is_verbal & ~n.marker_is("by")) > 1


def _holds_a_sentence(n: English) -> Mask:
    return n.role_is(Rel.ADVCL, Rel.PURPOSE) & (n.clauses > 0)


def _outranks_another_clause(n: English) -> Mask:
    is_a_reason = n.marker_is("because") & ~holder(n).imperative & ~holder(n).is_question
    is_a_reason &= n.parent.count(_holds_a_sentence) > 1
    return (n.first_conjunct.marker_is("if", "when", "although", "once") | is_a_reason) & _has_a_rival_clause(n)


def _is_an_earlier_event(n: English) -> Mask:
    is_done = n.perfect | n.passive & ~n.lemma_is(words.TIGHT_PARTICIPLES)
    return n.role_is(Rel.ADVCL) & n.participle & is_done & ~n.has_marker & ~n.has_own_subject


def _recalls_what_is_known(n: English) -> Mask:
    is_bare = ~n.object.exists & ~n.has_role(Rel.COMP) & ~n.has(lambda n: n.lemma_is("below"))
    says_how = holder(n).imperative | holder(n).negated | holder(n).lemma_is(words.AWAIT_A_MANNER)
    is_candid = n.is_be & ~n.finite & n.predicative.lemma_is("honest", "fair", "frank", "clear", "precise", "exact")
    return n.marker_is("as") & n.lemma_is(words.KNOWN) & is_bare & ~says_how | is_candid


def _has_a_new_subject(clause: English) -> Mask:
    subject = clause.subject
    is_a_new_noun = subject.pos_is(Pos.NOUN) & ~subject.is_definite & ~subject.article.possessive
    return is_a_new_noun | subject.lemma_is(words.VAGUE_PRONOUNS)


def _tells_what_happened(n: English) -> Mask:
    """The main clause is the news, and this one says how it came about."""
    clause = holder(n)
    is_dated = clause.has(lambda n: n.role_is(Rel.OBL, Rel.MOD) & n.is_time)
    is_news = is_past(clause) & (_has_a_new_subject(clause) | is_dated | clause.passive)
    return n.marker_is("when", "after", "while", "before") & is_news


def _may_refer_back(n: English) -> Mask:
    return n.marker_is("when") & n.subject.is_definite & _has_a_new_subject(holder(n))


def _is_bare(clause: English) -> Mask:
    return ~clause.has_role(Rel.OBJ, Rel.PRED, Rel.COMP, Rel.OBL)


def _is_a_needed_purpose(n: English) -> Mask:
    clause = holder(n)
    is_the_point = clause.lemma_is(words.AWAIT_A_PURPOSE) & ~clause.imperative & ~clause.object.exists
    is_a_means = clause.lemma_is("use") | clause.lemma_is("have", "be") & ~clause.predicative.exists
    has_enough = clause.has(lambda n: n.has(lambda n: n.lemma_is("enough", "too", "sufficient", "insufficient")))
    return n.role_is(Rel.PURPOSE) & (_is_bare(clause) | is_the_point | is_a_means | has_enough | clause.negated)


def _is_purpose_of_one_choice(n: English) -> Mask:
    """In front, it would hold for the other conjuncts too."""
    whole = n.parent.parent.only_if(n.parent.is_conjunct)
    has_a_rival = whole.has(lambda n: n.is_later_conjunct & n.has_role(Rel.PURPOSE, Rel.ADVCL))
    return n.role_is(Rel.PURPOSE) & (has_a_rival | whole.lemma_is("or"))


def _completes_its_verb(n: English) -> Mask:
    clause = holder(n)
    happens = clause.lemma_is(words.HAPPENING) & _is_bare(clause)
    lacks_a_predicative = clause.is_be & ~clause.has_role(Rel.PRED, Rel.OBJ)
    return (happens | lacks_a_predicative) & ~n.marker_is("if", "although")


def _is_long_without(n: English) -> Mask:
    return n.parent.words - n.words - holder(n).subject.words > LONG


def _tells_how_to(clause: English) -> Mask:
    return clause.imperative | clause.modal.exists & (clause.subject.person == 2)


def _would_swallow_a_purpose(n: English) -> Mask:
    return n.role_is(Rel.OBJ, Rel.OBL, Rel.COMP) & (n.clauses > 0)


def _conditions_a_long_report(n: English) -> Mask:
    clause = n.parent
    is_a_report = clause.is_complement & clause.introducer.lemma_is("that") & ~clause.is_conjunct
    is_plain = ~_awaits_its_noun(n) & ~has_a_focus(n) & ~is_awaited_by_only(n)
    return n.marker_is("if", "when") & is_a_report & is_plain & ends_in_a_clause(clause)


def _comments_on_this(n: English) -> Mask:
    clause = n.parent
    is_this = clause.subject.lemma_is("this", "that") & clause.subject.is_bare_pronoun
    return is_this & clause.predicative.pos_is(Pos.ADJ) & n.marker_is("if", "when", "because")


def _concedes(n: English) -> Mask:
    return n.marker_is("while") & n.finite & (n.modal.exists | n.is_be) & ~holder(n).imperative & ~holder(n).passive


def _dates_only_the_first_verb(n: English) -> Mask:
    """In front, it would hold for the later verbs too."""
    clause = n.parent
    has_later_verbs = (clause.op == 1) & clause.parent.has(lambda n: n.is_later_conjunct & ~n.has_own_subject)
    return n.marker_is("when", "while") & has_later_verbs & ~clause.imperative & ~is_past(clause)


def _explains_a_substitute(n: English) -> Mask:
    """The main clause has "one" for a noun that only this reason names."""
    clause = n.parent
    has_one = clause.object.lemma_is("one") & ~clause.object.has_role(Rel.POSS) & clause.subject.is_personal
    return n.marker_is("since", "because", "as") & n.finite & has_one & n.subject.pos_is(Pos.NOUN)


def _would_join_a_report(n: English) -> Mask:
    """At the end, it would seem to be part of what is said."""
    has_a_report = n.parent.has(lambda n: n.is_complement & n.finite)
    has_a_report |= n.marker_is("by") & (n.words <= 2) & n.parent.object.exists & n.parent.has_role(Rel.COMP)
    return (n.marker_is("by") & ~n.finite | n.marker_is("when") & n.finite) & has_a_report & ~n.recalls.exists


def _would_join_a_relative(n: English) -> Mask:
    has_a_relative = n.parent.has(lambda n: n.role_is(Rel.OBJ, Rel.AGENT) & n.has(lambda n: n.set_off))
    return n.marker_is("where") & n.finite & has_a_relative & ~n.recalls.exists


def _would_steal_a_pronoun(n: English) -> Mask:
    """In front, its subject would come between a possessive and the noun in the clause before."""
    has_a_possessive = n.parent.contains(lambda n: n.possessive & n.third_person & n.plural)
    is_a_rival = n.subject.pos_is(Pos.NOUN) & n.subject.plural & ~holder(n).subject.third_person
    return n.parent.is_later_conjunct & is_a_rival & has_a_possessive


CLAUSES = Table[English](
    ANSWERS,
    Rule(
        "condition in a report",
        _conditions_a_long_report,
        "always",
        "Note that if you cancel, we assume that it is final.",
    ),
    Rule("clause in a clause without a front", has_no_front, "never", "the file that I save when I leave"),
    Rule(
        "standing reservation",
        lambda n: n.marker_is("unless") & ~n.finite & (_has_a_rival_clause(n) | _is_long_without(n)),
        "always",
        "Unless otherwise agreed, it passes to the buyer when it is paid for.",
    ),
    Rule(
        "clause that names the former and the latter",
        lambda n: _can_open(n) & n.parent.has(lambda n: n.lemma_is("former", "latter") & n.nominal),
        "always",
        "Where the text and the table differ, the former prevails.",
    ),
    Rule(
        "case that a duty applies to",
        lambda n: (
            n.marker_is("where") & n.finite & holder(n).modal.lemma_is("shall") & n.subject.pos_is(Pos.NOUN, Pos.CCONJ)
        ),
        "always",
        "Where the plans conflict, the architect shall decide.",
        habit=True,
    ),
    Rule("clause that only looks ahead to", is_awaited_by_only, "never", "It only works if it rains."),
    Rule(
        "clause that a relative would swallow",
        _would_join_a_relative,
        "always",
        "Where they disagree, they appoint a third, who decides.",
        habit=True,
    ),
    Rule("pronoun after its noun", _awaits_its_noun, "never", "Save the file before you close it."),
    Rule("clause after maybe", follows_maybe, "never", "Maybe we should ask, since it is late."),
    Rule("comment on what was said", _comments_on_this, "never", "This is useful if you travel."),
    Rule("polite request", _is_requested, "never", "I would be grateful if you could confirm it."),
    Rule("clause with a focus", has_a_focus, "never", "It works only if it rains."),
    Rule(
        "clause in a question",
        lambda n: holder(n).is_question & (~n.marker_is("if", "since") | holder(n).wh.is_subject),
        "never",
        "Can you call me when you land?",
    ),
    Rule(
        "clause that a report would swallow",
        _would_join_a_report,
        "always",
        "By signing, you confirm that it is true.",
        habit=True,
    ),
    Rule(
        "clause that would steal a pronoun",
        _would_steal_a_pronoun,
        "never",
        "Old hubs fail, so update their firmware before the lamps work.",
        habit=True,
    ),
    Rule("what is known", _recalls_what_is_known, "always", "As requested, we have closed your account."),
    Rule("noun before its pronoun", _holds_the_noun, "always", "If the file exists, it is replaced."),
    Rule(
        "condition before then",
        lambda n: n.marker_is("if") & n.parent.has(lambda n: n.lemma_is("then")),
        "always",
        "If it fails, then call us.",
    ),
    Rule("noun that may refer back", _may_refer_back, "never", "Germs resist antibiotics when the drugs are overused."),
    Rule("how it came about", _tells_what_happened, "never", "Two people were hurt when a bus overturned.", habit=True),
    Rule(
        "short free choice",
        lambda n: n.marker_is("whenever", "wherever") & n.lemma_is("like", "want", "wish", "please", "choose", "can"),
        "never",
        "You can borrow it whenever you like.",
    ),
    Rule(
        "condition of a clause that goes on",
        lambda n: _sets_a_condition(n) & (ends_in_a_clause(n.parent) | n.parent.is_coordination),
        "always",
        "When I called, he said that it works.",
    ),
    Rule(
        "clause of several clauses",
        lambda n: _can_open(n) & n.parent.has(lambda n: n.is_later_conjunct & n.has_own_subject),
        "always",
        "As it warms, the ice melts and the sea rises.",
    ),
    Rule(
        "one of two adverbial clauses",
        _outranks_another_clause,
        "always",
        "If it fails, restart it before you call.",
    ),
    Rule("inverted condition", lambda n: n.first_conjunct.inverted & n.role_is(Rel.ADVCL), "always", "Had I known, …"),
    Rule("earlier event", _is_an_earlier_event, "always", "Founded in 1990, the firm employs 200 people."),
    Rule("participle", lambda n: ~n.has_marker & ~n.role_is(Rel.PURPOSE), "never", "…, beating the champion"),
    Rule("leading clause", lambda n: n.marker_is(words.LEADING), "always", "Now that it works, we can leave."),
    Rule("concession with while", _concedes, "always", "While it may be slow, the train is cheap."),
    Rule("purpose that its verb needs", _is_a_needed_purpose, "never", "More research is needed to confirm it."),
    Rule("purpose of one choice", _is_purpose_of_one_choice, "never", "Click Yes to save it, or close the window."),
    Rule("clause that its verb needs", _completes_its_verb, "never", "The error occurs when you save."),
    Rule(
        "purpose that a clause would swallow",
        lambda n: (
            n.role_is(Rel.PURPOSE) & ~n.finite & _tells_how_to(holder(n)) & n.parent.has(_would_swallow_a_purpose)
        ),
        "always",
        "To share it, choose the people you want to invite.",
    ),
    Rule(
        "condition of a long clause",
        lambda n: n.marker_is("if", "although", "once") & _is_long_without(n),
        "always",
        "If it fails, send a copy of the log and a short report to the support team.",
    ),
    Rule(
        "reason that names the noun",
        _explains_a_substitute,
        "always",
        "Since the lamp is broken, we will send a new one.",
        habit=True,
    ),
    Rule(
        "reason or limit",
        lambda n: n.marker_is(words.TRAILING) & ~ends_in_a_clause(n.parent) & ~_is_long_without(n),
        "never",
        "We stay because it rains.",
        habit=True,
    ),
    Rule(
        "start of one clause's span",
        lambda n: starts_a_span(n) & (n.tense == Tense.PAST),
        "never",
        "It has shrunk since records began, and the sea is rising.",
        habit=True,
    ),
    Rule(
        "time of only the first verb",
        _dates_only_the_first_verb,
        "never",
        "It stops when the water boils and keeps it warm.",
        habit=True,
    ),
    Rule("adverbial clause", _can_open, "free", "If it rains, we stay."),
    Rule("other clause", otherwise, "never", "It rains, so that we stay."),
)
