"""English's own columns, and the predicates that several of its rules share."""

from typing import Self

from pipeline.forest.codes import Definite, Degree, Format, Gender, Kind, Label, Mask, NameType, Pos, Rel, among
from pipeline.forest.columns import Code, Flag, Link, Stage
from pipeline.grammar.nodes import Nodes
from pipeline.lang.en import words
from pipeline.lang.en.codes import Closeness, Slot
from pipeline.lang.en.morphology import WordClass


class English(Nodes):
    word_class = Code(Stage.PREPROCESSING, WordClass)
    countable = Flag(Stage.PREPROCESSING)
    separable = Flag(Stage.PREPROCESSING)
    has_degrees = Flag(Stage.PREPROCESSING)
    genitive = Flag(Stage.FLESH_OUT)  # a possessor with 's
    partitive = Flag(Stage.FLESH_OUT)  # a quantifier with "of"
    gerund = Flag(Stage.FLESH_OUT)
    inverted = Flag(Stage.FLESH_OUT)  # a clause whose operator precedes the subject
    operator = Link(Stage.FLESH_OUT)  # a clause's first verb, if "not" can follow it
    split = Flag(Stage.FLESH_OUT)  # a verb whose further words are said apart
    strands = Flag(Stage.FLESH_OUT)  # a phrase that leaves its preposition behind
    in_proportion = Flag(Stage.FLESH_OUT)  # "the larger" of "the larger it is, the faster it runs"
    set_off = Flag(Stage.FLESH_OUT)  # a relative clause between commas
    slot = Code(Stage.ORDERING, Slot)
    closeness = Code(Stage.ORDERING, Closeness)

    def class_is(self, *classes: int) -> Mask:
        return among(self.word_class, *classes)

    @property
    def is_human(self) -> Mask:
        n = self.first_conjunct
        has_a_sex = among(n.gender, Gender.MASC, Gender.FEM)
        by_word = n.class_is(WordClass.PERSON) | (n.name_type == NameType.PRS) | n.is_personal & (n.person < 3)
        return (by_word | has_a_sex) & ~n.neuter

    @property
    def is_definite(self) -> Mask:
        return self.definite == Definite.DEF

    @property
    def is_indefinite(self) -> Mask:
        return self.definite == Definite.IND

    @property
    def is_lone_conjunction(self) -> Mask:
        """ "But it rains"."""
        return self.pos_is(Pos.CCONJ) & ~self.is_coordination & self.is_modifier

    @property
    def is_be(self) -> Mask:
        return self.lemma.test(lambda verb: verb.partition(" ")[0] == "be") & self.pos_is(Pos.VERB)

    @property
    def is_main_clause(self) -> Mask:
        return self.label == Label.MAINCL

    @property
    def has_own_subject(self) -> Mask:
        """One that is said in this clause."""
        subject = self.subject
        return subject.exists & ~subject.is_gap & (self.finite | ~subject.is_raised)

    @property
    def has_object(self) -> Mask:
        return self.object.exists

    @property
    def is_time(self) -> Mask:
        """ "tomorrow", "in 2020", "during the flight"."""
        n = self.first_conjunct
        return n.class_is(WordClass.TIME) | self.marker_is(words.OF_TIME) | n.is_date

    @property
    def is_date(self) -> Mask:
        by_spelling = self.lemma.only_if(self.pos_is(Pos.NUM, Pos.PROPN, Pos.X)).matches(words.DATE)
        return by_spelling | among(self.format, Format.DATE, Format.TIME)

    @property
    def is_set_phrase(self) -> Mask:
        """A preposition and a bare noun: "in writing", "by email"."""
        is_bare = self.is_alone & ~self.is_determined & ~self.plural & self.pos_is(Pos.NOUN, Pos.ADJ)
        return is_bare & self.marker_is("in", "by", "on", "at", "via", "with") & ~self.is_time

    @property
    def is_a_term(self) -> Mask:
        """ "at its own expense"."""
        return self.marker_is("at") & self.lemma_is(words.PERSONAL)

    @property
    def is_selected(self) -> Mask:
        """Its preposition is one that its head asks for: "depends on the weather"."""
        return self.governor.lemma.only_if(self.has_marker).joined(self.morphology.selected, self.marker).exists

    @property
    def measures_an_attribute(self) -> Mask:
        """ "a 34-year-old woman"."""
        adjective = self.parent
        is_attribute = adjective.pos_is(Pos.ADJ) & adjective.is_modifier & adjective.governor.nominal
        return is_attribute & self.quantifier.pos_is(Pos.NUM) & ~self.has_marker & (adjective.degree == Degree.NONE)

    @property
    def counts_the_hearers(self) -> Mask:
        """ "you two"."""
        return self.lemma_is("two", "three") & self.parent.is_personal & (self.parent.person == 2)

    @property
    def is_announced(self) -> Mask:
        """A participle that precedes what it is said of: "find attached the invoice"."""
        return self.role_is(Rel.PRED) & self.lemma_is(words.ENCLOSING) & self.parent.lemma_is("find")

    @property
    def wh_phrase(self) -> Self:
        """What a question word takes with it: "how many tickets"."""
        return self.nearest(lambda n: n.has_marker | n.parent.is_clause)

    @property
    def is_adverb(self) -> Mask:
        return self.role_is(Rel.MOD, Rel.OBL, Rel.DEP, Rel.QUANT) & ~self.nominal & ~self.is_verbal & ~self.has_marker

    @property
    def says_how(self) -> Mask:
        """An adverb that with other verbs would be a comment: "works normally"; but "normally takes an hour"."""
        verb = self.parent
        by_class = self.lemma_is(words.ALSO_OF_MANNER) & verb.lemma_is(words.AWAIT_A_MANNER)
        is_legible = self.lemma_is("clearly", "plainly") & verb.lemma_is(words.DONE_CLEARLY)
        return (by_class | is_legible) & ~verb.has_role(Rel.COMP)

    # What shared rules ask

    @property
    def measures_a_marker(self) -> Mask:
        """ "two days before the meeting"; but "before a two-day meeting"."""
        head = self.parent
        is_amount = self.quantifier.exists | self.is_indefinite | self.plural | self.lemma.test(words.AMOUNT.match)
        is_amount |= self.is_definite & (self.rel == Rel.MOD) & head.marker_is("before", "after")  # the day after
        is_a_stretch = self.is_indefinite & (self.rel == Rel.MOD)  # a short walk
        is_unit = (self.class_is(WordClass.TIME, WordClass.MEASURE) | is_a_stretch) & self.pos_is(Pos.NOUN)
        is_apart = (self.rel == Rel.OBL) & ~head.is_clause | (self.rel == Rel.MOD) & self._is_no_attribute
        has_a_distance = head.marker_is(words.MEASURED) | head.has_marker & head.lemma_is(words.AT_A_DISTANCE)
        return is_unit & is_amount & is_apart & ~self.has_marker & has_a_distance

    @property
    def _is_no_attribute(self) -> Mask:
        """Of a measure: an attribute has no article, no plural of its own and no word like "about"."""
        head = self.parent
        is_a_phrase = (
            self.is_determined
            | self.lemma.test(words.AMOUNT.match)
            | self.plural & ~self.counted
            | ~self.quantifier.is_alone
            | self.has(lambda n: n.pos_is(Pos.ADV))
        )
        is_a_distance = self.class_is(WordClass.MEASURE) & head.marker_is("from") & head.class_is(WordClass.PLACE)
        is_a_point = ~head.is_indefinite & ~head.lemma_is(words.SPANS) & ~head.marker_is("under", "over")
        return head.is_clause | is_a_phrase | is_a_distance | is_a_point

    @property
    def may_end_in_verb(self) -> Mask:
        return self.is_clause & self.is_alone

    @property
    def stays_with_its_noun(self) -> Mask:
        """At the end, a subject's relative clause would seem to belong to a later noun."""
        subject = self.parent.only_if(self.role_is(Rel.RELCL) & self.parent.is_subject)
        return subject.parent.has(lambda n: n.nominal & n.role_is(Rel.OBJ, Rel.OBL, Rel.PRED, Rel.AGENT))

    @property
    def leans_on_auxiliary(self) -> Mask:
        return self.kind == Kind.EXPLETIVE

    @property
    def is_never_repeated(self) -> Mask:
        """ "with bread and butter", "has washed the car and mowed the lawn"; after a long conjunct, a model chooses."""
        conjunct = self.parent
        first, whole = conjunct.first_sibling, conjunct.parent
        goes_on = first.has(lambda n: n.has_marker | n.is_verbal & n.is_phrase | n.preposition.exists)
        is_near = (
            ~goes_on
            | (self.is_helper | self.is_relative) & (first.clauses <= 1)
            | (self.lemma.trait("words") > 1)
            | (whole.conjuncts > 2)
        )
        is_plain = ~whole.lemma_is(words.CONTRASTING) & ~self.is_always_repeated
        return is_near & is_plain & ~(conjunct.finite & (self.kind == Kind.SUBORDINATOR)) | (self.slot == Slot.OPERATOR)

    @property
    def is_always_repeated(self) -> Mask:
        """ "either by phone or by mail"; "not for you but for me"."""
        conjunct = self.parent
        whole = conjunct.parent
        is_paired = (
            whole.lemma_is(self.language.paired_conjunctions.rows)
            | conjunct.first_sibling.negated
            | conjunct.negated & ~whole.lemma_is("and")
        )
        is_paired |= conjunct.is_set_phrase & conjunct.lemma_is("part", "whole", "full", "person", "writing")
        is_own_clause = (self.kind == Kind.SUBORDINATOR) & conjunct.has_own_subject & self.lemma_is("that")
        return (
            is_paired & among(self.kind, Kind.PREPOSITION, Kind.INFINITIVE_MARKER)
            | is_own_clause
            | self.is_helper
            & ~self.is_modal
            & (conjunct.progressive != conjunct.first_sibling.progressive)
            & conjunct.perfect
            | (self.kind == Kind.INFINITIVE_MARKER) & conjunct.wh.asks
        )

    @property
    def is_called_out(self) -> Mask:
        return super().is_called_out & ~self.lemma_is("please")

    def inflects_like(self, other: Self) -> Mask:
        """Not before a particle: "keep the mugs or give them away"."""
        return ~self.parent.split

    @property
    def opens_a_range(self) -> Mask:
        return self.marker_is("from") & (self.rel == Rel.OBL) & self.is_point

    @property
    def may_close_a_range(self) -> Mask:
        return self.marker_is("to", "until", "till", "through") & self.is_point

    @property
    def is_point(self) -> Mask:
        """On a scale or in time: "from 9 to 5", "from Monday to Friday"."""
        return self.pos_is(Pos.NUM) | self.class_is(WordClass.TIME, WordClass.MEASURE) | self.is_date

    @property
    def keeps_its_standard(self) -> Mask:
        """ "harvests as poor as this one"; "any use other than this"; "rose as fast as wages since 2019"."""
        is_equated = self.pos_is(Pos.ADJ) & self.has(lambda n: n.lemma_is("as", "so")) & ~self.parent.is_indefinite
        is_equated |= self.pos_is(Pos.ADJ) & self.has(_is_a_limit)
        is_equated |= self.lemma_is("other") & ~self.parent.is_definite
        return is_equated | self.pos_is(Pos.ADV) & self.parent.pos_is(Pos.VERB) & ~self.lemma_is("rather", "sooner")


def _is_a_limit(standard: English) -> Mask:
    """ "files older than thirty days"."""
    is_counted = standard.has(lambda n: (n.rel == Rel.QUANT) & n.pos_is(Pos.NUM)) & ~standard.is_determined
    return standard.marker_is("than") & (is_counted | standard.pos_is(Pos.NUM))
