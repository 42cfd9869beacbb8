"""Stage 1: other ways to write the same English form."""

from pipeline.forest.codes import Definite, Degree, Gender, Kind, Mask, Mood, Number, Pos, Rel, Tense, among
from pipeline.grammar.rules import Rules
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()


def _is_agent(n: English) -> Mask:
    return n.rel == Rel.SUBJ


@rules.rule(
    "Wait for the scan to end.",
    lambda n: n.imperative,
    lambda n: (
        n.pos_is(Pos.VERB)
        & ~n.is_modal
        & ~n.passive
        & ~n.has(_is_agent)
        & ~n.parent.only_if(n.is_conjunct).has(_is_agent)
    ),
)
def an_order_without_a_subject_means_you(verb: English) -> None:
    verb.add(Kind.PRONOUN, "pro", rel=Rel.SUBJ, pos=Pos.PRON, person=2)


def _is_graded_predicative(n: English) -> Mask:
    return (n.rel == Rel.PRED) & n.pos_is(Pos.ADJ)


def _intensifies(n: English) -> Mask:
    return (
        n.lemma_is(words.INTENSIFYING)
        & n.pos_is(Pos.ADV)
        & n.parent.lemma_is("be", "seem", "become", "remain", "feel", "look")
    )


def _is_patient(n: English) -> Mask:
    return n.rel == Rel.OBJ


def _outranks_the_patient(recipient: English) -> Mask:
    verb = recipient.parent
    patient = verb.child(_is_patient)
    is_given = recipient.topic | (recipient.kind == Kind.MENTION) | recipient.is_personal & patient.is_indefinite
    is_given |= (
        verb.lemma_is(words.BESTOWING) & patient.exists & ~patient.is_definite & ~patient.is_personal & ~patient.topic
    )
    has_no_rival = ~patient.exists | patient.pos_is(Pos.VERB)
    promotes = verb.lemma_is(words.BARE_DATIVE) | verb.lemma_is(words.EITHER_DATIVE) & (is_given | has_no_rival)
    return promotes & (patient.kind != Kind.MENTION)


@rules.rule(
    "You will be charged a fee.", lambda n: n.rel == Rel.IOBJ, lambda n: n.parent.passive, _outranks_the_patient
)
def a_recipient_may_be_the_subject_of_a_passive(recipient: English) -> None:
    patient = recipient.parent.child(_is_patient)
    patient.set(rel=Rel.PRED)
    patient[patient.pos_is(Pos.VERB)].set(rel=Rel.COMP)
    recipient.set(rel=Rel.OBJ, topic=False)


@rules.rule(
    "In no event shall we be liable.",
    lambda n: n.negated & n.has_marker,
    lambda n: n.lemma_is(words.OCCASIONS) & (n.rel == Rel.OBL) & n.parent.is_root,
)
def a_denied_occasion_opens_its_sentence(occasion: English) -> None:
    occasion.set(topic=True)


@rules.rule(
    "too young to vote, with the infinitive on too",
    lambda n: among(n.rel, Rel.COMP, Rel.PURPOSE),
    lambda n: n.parent.lemma_is("too", "so", "enough", "such") & among(n.parent.rel, Rel.MOD, Rel.QUANT),
)
def what_completes_a_degree_word_follows_the_graded_word(clause: English) -> None:
    clause.move_under(clause.parent.parent)


@rules.rule(
    "an easy tool to use; so many errors that it fails",
    lambda n: n.rel == Rel.COMP,
    lambda n: among(n.parent.rel, Rel.MOD, Rel.QUANT) & n.parent.parent.pos_is(Pos.NOUN),
    lambda n: n.parent.pos_is(Pos.DET) | n.parent.lemma_is(words.TOUGH),
)
def what_completes_an_attribute_follows_the_noun(clause: English) -> None:
    clause.move_under(clause.parent.parent)


@rules.rule(
    "at least ten people, with at least on people",
    lambda n: n.pos_is(Pos.ADV) & n.parent.pos_is(Pos.NOUN),
    lambda n: n.lemma_is(words.GRADE_A_NUMBER) & n.parent.has(lambda n: (n.rel == Rel.QUANT) & n.pos_is(Pos.NUM)),
)
def an_adverb_that_grades_a_number_hangs_on_it(adverb: English) -> None:
    adverb.move_under(adverb.parent.child(lambda n: (n.rel == Rel.QUANT) & n.pos_is(Pos.NUM)))


@rules.rule(
    "is very good, with very on the copula",
    lambda n: n.class_is(WordClass.DEGREE) & n.parent.pos_is(Pos.VERB) | _intensifies(n),
    lambda n: (
        ~n.lemma_is("too", "so", "how", "that", "far") & (n.rel == Rel.MOD) & n.parent.has(_is_graded_predicative)
    ),
)
def a_degree_adverb_hangs_on_the_predicative(adverb: English) -> None:
    adverb.move_under(adverb.parent.child(_is_graded_predicative))


