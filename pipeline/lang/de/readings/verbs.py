"""Objects, complements and shared adverbials, as the rules expect them."""

from pipeline.forest.codes import Degree, Force, Gender, Kind, Mask, Mood, Number, Pos, Rel, Tense, among
from pipeline.grammar.rules import Rules, Test
from pipeline.lang.de import words
from pipeline.lang.de.codes import NounClass
from pipeline.lang.de.nodes import German
from pipeline.lang.de.paradigms import PAIRED_CONJUNCTIONS

rules = Rules[German]()


def _is_verbal(n: German) -> Mask:
    return n.pos_is(Pos.VERB) | n.pos_is(Pos.CCONJ) & _first_conjunct(n).pos_is(Pos.VERB)


def _first_conjunct(n: German) -> German:
    return n.child(lambda n: n.is_conjunct)


@rules.rule("Ich möchte gehen, with the lemma möchten", lambda n: n.lemma_is("möchten"))
def möchten_is_the_conditional_of_mögen(verb: German) -> None:
    verb.set(lemma="mögen", guessed=False)
    verb.parent.only_if(verb.is_modal).otherwise(verb).set(mood=Mood.CND)


def _is_said_of_the_speakers(modal: German) -> Mask:
    verb = modal.parent
    subject = verb.child(lambda n: n.rel == Rel.SUBJ).antecedent_or_self
    is_plain = (verb.tense == Tense.PRES) & (verb.mood == Mood.NONE) & (modal.mood == Mood.NONE)
    return is_plain & (among(subject.person, 1, 2) | subject.polite)


@rules.rule(
    "Ich möchte gehen; but Das mag sein.", lambda n: n.is_modal, lambda n: n.lemma_is("mögen"), _is_said_of_the_speakers
)
def a_wish_is_conditional(modal: German) -> None:
    modal.parent.set(mood=Mood.CND)


@rules.rule(
    "fährt lieber mit dem Zug, with the lemma gern",
    lambda n: n.degree == Degree.CMP,
    lambda n: n.lemma_is("gern", "gerne"),
)
def the_comparative_of_gern_is_lieber(gern: German) -> None:
    gern.set(lemma="lieber", pos=Pos.ADV, degree=Degree.NONE)


@rules.rule(
    "reist am besten im Mai an, with the lemma gut",
    lambda n: (n.degree == Degree.SUP) & (n.rel == Rel.MOD),
    lambda n: n.lemma_is("gut", "gern", "gerne") & n.parent.is_clause & ~n.parent.participle,
    lambda n: ~n.parent.lemma_is(words.RATED_VERBS) & ~n.has(lambda word: word.exists),
)
def am_besten_and_am_liebsten_are_comments(adverb: German) -> None:
    lemma = adverb.lemma.changed(lambda lemma: "am besten" if lemma == "gut" else "am liebsten")
    adverb.set(lemma=lemma, pos=Pos.ADV, degree=Degree.NONE)


@rules.rule("Bitte warten Sie.", lambda n: n.pos_is(Pos.INTJ), lambda n: n.lemma_is("bitte") & ~n.is_root)
def bitte_is_part_of_its_clause(bitte: German) -> None:
    bitte.set(pos=Pos.ADV)


@rules.rule(
    "Ich helfe dem Kind. Dem Kind wird geholfen.",
    lambda n: n.rel == Rel.OBJ,
    lambda n: n.parent.lemma_is(words.DATIVE_VERBS),
    lambda n: ~_is_verbal(n) & ~n.parent.reflexive & ~n.parent.has(lambda other: other.rel == Rel.IOBJ),
)
def the_only_object_of_a_dative_verb_is_indirect(noun: German) -> None:
    noun.set(rel=Rel.IOBJ)


@rules.rule(
    "umgeht die Sperre; but geht damit um",
    lambda n: n.separable,
    lambda n: n.lemma_is(words.INSEPARABLE_WITH_AN_OBJECT) & (n.passive | _object(n).exists),
    lambda n: ~n.lemma.test(lambda lemma: (lemma, Pos.VERB) in n.morphology.lexicon.glossary),
)
def an_object_makes_some_prefixes_inseparable(verb: German) -> None:
    verb.set(separable=False, perfect_with_be=False)


def _has_no_other_complement(verb: German) -> Mask:
    return ~verb.has(lambda n: n.has_marker & among(n.rel, Rel.OBL, Rel.GOAL, Rel.COMP) & n.is_governed_by(n.parent))


