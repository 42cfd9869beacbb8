"""Which English adverbials open their clause. One that may stand at either end is `free`, and left to a model.

A `link` stands in front whatever else does. Of those that are `always` there, a clause has room for one.
"""

from pipeline.forest.codes import Degree, Force, Mask, Mood, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

ANSWERS = ("link", "always", "never", "free")
LONG = 9  # words, after which an adverbial is far from its verb


def holder(n: English) -> English:
    """The clause that a phrase would open."""
    return n.parent.first_conjunct


def _has_no_front(n: English) -> Mask:
    clause = holder(n)
    goes_on = clause.is_later_conjunct & ~clause.has_own_subject & ~clause.expletive.exists
    return ~clause.is_main_clause | goes_on | clause.object.is_speech


def _has_a_focus(n: English) -> Mask:
    return n.has(lambda n: n.class_is(WordClass.FOCUS) & ~n.lemma_is("even", words.GRADE_A_NUMBER))


def _is_awaited_by_only(n: English) -> Mask:
    return n.parent.has(lambda n: n.lemma_is("only", "just", "mainly", "mostly", "primarily", "best"))


def _follows_maybe(n: English) -> Mask:
    return n.parent.has(lambda n: n.lemma_is("maybe", "perhaps"))


def _ends_in_a_clause(clause: English) -> Mask:
    """Whatever followed would seem to belong to that clause."""
    is_an_opinion = clause.lemma_is(words.SHUN_THAT) & (clause.subject.person == 1)
    return clause.has(lambda n: n.is_complement & n.finite) & ~is_an_opinion | (clause.force == Force.COLON)


# Clauses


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
    return _sets_a_condition(n) & in_main & ~n.has(_is_pronoun_of_its_own) & n.subject.pos_is(Pos.NOUN)


def _awaits_its_noun(n: English) -> Mask:
    has_pronoun = _is_pronoun_of_its_own(n.subject) | _is_pronoun_of_its_own(n.object)
    has_its_own = has_pronoun & ~_is_pronoun_of_its_own(holder(n).subject) & ~n.role_is(Rel.PURPOSE)
    return n.recalls.exists | has_its_own | n.subject.remote


def _is_requested(n: English) -> Mask:
    could = n.modal.lemma_is("can", "could") & (n.subject.person == 2) & (n.parent.mood == Mood.CND)
    return n.marker_is("if") & (could | n.parent.lemma_is(words.AWAIT_IF))


def _has_a_rival_clause(n: English) -> Mask:
    return n.parent.count(lambda n: n.role_is(Rel.ADVCL, Rel.PURPOSE) & n.is_verbal & ~n.marker_is("by")) > 1


def _holds_a_sentence(n: English) -> Mask:
    return n.role_is(Rel.ADVCL, Rel.PURPOSE) & n.contains(lambda n: n.finite)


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


def _tells_what_happened(n: English) -> Mask:
    """The main clause is the news, and this one says how it came about."""
    clause = holder(n)
    is_new = clause.subject.pos_is(Pos.NOUN) & ~clause.subject.is_definite & ~clause.subject.article.possessive
    is_new |= clause.subject.lemma_is(words.VAGUE_PRONOUNS)
    is_dated = clause.has(lambda n: n.role_is(Rel.OBL, Rel.MOD) & n.is_time)
    is_past = (clause.tense == Tense.PAST) | clause.perfect
    may_refer_back = is_new & n.marker_is("when") & n.subject.is_definite
    return (
        n.marker_is("when", "after", "while", "before") & is_past & (is_new | is_dated | clause.passive)
        | may_refer_back
    )


