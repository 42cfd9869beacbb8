"""English relative pronouns, and the prepositions that they and question words leave behind."""

from pipeline.forest.codes import Definite, Degree, Kind, Mask, NameType, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.en import decisions, words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules, movement = Rules[English](), Rules[English]()


def _is_it(n: English) -> Mask:
    return n.is_personal & n.third_person & ~n.plural & ~n.is_human


def _is_identified(noun: English) -> Mask:
    is_name = noun.first_conjunct.pos_is(Pos.PROPN) & ~noun.is_indefinite & ~noun.plural & ~noun.quantifier.exists
    is_pointed_at = (noun.definite == Definite.DEM) & ~noun.remote
    is_ones_own = noun.article.possessive & noun.is_human & ~noun.plural
    is_cleft = noun.role_is(Rel.PRED) & noun.parent.is_be & _is_it(noun.parent.subject) & noun.is_human
    is_named = noun.has(lambda n: n.role_is(Rel.APPOS, Rel.ASIDE) & n.pos_is(Pos.PROPN) & ~n.has_marker)
    is_known = (is_name | is_pointed_at | is_ones_own | is_named) & ~is_cleft
    return is_known | ~noun.nominal & ~noun.lemma_is(words.FREE_RELATIVES)


def _counts_a_part(clause: English) -> Mask:
    pronoun = clause.first_conjunct.wh
    return pronoun.quantifier.exists | pronoun.role_is(Rel.POSS) & ~pronoun.parent.pos_is(Pos.NOUN)


@rules.rule(
    "Lisbon, which lies on the coast; the files, some of which are old",
    lambda n: n.role_is(Rel.RELCL),
    lambda n: n.finite & (n.whole.is_loose | (_is_identified(n.governor) | _counts_a_part(n)) & ~n.whole.restricts),
)
def a_relative_clause_that_only_adds_is_set_off(clause: English) -> None:
    clause.set(set_off=True)


def _is_loose(pronoun: English) -> Mask:
    return pronoun.parent.nearest(lambda n: n.role_is(Rel.RELCL)).set_off


def _is_adverbial(n: English) -> Mask:
    return n.role_is(Rel.OBL, Rel.GOAL, Rel.MOD) & n.parent.is_clause


def _locates(n: English) -> Mask:
    return _is_adverbial(n) & (~n.has_marker | n.marker_is(words.LOCATING))


def _is_a_place(noun: English) -> Mask:
    return noun.class_is(WordClass.PLACE) | noun.lemma_is(words.PREMISES) | (noun.name_type == NameType.GEO)


def _is_a_time(n: English) -> Mask:
    noun = n.referent
    is_an_event = noun.marker_is("after", "during", "until") & (~n.has_marker | n.marker_is("at")) & ~noun.is_human
    return _locates(n) & (noun.class_is(WordClass.TIME) | noun.is_date | is_an_event) & ~n.marker_is("within")


def _is_a_record(n: English) -> Mask:
    """ "the best hotel I have ever stayed in"."""
    return n.parent.perfect & n.has_marker & n.referent.has(lambda n: n.degree == Degree.SUP)


def _is_a_place_for(n: English) -> Mask:
    is_named = n.referent.pos_is(Pos.PROPN) & ~n.referent.is_human
    is_visited = (
        (n.marker_is("at") | _is_loose(n) & n.referent.class_is(WordClass.BODY))
        & ~n.referent.lemma_is(words.POINTS_ON_A_SCALE)
        & ~n.referent.is_human
        & ~n.is_selected
    )
    is_visited |= (
        _is_loose(n)
        & n.marker_is("in")
        & n.referent.marker_is("in", "into")
        & n.referent.is_definite
        & ~n.referent.plural
    )
    has_no_gap = (
        n.parent.object.exists
        | n.parent.predicative.exists
        | n.parent.passive
        | n.parent.has(lambda n: n.is_complement & (n.finite | n.object.exists))
    )
    return (
        _locates(n)
        & (_is_a_place(n.referent) | is_visited | is_named | ~n.has_marker & has_no_gap)
        & ~(n.marker_is("on") & n.is_selected)
        & ~_is_a_record(n)
    )


def _is_free(n: English) -> Mask:
    return n.referent.lemma_is(words.FREE_RELATIVES)


