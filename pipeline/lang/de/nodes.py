"""German's own columns, and the predicates that several of its rules share."""

from typing import Self

from pipeline.forest.codes import Kind, Label, Mask, Mood, Pos, Rel, Tense, among
from pipeline.forest.columns import Code, Flag, Link, Stage
from pipeline.forest.texts import Texts
from pipeline.grammar.nodes import Nodes
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, NounClass, Position, Slot, Zone
from pipeline.lang.de.morphology import WordClass
from pipeline.lang.de.paradigms import CONTRACTIONS, PAIRED_CONJUNCTIONS


class German(Nodes):
    separable = Flag(Stage.PREPROCESSING)
    perfect_with_be = Flag(Stage.PREPROCESSING)
    noun_class = Code(Stage.PREPROCESSING, NounClass)  # only of a noun in an adverbial
    gerundive = Flag(Stage.PREPROCESSING)
    standard = Flag(Stage.PREPROCESSING)
    comparative = Link(Stage.FLESH_OUT)  # of a clause beside or with "je"
    proportional = Flag(Stage.FLESH_OUT)  # a clause with "je"
    position = Code(Stage.FLESH_OUT, Position)
    governed = Code(Stage.FLESH_OUT)  # a Governed
    case = Code(Stage.FLESH_OUT, Case)
    coherent = Flag(Stage.MOVEMENT)  # an infinitive that joins its verb's cluster: "weil es zu regnen scheint"
    shared_object = Flag(Stage.MOVEMENT)  # of both verbs: "darf die Software weder kopieren noch verkaufen"
    slot = Code(Stage.ORDERING, Slot)
    zone = Code(Stage.ORDERING, Zone)
    last_noun = Link(Stage.CLEAN_UP)  # in a clause's middle field
    variant = Code(Stage.CLEAN_UP)  # a Relative
    agrees = Flag(Stage.INFLECTION)  # an attribute that takes its noun's gender, number and case
    declension = Code(Stage.INFLECTION)  # the ending of an attribute, or of a noun's attributes

    # Words

    def fact(self, column: str) -> Texts:
        """Each word's first value in this column of the word data."""
        stated = self.morphology.lexicon.stated
        return self.lemma.changed(lambda lemma, pos: stated(lemma, pos).get(column, "").partition("|")[0], self.pos)

    def has_fact(self, column: str, value: Texts) -> Mask:
        stated, texts = self.morphology.lexicon.stated, self.forest.strings.texts

        def holds(lemma: str, pos: int, at: int) -> bool:
            return texts[at] in stated(lemma, pos).get(column, "").split("|")

        asked = self.exists & value.exists
        return self.lemma.only_if(asked).test(holds, self.pos * asked, value.ids * asked) & asked

    def is_governed_by(self, head: Self) -> Mask:
        """A prepositional object: "wartet auf"."""
        marker = self.marker.otherwise(self.first_conjunct.marker)
        governs = marker.exists & head.lemma_is(words.GOVERN_A_PREPOSITION)
        governs[governs] = head[governs].has_fact("preposition", marker[governs])
        return governs

    @property
    def is_a_quality(self) -> Mask:
        """An adjective or participle, whatever part of speech the form gives it."""
        lists = self.morphology.lexicon.lists
        is_adjective = self.lemma.only_if(self.pos_is(Pos.ADV)).test(lambda lemma: lists(lemma, Pos.ADJ))
        return self.pos_is(Pos.ADJ) | self.participle | is_adjective

    @property
    def is_untensed(self) -> Mask:
        return (self.tense == Tense.NONE) & (self.mood == Mood.NONE)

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

    @property
    def needs_a_determiner(self) -> Mask:
        """A bare singular argument, whose possessor stands in for the article: "Annas Fahrrad"."""
        is_bare = self.pos_is(Pos.NOUN) & ~self.is_determined & ~self.quantifier.exists & ~self.negated
        return is_bare & ~self.plural & self.role_is(Rel.SUBJ, Rel.OBJ, Rel.IOBJ)

    @property
    def is_bare_genitive(self) -> Mask:
        """ "wegen Betrugs"; but "wegen Fehlern", "wegen Glatteis"."""
        is_singular = self.pos_is(Pos.NOUN) & ~self.plural & ~self.quantifier.exists
        declines = self.preposition.lemma_is(words.DECLINE_A_BARE_NOUN) & is_singular
        return declines & ~self.lemma.only_if(declines).test(lambda noun: noun.endswith(tuple("sßxz")))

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
        on_quantity = self.governor.lemma_is(words.QUANTITY_PRONOUNS, "jemand", "niemand") & self.governor.pos_is(
            Pos.PRON
        )
        return on_quantity & (self.category == Pos.ADJ) & self.is_modifier & (self.first_conjunct.label == Label.AP)

    @property
    def counts_a_pronoun(self) -> Mask:
        """ "wir alle", "das alles"."""
        return (self.rel == Rel.QUANT) & (self.parent.is_personal | self.parent.lemma_is(words.PRESENTING))

    @property
    def has_kein(self) -> Mask:
        return (self.article.kind == Kind.NEGATION) | self.quantifier.lemma_is("kein")

    @property
    def has_relative_clause(self) -> Mask:
        return self.has(lambda n: n.rel == Rel.RELCL) | self.child(lambda n: n.rel == Rel.RELCL, link="governor").exists

    @property
    def is_a_stage_of_life(self) -> Mask:
        """ "als Kind", "als junger Mann"."""
        return self.lemma_is(words.STAGES_OF_LIFE) | self.modifier.lemma_is("jung") & self.marker_is("als")

    @property
    def is_manner_with_auf(self) -> Mask:
        """ "auf eigene Kosten", "auf einen Blick"; but "steht auf der Rechnung"."""
        listed = self.marker_is("auf") & self.lemma_is(words.MANNER_AFTER_AUF)
        is_set_phrase = self.noun_class == NounClass.MANNER
        is_a_thing = (self.is_determined | self.article.exists) & ~self.lemma_is("Blick", "Kosten", "Wunsch")
        return listed & (is_set_phrase | ~is_a_thing) & ~self.only_if(listed).is_governed_by(self.governor)

    @property
    def is_standard(self) -> Mask:
        return self.standard

    @property
    def keeps_its_standard(self) -> Mask:
        """ "hat anders als erwartet keinen Fehler gemeldet"."""
        return self.lemma_is("anders", "genauso", "ebenso", "ähnlich") & self.parent.is_clause

    @property
    def is_always_repeated(self) -> Mask:
        """ "weder auf Teile noch auf Mängel", "im Frühling oder im Herbst"."""
        coordination, noun = self.parent.parent, self.parent
        is_paired = coordination.lemma_is(PAIRED_CONJUNCTIONS.rows, words.COMMA_CONJUNCTIONS)
        has_own_determiner = noun.article.exists | noun.quantifier.exists
        one_fuses = _could_fuse(self) | _could_fuse(self.twin) & has_own_determiner
        return (self.kind == Kind.PREPOSITION) & (is_paired & ~self.lemma_is("als") | one_fuses)

    @property
    def is_never_repeated(self) -> Mask:
        """ "kann geöffnet und gedruckt werden"."""
        is_a_quality = self.lemma_is("als") & self.parent.pos_is(Pos.ADJ)  # "als hart, aber spröde"
        return self.is_helper & (_continues(self.parent) | _continues(self.twin.parent)) | is_a_quality

    @property
    def shares_its_modal(self) -> Mask:
        """ "Die Dosis sollte halbiert und der Spiegel geprüft werden"."""
        return self.is_later_conjunct & self.modal.exists & (self.modal.source == self.first_sibling.modal.source)

    @property
    def limits_a_negation(self) -> Mask:
        return self.lemma_is("sondern", "oder")

    @property
    def has_own_preposition(self) -> Mask:
        return self.first_conjunct.preposition.exists

    @property
    def shares_its_noun(self) -> Mask:
        """A further mention among prepositions: the first conjunct of "vor oder nach dem Essen"."""
        noun = self.referent.only_if(self.is_conjunct & self.has_marker)
        is_the_only_noun = noun.parent.count(lambda n: n.is_conjunct & n.is_content) == 1
        return noun.has_marker & noun.parent.same_as(self.parent) & is_the_only_noun

    @property
    def takes_was(self) -> Mask:
        """As an antecedent: "alles, was"; "Es regnet, was mich freut"."""
        is_abstract = self.pos_is(Pos.ADJ) & self.neuter & ~self.plural  # "das Beste, was"
        return self.is_verbal | self.lemma_is(words.NEUTER_ANTECEDENTS) | is_abstract

    @property
    def is_the_easy_way(self) -> Mask:
        """ "Warum fragst du nicht einfach?", "Geh nicht einfach weg!"; but "Es geht einfach nicht"."""
        clause = self.parent.only_if(self.lemma_is("einfach") & self.parent.negated)
        is_said_to_someone = clause.subject.is_personal & ~clause.subject.third_person
        asks_why = clause.wh.lemma_is("warum", "wieso", "weshalb") & ~clause.modal.lemma_is("können", "wollen")
        return clause.imperative | asks_why & is_said_to_someone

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
    def is_extended_complement(self) -> Mask:
        """ "wenn Sie vorhaben, das Bild zu bearbeiten"."""
        verb = self.first_conjunct.only_if(self.is_verbal)
        completes = self.role_is(Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED) & (
            self.governor.is_clause | self.governor.pos_is(Pos.ADJ)
        )
        return completes & verb.has_zu & (verb.has(lambda n: n.is_phrase) | self.is_coordination) & ~self.coherent

    @property
    def is_subject_es(self) -> Mask:
        """ "Es regnet", but not "Das ermöglicht es, …"."""
        return (self.kind == Kind.EXPLETIVE) & ~self.parent.subject.nominal

    @property
    def lends_its_subject_as_an_object(self) -> Mask:
        """ "ist zu prüfen", "lässt sich öffnen"."""
        return self.lemma_is("sein", "bleiben") | self.lemma_is("lassen") & self.reflexive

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


def _could_fuse(preposition: German) -> Mask:
    noun = preposition.parent
    has_a_contraction = preposition.lemma_is(CONTRACTIONS.rows) & (~noun.feminine | preposition.lemma_is("zu"))
    return has_a_contraction & ~noun.plural & noun.article.lemma_is("der")


def _continues(clause: German) -> Mask:
    return clause.subject.is_gap | clause.subject.is_relative | clause.shares_its_modal | ~clause.finite


def _takes_an_ending(n: German) -> Mask:
    adjective = n.is_modifier & among(n.label, Label.AP, Label.PARTCL, Label.COORD) & (n.word_class == WordClass.NONE)
    return (adjective | n.declines_like_dieser) & among(n.rel, Rel.MOD, Rel.QUANT)