def _completes_its_verb(n: English) -> Mask:
    clause = holder(n)
    is_bare = ~clause.has_role(Rel.OBJ, Rel.PRED, Rel.COMP, Rel.OBL)
    is_the_point = clause.lemma_is(words.AWAIT_A_PURPOSE) & ~clause.imperative & ~clause.object.exists
    has_enough = clause.has(lambda n: n.has(lambda n: n.lemma_is("enough", "too", "sufficient", "insufficient")))
    by_purpose = n.role_is(Rel.PURPOSE) & (
        is_bare | is_the_point | has_enough | clause.negated | clause.lemma_is("use")
    )
    has_a_rival = clause.is_conjunct & clause.parent.has(
        lambda n: n.is_later_conjunct & n.has_role(Rel.PURPOSE, Rel.ADVCL)
    )
    has_a_rival |= clause.is_conjunct & clause.parent.lemma_is("or") & ~n.parent.is_coordination
    by_purpose |= n.role_is(Rel.PURPOSE) & (has_a_rival | clause.lemma_is("have", "be") & ~clause.predicative.exists)
    says_when = clause.lemma_is(words.HAPPENING) & is_bare | clause.is_be & ~clause.has_role(Rel.PRED, Rel.OBJ)
    return by_purpose | says_when & ~n.marker_is("if", "although")


def _is_long_without(n: English) -> Mask:
    return n.parent.words - n.words - holder(n).subject.words > LONG


def _tells_how_to(clause: English) -> Mask:
    return clause.imperative | clause.modal.exists & (clause.subject.person == 2)


def _ends_in_a_verb_phrase(n: English) -> Mask:
    return n.role_is(Rel.OBJ, Rel.OBL) & n.contains(lambda n: n.finite) | n.is_complement & n.finite


def _concedes(n: English) -> Mask:
    return n.marker_is("while") & n.finite & (n.modal.exists | n.is_be) & ~holder(n).imperative & ~holder(n).passive