@rules.rule(
    "Ich gehe davon aus, dass er kommt.",
    lambda n: (n.rel == Rel.COMP) & ~n.has_marker,
    lambda n: n.parent.lemma_is(words.NEED_A_CORRELATE),
    lambda n: _has_no_other_complement(n.parent) & ~n.parent.has(lambda word: word.lemma_is(words.PRONOMINAL_ADVERBS)),
)
def some_words_announce_their_clause_unasked(clause: German) -> None:
    clause.set(marker=clause.parent.fact("correlate"))


def _is_infinitive_of_a_modal_passive(n: German) -> Mask:
    return n.pos_is(Pos.VERB) & n.is_untensed & ~n.participle & ~n.has_marker & n.parent.lends_its_subject_as_an_object


def _object(verb: German) -> German:
    return verb.child(lambda n: n.rel == Rel.OBJ)


def _subject(verb: German) -> German:
    return verb.child(lambda n: n.rel == Rel.SUBJ)


@rules.rule(
    "Die Rechnung ist zu prüfen, with prüfen as pred or as a passive",
    lambda n: among(n.rel, Rel.PRED, Rel.COMP),
    _is_infinitive_of_a_modal_passive,
    lambda n: (
        n.passive | _object(n).referent.exists & _object(n).referent.same_as(_subject(n.parent).antecedent_or_self)
    ),
)
def sein_or_lassen_makes_its_infinitive_passive(infinitive: German) -> None:
    infinitive.set(rel=Rel.COMP, passive=False)


@rules.rule(
    "Die Datei lässt sich öffnen, with Datei only as the obj of öffnen",
    lambda n: n.rel == Rel.COMP,
    _is_infinitive_of_a_modal_passive,
    lambda n: ~_subject(n.parent).exists & ~_subject(n).exists & ~n.parent.imperative,
    lambda n: ~n.parent.has(lambda other: other.rel == Rel.PRED) & _object(n).exists & ~_is_verbal(_object(n)),
)
def the_object_of_a_passive_infinitive_is_the_subject(infinitive: German) -> None:
    noun = _object(infinitive)
    noun.move_under(infinitive.parent)
    noun.set(rel=Rel.SUBJ)


def _is_an_opening_clause(n: German) -> Mask:
    return (n.rel == Rel.ADVCL) & ~n.has_marker | among(n.rel, Rel.ADVCL, Rel.PURPOSE) & n.topic


def _frames_an_event(n: German) -> Mask:
    is_a_time = n.marker_is(words.OF_TIME) & (n.noun_class == NounClass.TIME)
    is_an_occasion = n.marker_is("bei", "nach", words.ONLY_OF_TIME, words.OF_CAUSE)
    is_a_condition = n.marker_is("ohne") | n.has(_restricts)
    return (n.rel == Rel.OBL) & (is_a_time | is_an_occasion | is_a_condition) & ~n.is_governed_by(n.parent)


@rules.rule(
    "Bei Kindern wird die Dosis halbiert und der Puls geprüft.",
    lambda n: (n.kind == Kind.MENTION) & (n.rel == Rel.OBL),
    lambda n: n.parent.is_later_conjunct & n.referent.parent.same_as(_first_conjunct(n.parent.parent)),
    lambda n: n.marker.same_as(n.referent.marker) & n.referent.pos_is(Pos.NOUN) & _frames_an_event(n.referent),
)
def a_frame_that_two_clauses_share_is_said_once(mention: German) -> None:
    frame = mention.referent
    mention.leave_unsaid()
    frame[~frame.parent.imperative & ~frame.parent.is_untensed & ~frame.has(_restricts)].set(topic=True)


def _clause_around(noun: German) -> German:
    return noun.nearest(lambda n: among(n.rel, Rel.ADVCL, Rel.PURPOSE))


@rules.rule(
    "Wenn Sie eine Folie ausblenden, bleibt sie erhalten, wird aber nicht gezeigt.",
    lambda n: (n.kind == Kind.MENTION) & n.parent.is_conjunct,
    lambda n: n.referent.pos_is(Pos.NOUN, Pos.PROPN) & _clause_around(n.referent).parent.same_as(n.parent.parent),
    lambda n: ~_clause_around(n.referent).marker_is(words.TRAILING_MARKERS),
)
def a_shared_clause_comes_before_the_pronouns_for_its_noun(mention: German) -> None:
    _clause_around(mention.referent).set(topic=True)