def _can_strand(n: English) -> Mask:
    holder = n.governor
    return (
        n.marker_is(words.STRANDING) & ~n.is_conjunct & (holder.is_clause | holder.role_is(Rel.PRED) & ~holder.nominal)
    )


@rules.rule(
    "the file that you asked for; but the state in which it is registered",
    lambda n: n.is_relative & n.preposition.exists,
    lambda n: _can_strand(n) & ~_is_a_time(n) & ~_is_a_place_for(n),
    lambda n: (
        _is_free(n)
        | _is_a_record(n)
        | n.marker_is("next to") & ~_is_loose(n) & ~n.parent.has_object
        | (
            n.is_selected & (~n.parent.has_object | n.parent.object.is_personal) & ~n.parent.passive
            | ~n.parent.is_clause
            | n.parent.is_be & ~n.parent.predicative.exists & ~n.parent.has_object
        )
    ),
)
def a_relative_leaves_a_selected_preposition_behind(pronoun: English) -> None:
    pronoun.set(strands=True)


def _ends_a_short_embedded_question(phrase: English) -> Mask:
    """ "which port it listens on"."""
    clause = phrase.parent
    is_short = clause.count(lambda n: n.is_phrase & ~n.is_subject) == 1
    return clause.is_complement & is_short & ~phrase.is_time & ~phrase.lemma_is(words.WAYS, words.OCCASIONS, "order")


@rules.rule(
    "What are they talking about? But: In which year did it open?",
    lambda n: n.asks,
    lambda n: n.wh_phrase.preposition.exists & n.nearest(lambda n: n.wh.exists).wh.same_as(n),
)
def a_question_leaves_its_preposition_behind(word: English) -> None:
    phrase = word.wh_phrase
    is_circumstance = phrase.marker_is(words.LOCATING, "by") & ~phrase.is_selected | phrase.is_time
    is_circumstance &= ~_ends_a_short_embedded_question(phrase)
    stays = _can_strand(phrase) & (phrase.same_as(word) | ~is_circumstance & ~phrase.lemma_is("extent", "degree"))
    phrase.set(strands=stays | phrase.role_is(Rel.AGENT, Rel.IOBJ))


def _follows_a_preposition(n: English) -> Mask:
    return n.preposition.exists & ~n.strands | n.quantifier.exists


def _stands_for_things(those: English) -> Mask:
    """It repeats an earlier noun: "extensions, especially those that block ads"."""
    host = those.first_sibling.only_if(those.is_later_conjunct).otherwise(those.governor)
    noun = host.only_if(host.nominal).otherwise(host.nearest(lambda n: n.is_clause).subject).antecedent_or_self
    looks_back = those.role_is(Rel.ASIDE) | those.is_later_conjunct | those.marker_is(words.COMPARING, words.SET_OFF)
    return looks_back & noun.pos_is(Pos.NOUN) & noun.plural & ~noun.is_human


def _stands_for_a_person(n: English) -> Mask:
    noun = n.referent
    are_people = noun.lemma_is("those", "that") & noun.plural & n.is_subject & ~_stands_for_things(noun)
    return noun.is_human & ~noun.is_verbal | are_people


def _may_be_people(noun: English) -> Mask:
    return noun.lemma_is(words.PEOPLE_OR_THINGS) & ~noun.neuter


def _could_be_left_out(n: English) -> Mask:
    clause = n.parent.nearest(lambda n: n.role_is(Rel.RELCL))
    is_next = ~n.referent.has(lambda n: n.role_is(Rel.OBL, Rel.ASIDE) | n.role_is(Rel.POSS) & n.preposition.exists)
    return ~n.is_subject & clause.subject.is_personal & ~clause.is_conjunct & is_next