def _is_a_short_owner(n: English) -> Mask:
    can_own = n.class_is(WordClass.PERSON, WordClass.BODY) | n.pos_is(Pos.PROPN)
    return n.is_content & can_own & ~n.has(lambda n: n.rel != Rel.POSS)


def _has_no_room_for(owner: English) -> Mask:
    """A pronoun fits before any noun: "its size and weight"."""
    whole = owner.parent
    is_taken = whole.has(lambda n: n.is_conjunct & (n.is_determined | ~n.pos_is(Pos.NOUN))) | whole.is_determined
    return is_taken | owner.is_content & whole.has(lambda n: n.is_conjunct & n.lemma_is(words.KEEP_OF))


@rules.rule(
    "Anna's books and films",
    lambda n: (n.rel == Rel.POSS) & n.parent.pos_is(Pos.CCONJ),
    lambda n: _is_a_short_owner(n) | (n.kind == Kind.MENTION),
    lambda n: ~_has_no_room_for(n),
)
def a_shared_owner_precedes_the_first_conjunct(owner: English) -> None:
    owner.move_under(owner.parent.child(lambda n: n.is_conjunct).otherwise(owner.parent))


@rules.rule(
    "a format called PNG, with the name as obj",
    lambda n: n.parent.participle & (n.rel == Rel.OBJ),
    lambda n: n.parent.passive & (n.parent.rel == Rel.MOD) & n.is_content,
)
def the_object_of_a_passive_attribute_is_its_predicative(name: English) -> None:
    name.set(rel=Rel.PRED)


@rules.rule(
    "Three of the photos lost their names.",
    lambda n: n.pos_is(Pos.NUM, Pos.DET) & (n.rel != Rel.QUANT),
    lambda n: ~n.lemma_is(words.SINGULAR_QUANTIFIERS) & n.has(lambda n: (n.rel == Rel.POSS) & n.plural),
)
def several_of_a_plural_are_plural(part: English) -> None:
    part.set(number=Number.PLUR)


@rules.rule(
    "in full force and effect",
    lambda n: n.parent.pos_is(Pos.CCONJ) & (n.rel == Rel.MOD),
    lambda n: n.pos_is(Pos.ADJ, Pos.NOUN, Pos.PROPN) & n.is_content & ~n.has(lambda n: n.rel != Rel.MOD),
    lambda n: n.parent.child(lambda n: n.is_conjunct).pos_is(Pos.NOUN),
)
def a_shared_attribute_precedes_the_first_noun(attribute: English) -> None:
    attribute.move_under(attribute.parent.child(lambda n: n.is_conjunct))


@rules.rule(
    "My brother is also coming, with also on brother",
    lambda n: n.lemma_is("also"),
    lambda n: among(n.parent.rel, Rel.SUBJ, Rel.OBJ, Rel.PRED) & n.parent.parent.pos_is(Pos.VERB),
    lambda n: ~n.parent.pos_is(Pos.VERB, Pos.CCONJ),
)
def also_stands_with_the_verb(also: English) -> None:
    also.move_under(also.parent.parent)


def _is_infinitive(n: English) -> Mask:
    return n.pos_is(Pos.VERB) & n.is_content & (n.tense == Tense.NONE) & (n.mood == Mood.NONE) & ~n.participle


def _binds_its_clauses(n: English) -> Mask:
    is_relative = (n.kind == Kind.MENTION) & (n.parent.rel == Rel.RELCL) & n.referent.same_as(n.parent.parent)
    first = n.parent.child(lambda n: n.is_conjunct)
    return first.pos_is(Pos.VERB) & (is_relative & (n.rel == Rel.OBL) | n.asks & _is_infinitive(first))


@rules.rule(
    "how to set it up and share it, with how on and",
    lambda n: n.parent.pos_is(Pos.CCONJ) & ~n.is_conjunct,
    _binds_its_clauses,
)
def a_shared_question_word_or_relative_stands_at_the_first_verb(word: English) -> None:
    word.move_under(word.parent.child(lambda n: n.is_conjunct))


def _is_used_as_a_thing(noun: English) -> Mask:
    is_handled = (noun.rel == Rel.OBJ) & noun.parent.lemma_is(words.HANDLING)
    is_of_a_device = noun.has(lambda n: (n.rel == Rel.MOD) & n.lemma_is(words.TECHNICAL))
    return is_handled | is_of_a_device | noun.lemma_is(words.MOSTLY_THINGS) & ~noun.plural


@rules.rule(
    "Install the driver that came with the printer.",
    lambda n: n.lemma_is(words.PEOPLE_OR_THINGS, words.MOSTLY_THINGS),
    lambda n: (n.gender == Gender.NONE) & _is_used_as_a_thing(n),
)
def some_words_for_people_name_things_too(noun: English) -> None:
    noun.set(gender=Gender.NEUT)