@rules.rule(
    "Ohne Zustimmung darf sie weder kopiert noch verkauft werden.",
    lambda n: n.parent.pos_is(Pos.CCONJ),
    lambda n: among(n.rel, Rel.OBL, Rel.GOAL, Rel.MOD, Rel.IOBJ) | _is_an_opening_clause(n),
    lambda n: ~n.asks & ~n.pos_is(Pos.INTJ) & _first_conjunct(n.parent).is_clause,
    lambda n: ~(_first_conjunct(n.parent).is_untensed & n.parent.lemma_is(PAIRED_CONJUNCTIONS.rows)),
)
def a_shared_adverbial_is_said_in_the_first_clause(adverbial: German) -> None:
    adverbial.move_under(_first_conjunct(adverbial.parent))
    is_statement = ~adverbial.parent.imperative & ~adverbial.parent.elliptic
    adverbial[(adverbial.rel == Rel.OBL) & adverbial.pos_is(Pos.NOUN) & adverbial.is_content & is_statement].set(
        topic=True
    )


@rules.rule(
    "Bleibt die Erkrankung unbehandelt, schadet sie.",
    lambda n: n.rel == Rel.ADVCL,
    lambda n: ~n.has_marker | n.marker_is("je"),
    lambda n: n.is_clause & ~n.is_untensed & ~n.participle & n.parent.is_clause,
    lambda n: ~n.parent.has(lambda other: other.topic | other.lemma_is(words.RESUMPTIVES)),
)
def a_condition_without_wenn_comes_first(condition: German) -> None:
    condition.set(topic=True)


@rules.rule(
    "Wenn der Boden auftaut, setzt er Methan frei, was die Erde erwärmt.",
    lambda n: (n.rel == Rel.RELCL) & n.parent.is_clause,
    lambda n: (n.parent.rel == Rel.ROOT) & ~n.parent.has(lambda other: other.topic | _restricts(other)),
)
def a_condition_makes_way_for_a_comment_on_its_main_clause(comment: German) -> None:
    clause = comment.parent.children(lambda n: n.rel == Rel.ADVCL)
    clause[clause.marker_is(words.CONDITIONS, words.TIME_MARKERS)].set(topic=True)


def _is_a_bare_adjective(n: German) -> Mask:
    has_features = n.is_determined | (n.gender != Gender.NONE) | (n.number != Number.NONE)
    return n.pos_is(Pos.ADJ) & n.is_content & ~has_features & ~n.has_marker & ~n.whole.has_marker


@rules.rule(
    "um sechs Prozent und damit stärker",
    lambda n: n.pos_is(Pos.ADJ) & among(n.rel, Rel.OP, Rel.OBL),
    lambda n: among(n.whole.rel, Rel.OBL, Rel.GOAL) & n.whole.parent.pos_is(Pos.VERB) & _is_a_bare_adjective(n),
)
def a_bare_adjective_among_adverbials_is_an_adverb(adjective: German) -> None:
    adjective.set(pos=Pos.ADV)
    adjective[~adjective.is_conjunct].set(rel=Rel.MOD)


def _restricts(n: German) -> Mask:
    return (n.rel == Rel.MOD) & n.lemma_is(words.RESTRICTING, "immer", "insbesondere", "vor allem")


@rules.rule(
    "nur dann, wenn, with both words on the verb",
    lambda n: n.lemma_is("dann"),
    lambda n: (n.rel == Rel.MOD) & ~n.topic & n.parent.has(lambda clause: clause.marker_is(words.CONDITIONS)),
    lambda n: n.parent.has(_restricts),
)
def a_focus_word_joins_the_dann_that_announces_a_condition(dann: German) -> None:
    dann.parent.child(_restricts).move_under(dann)


def _is_unequal(n: German) -> Mask:
    return (n.degree == Degree.CMP) | n.lemma_is(words.UNEQUAL)


def _is_equal(n: German) -> Mask:
    return n.lemma_is(words.EQUAL)


def _is_near(head: German, test: Test[German]) -> Mask:
    """The compared word may be the head, or up to two levels below it: "hat eine größere Wohnung als ich"."""
    return test(head) | head.has(test) | head.has(lambda n: ~n.has_marker & n.has(test))