CLAUSES = Table[English](
    ANSWERS,
    Rule("clause in a clause without a front", _has_no_front, "never", "the file that I save when I leave"),
    Rule(
        "standing reservation",
        lambda n: n.marker_is("unless") & ~n.finite & (_has_a_rival_clause(n) | _is_long_without(n)),
        "always",
        "Unless otherwise agreed, it passes to the buyer when it is paid for.",
    ),
    Rule("clause that only looks ahead to", _is_awaited_by_only, "never", "It only works if it rains."),
    Rule("pronoun after its noun", _awaits_its_noun, "never", "Save the file before you close it."),
    Rule("clause after maybe", _follows_maybe, "never", "Maybe we should ask, since it is late."),
    Rule("polite request", _is_requested, "never", "I would be grateful if you could confirm it."),
    Rule("clause with a focus", _has_a_focus, "never", "It works only if it rains."),
    Rule("what is known", _recalls_what_is_known, "always", "As requested, we have closed your account."),
    Rule("noun before its pronoun", _holds_the_noun, "always", "If the file exists, it is replaced."),
    Rule(
        "condition before then",
        lambda n: n.marker_is("if") & n.parent.has(lambda n: n.lemma_is("then")),
        "always",
        "If it fails, then call us.",
    ),
    Rule("how it came about", _tells_what_happened, "never", "Two people were hurt when a bus overturned."),
    Rule(
        "short free choice",
        lambda n: n.marker_is("whenever", "wherever") & n.lemma_is("like", "want", "wish", "please", "choose", "can"),
        "never",
        "You can borrow it whenever you like.",
    ),
    Rule(
        "condition of a clause that goes on",
        lambda n: _sets_a_condition(n) & (_ends_in_a_clause(n.parent) | n.parent.is_coordination),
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
    Rule(
        "clause in a question",
        lambda n: holder(n).is_question & (~n.marker_is("if", "since") | holder(n).wh.is_subject),
        "never",
        "Can you call me when you land?",
    ),
    Rule("leading clause", lambda n: n.marker_is(words.LEADING), "always", "Now that it works, we can leave."),
    Rule("concession with while", _concedes, "always", "While it may be slow, the train is cheap."),
    Rule("clause that its verb needs", _completes_its_verb, "never", "More research is needed to confirm it."),
    Rule(
        "purpose that a clause would swallow",
        lambda n: n.role_is(Rel.PURPOSE) & ~n.finite & _tells_how_to(holder(n)) & n.parent.has(_ends_in_a_verb_phrase),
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
        "reason or limit",
        lambda n: n.marker_is(words.TRAILING) & ~_ends_in_a_clause(n.parent) & ~_is_long_without(n),
        "never",
        "We stay because it rains.",
    ),
    Rule("adverbial clause", _can_open, "free", "If it rains, we stay."),
    Rule("other clause", otherwise, "never", "It rains, so that we stay."),
)


# Phrases


def _links(n: English) -> Mask:
    stands_for_a_clause = n.parent.lemma_is(words.BRIDGES, "do") & ~n.parent.has_role(Rel.OBJ, Rel.COMP)  # think so
    is_linking = n.class_is(WordClass.LINKING, WordClass.COMMENT)
    is_linking |= n.lemma_is("at least") & ~holder(n).modal.exists & ~holder(n).imperative & ~holder(n).is_question
    is_linking &= ~n.says_how & ~(n.parent.passive & n.lemma_is(words.GRADING) & ~n.parent.modal.exists)
    return n.is_adverb & (is_linking | n.lemma_is("so", "else", "plus") & ~stands_for_a_clause)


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
    """ "at any time", "twice a day", "three times", "all day": how often or how long, and not when."""
    head = n.first_conjunct
    is_counted = head.quantifier.pos_is(Pos.NUM) & ~head.has_marker
    is_now = head.marker_is("at") & ~head.is_definite & ~head.remote
    is_bare = head.pos_is(Pos.NOUN) & head.is_alone & head.lemma_is("time") & (~head.is_determined | is_now)
    is_an_amount = head.quantifier.exists & ~head.is_determined | head.is_indefinite | head.plural & head.is_alone
    is_bare |= head.marker_is("at") & head.plural & ~head.is_definite & ~head.is_alone
    is_span = head.marker_is("in", "over") & is_an_amount & ~head.is_definite
    return head.quantifier.lemma_is("any", "all", "several", "many") | is_counted | is_bare | is_span


def _says_when(n: English) -> Mask:
    is_a_limit = n.first_conjunct.marker_is("for", "until", "by", "within", "to", "from", "per", "till", "than", "into")
    is_a_limit |= holder(n).imperative & ~n.first_conjunct.marker_is("before", "after", "during", "in", "on", "upon")
    return n.is_time & ~n.is_adverb & ~is_a_limit & ~_is_any_time(n)


def _is_a_mass(n: English) -> Mask:
    """ "in cold water"; but "in safe mode"."""
    is_bare = ~n.plural & ~n.article.exists & ~n.quantifier.exists & ~n.has_role(Rel.APPOS)
    return n.pos_is(Pos.NOUN) & is_bare & n.lemma_is(words.SUBSTANCES)


def _would_reach_too_far(n: English) -> Mask:
    """In front, it would hold for the later verbs too."""
    clause = n.parent
    has_later_verbs = (clause.op == 1) & clause.parent.has(lambda n: n.is_later_conjunct & n.subject.is_gap)
    changes_tense = clause.parent.has(
        lambda n: n.is_later_conjunct & ((n.tense != n.first_sibling.tense) | n.modal.exists)
    )
    return (
        has_later_verbs
        & ~clause.imperative
        & (_sets_a_scene(n) | n.is_time & (changes_tense | (clause.tense != Tense.PAST)))
    )


def _sets_a_scene(n: English) -> Mask:
    head, clause = n.first_conjunct, holder(n)
    is_needed = n.is_selected | clause.lemma_is(words.MOVING) & head.marker_is(
        words.LOCATING, "under", "above", "below"
    )
    is_needed |= head.marker_is("without") & (clause.mood != Mood.CND) & ~clause.negated
    is_needed |= head.marker_is("for") & head.is_human & ~clause.is_be
    is_a_manner = (
        n.is_set_phrase
        | head.lemma_is(words.WAYS)
        | _is_a_mass(head)
        | head.marker_is("with", "at") & ~head.is_definite
    )
    return head.marker_is(words.SCENE_SETTING) & ~is_needed & ~is_a_manner & ~n.is_time & ~clause.has_role(Rel.ADVCL)


def _could_frame(n: English) -> Mask:
    head, clause = n.first_conjunct, holder(n)
    completes_be = clause.is_be & ~clause.predicative.exists & ~clause.object.exists
    is_compared = (clause.predicative.degree != Degree.NONE) & ~n.is_time
    frames = head.marker_is(words.COMMENTING) | _sets_a_scene(n) | _says_when(n)
    frames &= ~head.quantifier.lemma_is("any")
    return frames & ~is_compared & ~completes_be & ~head.is_personal


def _sets_the_time_of_much(n: English) -> Mask:
    has_a_rival = n.lemma_is("now") & n.parent.has(lambda n: n.class_is(WordClass.FREQUENCY))
    is_time = n.lemma_is(words.SEQUENCING, words.DAYS) | n.is_time & _could_frame(n)
    return (is_time & n.parent.is_coordination | has_a_rival) & ~holder(n).is_question


def _would_be_swallowed(n: English) -> Mask:
    """At the end, it would seem to belong to a clause inside the object."""
    clause = n.parent
    runs_on = (clause.object.clauses > 0) & ~clause.object.is_verbal | (clause.predicative.clauses > 0) & n.is_time
    runs_on &= ~(n.is_adverb & _is_one_of_two_times(n))
    runs_on &= ~n.marker_is("across", "above", "below", "like", "upon")
    is_a_term = n.marker_is("at") & n.lemma_is(words.PERSONAL)
    return runs_on & (_could_frame(n) | n.lemma_is(words.DAYS, "here") | is_a_term)


def _describes_the_subject(n: English) -> Mask:
    clause = holder(n)
    says_more = clause.predicative.has_role(Rel.OBL, Rel.COMP) | clause.predicative.pos_is(Pos.NOUN)
    is_a_feature = n.marker_is("with") & clause.is_be & says_more & (n.words > 2) & ~n.is_human & ~n.is_definite
    is_a_viewpoint = (
        n.marker_is("from") & clause.lemma_is("see", "admire", "enjoy") & clause.modal.exists & ~clause.passive
    )
    return is_a_feature | is_a_viewpoint


def _is_all_that_follows(n: English) -> Mask:
    clause = n.parent
    is_bare = ~clause.object.exists & ~clause.predicative.exists
    return is_bare & (clause.count(lambda n: n.role_is(Rel.OBL, Rel.AGENT, Rel.COMP, Rel.IOBJ)) == 1)


def _is_one_of_two_times(n: English) -> Mask:
    return n.is_time & (n.parent.count(lambda n: n.role_is(Rel.OBL, Rel.MOD) & n.is_time) > 1)


def _is_the_point(n: English) -> Mask:
    """What is new, in a clause that has little else to say."""
    is_vague = ~n.is_definite & ~n.first_conjunct.pos_is(Pos.PROPN) & ~n.marker_is("as", "like")
    is_short = n.parent.words - n.words - holder(n).subject.words < LONG // 2
    return _sets_a_scene(n) & is_short & (is_vague | holder(n).passive | holder(n).negated)


def _is_a_rank(n: English) -> Mask:
    return n.lemma_is("first") & holder(n).lemma_is(words.RANKING)


def _may_open_alone(n: English) -> Mask:
    clause = holder(n)
    is_at_last = n.lemma_is("finally", "first") & (
        (clause.tense == Tense.PAST) | clause.perfect | (clause.subject.person == 1)
    )
    is_at_last |= n.lemma_is("first", "next") & clause.subject.pos_is(Pos.NOUN) & clause.modal.exists
    is_listed = n.lemma_is(words.SEQUENCING, words.DAYS, words.OPENING_ADVERBS)
    is_listed &= ~n.says_how
    is_listed &= ~n.lemma_is("here") | (clause.subject.person == 2) & (clause.tense == Tense.PRES)
    return n.is_adverb & is_listed & ~clause.imperative & ~is_at_last & ~_is_a_rank(n)


PHRASES = Table[English](
    ANSWERS,
    Rule("link in a dependent clause", lambda n: _links(n) & _has_no_front(n), "never", "and therefore fails"),
    Rule("linking adverb", _links, "link", "However, it works."),
    Rule("clause without a front", _has_no_front, "never", "the file that I saved yesterday"),
    Rule("time of several verbs", _sets_the_time_of_much, "link", "Now he grows tomatoes and sells them."),
    Rule(
        "then after a condition",
        lambda n: n.lemma_is("then") & n.parent.has(lambda n: n.marker_is("if")),
        "link",
        "If it fails, then we wait.",
    ),
    Rule("stock phrase", _is_stock_phrase, "link", "For example, it works."),
    Rule(
        "word that opens an order",
        lambda n: n.is_adverb & holder(n).imperative & n.lemma_is(words.SEQUENCING) & ~_is_a_rank(n),
        "link",
        "Then click OK.",
    ),
    Rule("what only looks ahead to", _is_awaited_by_only, "never", "It only opens on Sundays."),
    Rule(
        "phrase after its noun",
        lambda n: n.recalls.exists & ~n.recalls.is_subject & ~n.recalls.is_conjunct,
        "never",
        "We met Anna at her house.",
    ),
    Rule("after maybe", _follows_maybe, "never", "Maybe we can meet on Monday."),
    Rule("phrase with a focus", _has_a_focus, "never", "It works only on Sundays."),
    Rule("question", lambda n: holder(n).is_question, "never", "Can we meet on Monday?"),
    Rule("stock frame", _is_stock_frame, "always", "For more information, see the manual."),
    Rule(
        "later clause",
        lambda n: (
            holder(n).is_later_conjunct
            & ~(holder(n).parent.lemma_is(words.CONTRASTING) & n.marker_is(words.LEADING, "in"))
        ),
        "never",
        "…, and prices rose in June",
    ),
    Rule("leading phrase", lambda n: n.first_conjunct.marker_is(words.LEADING), "always", "Unlike gas, it is clean."),
    Rule(
        "frame that an object's clause would swallow",
        _would_be_swallowed,
        "always",
        "Since Sunday, they have been battling the blaze that destroyed it.",
    ),
    Rule(
        "comment on a clause that goes on",
        lambda n: n.first_conjunct.marker_is(words.COMMENTING) & _ends_in_a_clause(n.parent),
        "always",
        "Because of the rain, he said that we stay.",
    ),
    Rule(
        "feature or viewpoint", _describes_the_subject, "always", "With its long battery life, it is ideal for travel."
    ),
    Rule(
        "place of what there is",
        lambda n: _sets_a_scene(n) & holder(n).expletive.lemma_is("there"),
        "never",
        "There is no space on the disk.",
    ),
    Rule("frame of only the first verb", _would_reach_too_far, "never", "It is served on the terrace and is free."),
    Rule("all that follows the verb", _is_all_that_follows, "never", "The museum opened in 1990."),
    Rule("one of two times", _is_one_of_two_times, "never", "We arrive at noon on Monday."),
    Rule("point of a short clause", _is_the_point, "never", "The tablets are sold in small boxes by pharmacies."),
    Rule("time or frame", _could_frame, "free", "In June, prices rose."),
    Rule("adverb of time", _may_open_alone, "free", "Today, prices rose."),
    Rule("other phrase", otherwise, "never", "She spoke about it."),
)