def _surface_subject(verb: English) -> English:
    return verb.child(_is_patient).only_if(verb.passive).otherwise(verb.child(_is_agent).only_if(~verb.passive))


def _what_is_likely(adjective: English) -> English:
    subject = adjective.parent.child(_is_agent)
    clause = subject.otherwise(adjective.child(lambda n: n.rel == Rel.COMP))
    return clause.only_if(_is_infinitive(clause) & _surface_subject(clause).is_content)


@rules.rule(
    "Prices are likely to rise, with prices only on rise",
    lambda n: n.lemma_is(words.RAISING_ADJECTIVES),
    lambda n: (n.rel == Rel.PRED) & n.parent.lemma_is("be", "seem", "look", "appear") & _what_is_likely(n).exists,
)
def what_is_likely_lends_its_subject(adjective: English) -> None:
    clause = _what_is_likely(adjective)
    subject = _surface_subject(clause)
    clause.add(Kind.MENTION, subject.lemma, rel=subject.rel, referent=subject, source=subject.source)
    subject.set(rel=Rel.SUBJ)
    subject.move_under(adjective.parent)
    clause.set(rel=Rel.COMP)
    clause.move_under(adjective)


@rules.rule(
    "described it as largely free and fair",
    lambda n: n.parent.pos_is(Pos.CCONJ) & n.pos_is(Pos.ADV),
    lambda n: (n.rel == Rel.MOD) & n.parent.has_marker & n.parent.child(lambda n: n.is_conjunct).pos_is(Pos.ADJ),
)
def a_shared_adverb_follows_the_preposition_of_adjectives(adverb: English) -> None:
    adverb.move_under(adverb.parent.child(lambda n: n.is_conjunct))


def _limiting_phrase(verb: English) -> English:
    return verb.child(lambda n: (n.rel == Rel.OBL) & n.marker_is("for", "to", "on", "by", "with", "from"))


@rules.rule(
    "may use it solely for lawful purposes, with solely on use",
    lambda n: n.lemma_is("solely", "exclusively"),
    lambda n: n.parent.pos_is(Pos.VERB) & ~n.parent.is_be & _limiting_phrase(n.parent).exists,
)
def solely_stands_with_the_phrase_that_it_limits(adverb: English) -> None:
    adverb.move_under(_limiting_phrase(adverb.parent))


def _number_of_the_object(verb: English) -> English:
    return verb.child(_is_patient).child(lambda n: (n.rel == Rel.QUANT) & (n.pos_is(Pos.NUM) | n.lemma_is("half")))


@rules.rule(
    "takes about ten minutes, with about on takes",
    lambda n: n.pos_is(Pos.ADV) & n.lemma_is(words.GRADE_A_NUMBER),
    lambda n: n.parent.pos_is(Pos.VERB) & ~n.lemma_is("almost", "nearly", "over", "around", "under") & n.is_content,
    lambda n: _number_of_the_object(n.parent).exists,
)
def an_adverb_that_grades_a_number_leaves_the_verb(adverb: English) -> None:
    adverb.move_under(_number_of_the_object(adverb.parent))


def _lacks_a_determiner(noun: English) -> Mask:
    has_a_word = noun.has(lambda n: among(n.rel, Rel.QUANT, Rel.POSS))
    return noun.pos_is(Pos.NOUN) & noun.countable & ~noun.is_determined & ~noun.plural & ~noun.negated & ~has_a_word


@rules.rule(
    "the size and weight of your bag, with no Definite",
    lambda n: (n.rel == Rel.POSS) & n.parent.pos_is(Pos.CCONJ),
    lambda n: n.is_content & ~n.is_personal & among(n.parent.rel, Rel.SUBJ, Rel.OBJ) & ~n.parent.is_determined,
    lambda n: ~n.parent.has(lambda n: n.is_conjunct & ~_lacks_a_determiner(n)),
)
def nouns_that_share_an_owner_after_them_are_definite(owner: English) -> None:
    owner.parent.set(definite=Definite.DEF)


@rules.rule(
    "The police are here, with no Plur",
    lambda n: n.lemma_is(words.ALWAYS_PLURAL),
    lambda n: (n.number == Number.NONE) & ~n.is_indefinite & (n.rel != Rel.MOD),  # but "a proud people"
)
def some_nouns_are_always_plural(noun: English) -> None:
    noun.set(number=Number.PLUR)


@rules.rule(
    "by far the finest view",
    lambda n: n.pos_is(Pos.ADV) & (n.parent.degree == Degree.SUP),
    lambda n: n.lemma_is("by far", "easily") & (n.parent.rel == Rel.MOD) & n.parent.parent.pos_is(Pos.NOUN),
)
def by_far_precedes_the_article_of_its_superlative(adverb: English) -> None:
    adverb.move_under(adverb.parent.parent)