def _is_an_amount(standard: German) -> Mask:
    word = standard.parent
    is_counted = standard.pos_is(Pos.NUM) | standard.has(lambda n: n.pos_is(Pos.NUM) & (n.rel == Rel.QUANT))
    is_counted |= standard.pos_is(Pos.ADV) & standard.lemma.test(lambda adverb: adverb.endswith("mal"))
    return is_counted & word.pos_is(Pos.ADJ, Pos.ADV, Pos.DET) & ~((word.rel == Rel.MOD) & word.parent.pos_is(Pos.NOUN))


def _could_be_a_time_or_manner(n: German) -> Mask:
    """A clause on a verb: "ging früher, als es regnete". In the present, als names no time."""
    is_a_clause = (n.rel == Rel.ADVCL) & ~n.participle & n.parent.pos_is(Pos.VERB)
    return is_a_clause & ~(n.marker_is("als") & (n.tense == Tense.PRES) & ~n.perfect & ~n.is_unreal)


def _first_word(marker: str) -> str:
    """Of "als in" or "wie bei"; but "als ob" is no standard."""
    first, _, rest = marker.partition(" ")
    return marker if rest in ("ob", "wenn", "dass") else first


def _compares(standard: German) -> Mask:
    word = standard.marker.changed(_first_word)
    unequal = word.is_("als") & _is_near(standard.parent, _is_unequal)
    return unequal | word.is_("wie") & _is_near(standard.parent, _is_equal)


@rules.rule(
    "größer als ich; but bekannt als Maler, and länger als drei Tage is one phrase",
    lambda n: among(n.rel, Rel.OBL, Rel.GOAL, Rel.ADVCL) & n.has_marker,
    lambda n: n.marker.changed(_first_word).is_("als", "wie"),
    lambda n: ~n.is_governed_by(n.parent) & ~_could_be_a_time_or_manner(n),
    lambda n: ~(_is_an_amount(n) & n.marker_is("als", "wie")),
    lambda n: ~(n.marker_is("wie") & n.pos_is(Pos.ADJ)),  # "so bald wie möglich"
    _compares,
)
def als_or_wie_beside_a_comparison_gives_its_standard(phrase: German) -> None:
    phrase.set(standard=True)


@rules.rule(
    "Wie schön das ist!",
    lambda n: n.pos_is(Pos.ADV) & (n.rel == Rel.MOD),
    lambda n: n.lemma_is("wie") & n.parent.pos_is(Pos.ADJ, Pos.ADV) & (n.root.force == Force.EXCL),
)
def wie_opens_an_exclamation(wie: German) -> None:
    wie.set(asks=True)


def _is_a_relative_adverb(n: German) -> Mask:
    return (
        (n.rel == Rel.MOD) & n.pos_is(Pos.ADV) & n.is_content & (n.asks | n.lemma_is("wo", "wohin", "warum", "weshalb"))
    )


@rules.rule(
    "der Grund, warum ich anrufe, written as a relcl",
    lambda n: n.rel == Rel.RELCL,
    lambda n: (
        n.is_clause & n.has(_is_a_relative_adverb) & ~n.has(lambda word: word.referent.same_as(word.parent.parent))
    ),
)
def a_relative_clause_with_a_question_word_is_an_embedded_question(clause: German) -> None:
    clause.children(_is_a_relative_adverb).set(asks=True)
    clause.set(rel=Rel.COMP, force=Force.INT)


def _first_verb(n: German) -> German:
    return n.child(lambda conjunct: conjunct.rel == Rel.OP).otherwise(n)


def _is_done_by_the_dative(infinitive: German) -> Mask:
    dative = infinitive.parent.child(lambda n: n.rel == Rel.IOBJ)
    doer = _first_verb(infinitive).child(lambda n: n.rel == Rel.SUBJ)
    return dative.pos_is(Pos.NOUN, Pos.PROPN) & doer.referent.same_as(dative)


@rules.rule(
    "Es ist den Gästen untersagt, ihren Schlüssel zu verleihen.",
    lambda n: (n.rel == Rel.SUBJ) & n.parent.lemma_is("sein"),
    lambda n: _first_verb(n).pos_is(Pos.VERB) & _first_verb(n).is_untensed & ~n.topic,
    _is_done_by_the_dative,
)
def what_a_dative_may_do_follows_it_as_a_complement(infinitive: German) -> None:
    infinitive.set(rel=Rel.COMP)