RELATIVES = Table[English](
    decisions.RELATIVE_PRONOUN,
    Rule("free relative", _is_free, "none", "what you need"),
    Rule("owner", lambda n: n.possessive, "whose", "a woman whose son is a pilot"),
    Rule(
        "occasion",
        lambda n: (
            _is_a_time(n)
            & n.referent.lemma_is("time", "moment")
            & ~n.referent.is_indefinite
            & ~n.referent.plural
            & ~_is_loose(n)
            & ~n.referent.has_role(Rel.OBL)
        ),
        "none",
        "the first time I saw it",
    ),
    Rule(
        "occasion, further off",
        lambda n: _is_a_time(n) & n.referent.modifier.class_is(WordClass.SORTING) & ~_is_loose(n),
        "that",
        "the second time this month that it fails",
    ),
    Rule("time", _is_a_time, "when", "the day when it rained"),
    Rule(
        "reason",
        lambda n: n.referent.lemma_is(words.TAKE_WHY) & _is_adverbial(n) & (~n.has_marker | n.marker_is("for")),
        "why",
        "the reason why it fails",
    ),
    Rule("manner", lambda n: n.referent.lemma_is(words.TAKE_NO_PRONOUN) & _locates(n), "none", "the way it works"),
    Rule("place", _is_a_place_for, "where", "the town where she grew up"),
    Rule(
        "person after a preposition",
        lambda n: _follows_a_preposition(n) & n.referent.is_human & ~n.referent.is_verbal,
        "whom",
        "the clerk to whom I gave it",
    ),
    Rule(
        "some of several people",
        lambda n: n.role_is(Rel.POSS) & _follows_a_preposition(n) & _may_be_people(n.referent),
        "whom",
        "interpreters, many of whom are unpaid",
    ),
    Rule("thing after a preposition", _follows_a_preposition, "which", "the form on which it is written"),
    Rule("person as subject", lambda n: _stands_for_a_person(n) & n.is_subject, "who", "the nurse who helped me"),
    Rule("added to a person", lambda n: _is_loose(n) & _stands_for_a_person(n), "whom", "Anna, whom I met"),
    Rule("added to a thing", _is_loose, "which", "Lisbon, which lies on the coast"),
    Rule("after that", lambda n: n.referent.lemma_is("that") & ~n.referent.plural, "which", "that which remains"),
    Rule("one of several clauses", lambda n: n.parent.is_conjunct, "that", "items that are worn or have been washed"),
    Rule("before a pronoun", _could_be_left_out, "that|none", "the book [that] you recommended"),
    Rule("person as object", _stands_for_a_person, "that|who", "the nurse that the doctor called"),
    Rule("thing that is picked out", lambda n: ~_is_loose(n), "that", "all permits that are required", habit=True),
    Rule("thing", otherwise, "that|which", "the file that is missing"),
)


@rules.rule("the book that you recommended", lambda n: n.is_relative & ~n.silent, amends="lemma silent")
def a_relative_pronoun_takes_its_form(relative: English) -> None:
    chosen = RELATIVES.decide(relative)
    adverb = relative[
        (chosen.is_("where", "when", "why", "none") | _is_a_time(relative)) & ~relative.strands & ~relative.possessive
    ]
    adverb.preposition.silence()
    adverb.set(preposition=0)
    chosen["none"].silence()
    for word, pronouns in chosen.each("none"):
        pronouns.set(lemma=word)


@movement.rule("What are they talking about?", lambda n: n.strands, amends="parent governor preposition")
def a_stranded_preposition_stays_with_its_head(phrase: English) -> None:
    phrase.preposition.move_under(phrase.governor)
    phrase.set(preposition=0)
    below_an_adjective = phrase[~phrase.governor.is_clause & phrase.governor.governor.is_clause]
    below_an_adjective.move_under(below_an_adjective.governor.governor)


@movement.rule(
    "the tool that we think works",
    lambda n: n.is_relative & n.is_subject,
    lambda n: n.parent.introducer.lemma_is("that") & (n.parent.introducer.kind == Kind.SUBORDINATOR),
    amends="silent",
)
def that_goes_when_its_subject_has_moved(subject: English) -> None:
    subject.parent.introducer.silence()


@movement.rule(
    "How long do you think it will take?",
    lambda n: n.wh.asks & n.lemma_is(words.BRIDGES),
    lambda n: n.is_direct_question & n.wh.governor.nearest(lambda n: n.is_clause).is_complement,
    amends="silent",
)
def that_goes_when_a_question_word_has_passed_it(verb: English) -> None:
    verb.wh.governor.nearest(lambda n: n.is_clause).introducer.where(lambda n: n.lemma_is("that")).silence()
