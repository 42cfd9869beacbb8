"""German's own columns, and the predicates that several of its rules share."""

from typing import Self

from pipeline.forest.codes import Kind, Label, Mask, Mood, Pos, Rel, among
from pipeline.forest.columns import Code, Flag, Stage
from pipeline.grammar.nodes import Nodes
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, Position, Slot
from pipeline.lang.de.morphology import WordClass


class German(Nodes):
    separable = Flag(Stage.PREPROCESSING)
    perfect_with_be = Flag(Stage.PREPROCESSING)
    position = Code(Stage.FLESH_OUT, Position)
    governed = Code(Stage.FLESH_OUT)  # a Governed
    case = Code(Stage.FLESH_OUT, Case)
    slot = Code(Stage.ORDERING, Slot)
    variant = Code(Stage.CLEAN_UP)  # a Relative
    agrees = Flag(Stage.INFLECTION)  # an attribute that takes its noun's gender, number and case
    declension = Code(Stage.INFLECTION)  # the ending of an attribute, or of a noun's attributes

    # Case

    @property
    def nominative(self) -> Mask:
        return among(self.case, Case.NOM, Case.NONE)

    @property
    def accusative(self) -> Mask:
        return self.case == Case.ACC

    @property
    def dative(self) -> Mask:
        return self.case == Case.DAT

    @property
    def genitive(self) -> Mask:
        return self.case == Case.GEN

    @property
    def determines(self) -> Mask:
        """ "alle", "jeder": an adjective after it is weak."""
        return self.word_class == WordClass.DETERMINING

    @property
    def declines_like_dieser(self) -> Mask:
        return self.determines | (self.word_class == WordClass.QUANTIFYING)

    @property
    def has_declining_article(self) -> Mask:
        """ "sein Haus", but not "dessen Haus"."""
        article = self.article
        return article.exists & (article.is_personal | ~article.possessive)

    @property
    def shows_case(self) -> Mask:
        """The phrase has a word that can carry a case ending."""
        shares_article = self.is_later_conjunct & self.first_sibling.has_declining_article  # "der Kauf oder Tausch"
        return self.has_declining_article | shares_article | self.declines_like_dieser | self.has(_takes_an_ending)

    def inflects_like(self, other: Self) -> Mask:
        return self.case == other.case

    # Phrases

    @property
    def is_attributive(self) -> Mask:
        """An adjective or participle that stands before its noun and agrees with it."""
        declinable = among(self.first_conjunct.label, Label.AP, Label.PARTCL)
        return declinable & self.role_is(Rel.MOD, Rel.QUANT) & self.governor.nominal & self.is_phrase

    @property
    def is_quality(self) -> Mask:
        """ "etwas Neues", "nichts Gutes"."""
        on_quantity = self.parent.lemma_is(words.QUANTITY_PRONOUNS) & self.parent.pos_is(Pos.PRON)
        return on_quantity & self.pos_is(Pos.ADJ) & self.is_modifier & (self.label == Label.AP)

    @property
    def has_own_preposition(self) -> Mask:
        return self.first_conjunct.preposition.exists

    @property
    def takes_was(self) -> Mask:
        """As an antecedent: "alles, was"; "Es regnet, was mich freut"."""
        return self.is_verbal | self.lemma_is(words.NEUTER_ANTECEDENTS)

    @property
    def opens_a_range(self) -> Mask:
        return (self.rel == Rel.OBL) & self.marker_is("von", "ab")

    @property
    def may_close_a_range(self) -> Mask:
        return self.marker_is("bis", "bis zu", "bis einschließlich")

    # Clauses

    @property
    def is_unreal(self) -> Mask:
        return among(self.mood, Mood.SUB, Mood.CND)

    @property
    def verb_final(self) -> Mask:
        return self.position == Position.FINAL

    @property
    def verb_second(self) -> Mask:
        return self.position == Position.SECOND

    @property
    def verb_leads(self) -> Mask:
        return among(self.position, Position.FIRST, Position.SECOND)

    @property
    def has_zu(self) -> Mask:
        return self.has(lambda n: n.kind == Kind.INFINITIVE_MARKER)

    @property
    def is_sentential(self) -> Mask:
        """A clause that commas set off."""
        return self.finite | self.is_infinitival & self.first_conjunct.introducer.exists

    @property
    def is_coherent(self) -> Mask:
        """An infinitive that joins its verb's cluster: "weil es zu funktionieren scheint"."""
        verb = self.parent
        infinitive = self.is_infinitival & (self.rel == Rel.COMP) & ~self.is_extraposed & verb.is_clause
        if not infinitive.any():
            return infinitive
        return infinitive & (~self.first_conjunct.has_zu | verb.lemma_is(words.COHERENT) & ~verb.predicative.exists)

    @property
    def is_extended_complement(self) -> Mask:
        """ "wenn Sie vorhaben, das Bild zu bearbeiten"."""
        verb = self.first_conjunct.only_if(self.is_verbal)
        completes = self.role_is(Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED) & self.governor.is_clause
        return completes & verb.has_zu & verb.has(lambda n: n.is_phrase) & ~self.is_coherent

    @property
    def is_subject_es(self) -> Mask:
        """ "Es regnet", but not "Das ermöglicht es, …"."""
        return (self.kind == Kind.EXPLETIVE) & ~self.parent.subject.nominal

    @property
    def verb_precedes_objects(self) -> Mask:
        return self.is_clause & ~self.verb_final & ~self.has_helpers

    @property
    def may_end_in_verb(self) -> Mask:
        return self.is_clause & (~self.verb_leads | self.has_helpers | self.separable)

    # What models see of a clause that may move

    @property
    def under_verb_second(self) -> Mask:
        return self.parent.nearest(lambda n: n.verb_leads).exists

    @property
    def under_verb_final(self) -> Mask:
        return self.parent.nearest(lambda n: n.verb_final).exists

    @property
    def under_separable(self) -> Mask:
        return self.parent.nearest(lambda n: n.separable).exists


def _takes_an_ending(n: German) -> Mask:
    adjective = n.is_modifier & among(n.label, Label.AP, Label.PARTCL, Label.COORD) & (n.word_class == WordClass.NONE)
    return (adjective | n.declines_like_dieser) & among(n.rel, Rel.MOD, Rel.QUANT)
