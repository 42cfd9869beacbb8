"""French's own columns, and the predicates that several of its rules share."""

from collections.abc import Collection, Mapping
from typing import Self

from pipeline.forest.codes import Array, Definite, Kind, Label, Mask, NameType, Pos, Rel
from pipeline.forest.columns import Code, Flag, Link, Stage, Text
from pipeline.grammar.nodes import Nodes
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import AdverbClass, MarkerClass, Slot, Zone


class French(Nodes):
    perfect_with_be = Flag(Stage.PREPROCESSING)
    expression = Text(Stage.PREPROCESSING)  # an adverb, or a preposition with its bare noun: "en effet"
    describes = Link(Stage.PREPROCESSING)  # the pronoun that a word has floated away from: "ils sont tous là"
    of_the_modal = Flag(Stage.PREPROCESSING)  # an adverb that the form hangs on a modal: "a bien pu dire"
    governed = Text(Stage.FLESH_OUT)  # what the lexicon says introduces this complement
    belongs_to = Link(Stage.FLESH_OUT)  # for the rest of a verb of several words, that verb
    licensor = Link(Stage.FLESH_OUT)  # the word that completes a verb's "ne"
    clitic = Flag(Stage.FLESH_OUT)
    inverted = Flag(Stage.FLESH_OUT)  # a subject that follows its verb
    slot = Code(Stage.ORDERING, Slot)
    zone = Code(Stage.ORDERING, Zone)  # a part of a slot
    neighbour = Link(Stage.INFLECTION)  # the next word, if it touches this one

    # Adverbials

    def expression_is(self, *lists: str | Collection[str]) -> Mask:
        return self.expression.is_(*lists)

    @property
    def is_adverbial(self) -> Mask:
        return self.role_is(Rel.OBL, Rel.GOAL, Rel.MOD, Rel.ADVCL, Rel.PURPOSE, Rel.ASIDE, Rel.DEP)

    @property
    def is_manner_adverb(self) -> Mask:
        unlisted = self.pos_is(Pos.ADV) & ~self.expression_is(words.CLASSED_ADVERBS)
        ends_in_ment = self.lemma.only_if(unlisted).test(lambda adverb: adverb.endswith("ment"))
        return self.expression_is(words.MANNER_ADVERBS) | ends_in_ment

    @property
    def has_complement(self) -> Mask:
        """Something besides adverbs depends on it."""
        found = ~self.is_alone
        found[found] = self[found].has(lambda n: n.is_phrase & ~n.is_modifier)
        return found

    @property
    def is_circumstance(self) -> Mask:
        """A cause, condition, concession or exception, which no verb governs."""
        return self.marker_is(
            words.CAUSE_MARKERS, words.CONDITION_MARKERS, words.CONCESSION_MARKERS, words.EXCEPTION_MARKERS
        )

    @property
    def is_governed(self) -> Mask:
        """Its preposition is the one that its verb asks for, and it is not a date."""
        found = self.role_is(Rel.OBL) & self.parent.lemma_is(words.PREPOSITIONS_OF_VERBS)
        phrase = self[found]
        asked_for = phrase.parent.lemma.joined(words.governed, phrase.marker)
        is_a_date = phrase.is_a_time & ~(phrase.marker_is("de") & phrase.quantifier.exists)
        found[found] = asked_for.exists & ~is_a_date & ~phrase.lemma_is(words.MANNERS, words.STANDPOINTS)
        return found

    @property
    def names_a_source(self) -> Mask:
        """ "selon la police", but not "selon la saison"."""
        found = self.marker_is("selon")
        noun = self[found].first_conjunct
        found[found] = noun.pos_is(Pos.PROPN, Pos.PRON) | noun.lemma_is(words.PERSONS, words.GROUPS, words.SOURCES)
        return found

    @property
    def is_a_time(self) -> Mask:
        """Whatever its preposition: "midi", "14 h", "2027"."""
        noun = self.first_conjunct
        return noun.lemma_is(words.TIMES) | noun.pos_is(Pos.NUM) | noun.lemma.starts_with_a_digit

    @property
    def tells_the_time(self) -> Mask:
        noun = self.first_conjunct.lemma_is(words.TIMES) & self.role_is(Rel.OBL) & ~self.marker_is("de", "à", "sur")
        return noun | self.marker_is(words.TIME_MARKERS)

    # Clauses

    @property
    def is_sentential(self) -> Mask:
        """A finite or infinitive clause."""
        return self.is_verbal & ~self.first_conjunct.participle

    @property
    def is_main_clause(self) -> Mask:
        return self.label == Label.MAINCL

    @property
    def is_denied(self) -> Mask:
        """A verb with "ne"."""
        return self.negated | self.licensor.exists

    @property
    def acts_on_itself(self) -> Mask:
        """Its object or dative is a pronoun for its subject."""

        def is_own_subject(n: French) -> Mask:
            subject = n.parent.subject.antecedent_or_self
            same_speaker = n.is_first_or_second_person & (n.person == subject.person) & (n.number == subject.number)
            return (
                n.role_is(Rel.OBJ, Rel.IOBJ)
                & n.is_personal
                & n.is_bare_pronoun
                & (n.referent.same_as(subject) & subject.exists | same_speaker)
            )

        return self.has(is_own_subject)

    @property
    def is_attributive_participle(self) -> Mask:
        needs_étant = self.negated & (self.rel == Rel.ADVCL) & self.subject.is_content  # "le coloris n'étant plus fait"
        return self.participle & self.passive & ~self.perfect & ~self.modal.exists & ~needs_étant

    @property
    def is_fixed_part(self) -> Mask:
        """Of a verb of several words: "à jour"."""
        return self.belongs_to.exists

    @property
    def ends_in_a_small_preposition(self) -> Mask:
        """A marker such as "en cas de" or "grâce à"."""
        return self.lemma.only_if(self.is_function_word).test(lambda marker: marker.endswith((" de", " à")))

    # Nouns and pronouns

    @property
    def is_bare_noun(self) -> Mask:
        determined = self.is_determined | self.article.exists | self.quantifier.exists
        return self.pos_is(Pos.NOUN) & ~determined

    def is_paired_with_its_noun(self, nouns_of: Mapping[str, Collection[str]]) -> Mask:
        """Whether the data lists this adjective's noun for it."""
        found = self.lemma_is(nouns_of)
        listed = self[found]
        found[found] = listed.lemma.joined(
            lambda word, noun: noun if noun in nouns_of[word] else "", listed.parent.lemma
        ).exists
        return found

    @property
    def reinforces_a_demonstrative(self) -> Mask:
        """ "ce jour-là"."""
        is_pointed_at = (self.parent.definite == Definite.DEM) | self.parent.lemma_is("celui")
        return self.lemma_is("ci", "là") & self.is_modifier & self.is_alone & is_pointed_at

    @property
    def is_thing(self) -> Mask:
        """As far as the lexicon can tell."""
        noun = self.pos_is(Pos.NOUN) & ~self.lemma_is(words.PERSONS, words.GROUPS)
        return noun | self.lemma_is(words.PLACE_NAMES) | (self.name_type == NameType.GEO)

    @property
    def is_lone_conjunction(self) -> Mask:
        """ "Mais il pleut"."""
        return self.pos_is(Pos.CCONJ) & ~self.is_coordination & self.is_modifier

    @property
    def is_first_or_second_person(self) -> Mask:
        return self.person < 3

    # What shared rules ask

    @property
    def leans_on_auxiliary(self) -> Mask:
        """ "l'a lu et l'a rangé"."""
        return self.clitic & ~self.is_subject

    @property
    def lends_its_subject_as_an_object(self) -> Mask:
        """ "est à régler", "se laisse convaincre"; but "il le laisse l'aider"."""
        return self.lemma_is(words.LEND_THEIR_SUBJECT) & (self.reflexive | self.lemma_is(words.COPULAS))

    @property
    def never_opens(self) -> Mask:
        return self.marker_is(words.FOLLOWING_MARKERS) | self.marker_is("afin que") & self.parent.imperative

    @property
    def keeps_its_standard(self) -> Mask:
        """ "un train plus rapide que l'avion", "court plus vite que moi"; but "le même train que moi"."""
        adjective = self.pos_is(Pos.ADJ) & ~self.lemma_is(words.PART_FROM_THEIR_STANDARD)
        adverb = self.pos_is(Pos.ADV) & self.parent.is_clause & ~self.lemma_is(words.ANNOUNCE_A_RESULT, "aussi")
        return adjective | adverb

    @property
    def opens_a_range(self) -> Mask:
        return (self.rel == Rel.OBL) & self.marker_is(words.SOURCE_MARKERS, "depuis")

    @property
    def may_close_a_range(self) -> Mask:
        return self.marker_is("à", "jusqu'à", "jusqu'en", "jusque")

    def closes_the_range_of(self, start: Self) -> Mask:
        """ "du lundi au vendredi", "de Paris à Lyon"; but "parle de son projet à la réunion"."""
        both_names = (
            self.pos_is(Pos.PROPN)
            & start.pos_is(Pos.PROPN)
            & ~start.parent.lemma_is(words.REPORTING, words.TAKE_A_DATIVE)
        )
        alike = both_names | self._is_measured & start._is_measured | self.lemma.same_as(start.lemma)
        alike |= self.lemma_is("autre")  # "d'un pays à l'autre"
        spans = start.parent.lemma_is(words.SPANNING) | ~self.marker_is("à")
        only_dates = self.lemma_is(words.TIMES) & ~start.lemma_is(words.TIMES) & start.has(lambda n: n.pos_is(Pos.NUM))
        return start.exists & start.is_content & (alike | spans) & ~only_dates

    @property
    def _is_measured(self) -> Mask:
        has_digits = self.lemma.starts_with_a_digit
        counted = self.has(lambda n: n.pos_is(Pos.NUM))
        return self.pos_is(Pos.NUM, Pos.X) | has_digits | counted | self.lemma_is(words.TIMES)

    @property
    def is_never_repeated(self) -> Mask:
        """ "peut être ouvert et imprimé", "sans sac ni manteau"."""
        clause = self.parent
        helper = self.is_helper & ((clause.modal.kind == Kind.ECHO) | clause.passive & clause.first_sibling.passive)
        return helper | self.lemma_is("sans") & clause.parent.lemma_is("ni") | self.lemma_is(words.SAID_ONCE)

    @property
    def is_always_repeated(self) -> Mask:
        conjunct = self.parent
        is_paired = conjunct.parent.lemma_is(self.language.paired_conjunctions.rows)
        own_subject = (self.kind == Kind.SUBORDINATOR) & conjunct.finite & ~conjunct.subject.is_gap
        after_a_pair = is_paired & ~self.is_helper & ~self.lemma_is("sans")
        return after_a_pair | own_subject | self._follows_an_auxiliary_with_a_clitic | self._is_a_repeated_preposition

    @property
    def _follows_an_auxiliary_with_a_clitic(self) -> Mask:
        """ "s'est levée et est partie", "vous a invité et a partagé un dossier"."""
        first = self.twin.parent.only_if(self.is_helper & ~self.is_modal)
        return first.reflexive | first.has(lambda n: n.leans_on_auxiliary)

    @property
    def _is_a_repeated_preposition(self) -> Mask:
        """ "en car ou en train", but "en noir et blanc"."""
        conjunct = self.parent
        has_its_own_determiner = conjunct.article.exists | conjunct.is_clause | conjunct.pos_is(Pos.PRON)
        of_a_verb = conjunct.governor.is_clause & conjunct.pos_is(Pos.NOUN)
        in_a_series = of_a_verb & ((conjunct.parent.conjuncts > 2) | conjunct.parent.lemma_is("ou"))
        follows_a_long_conjunct = of_a_verb & conjunct.first_sibling.has(lambda n: n.is_verbal & ~n.is_alone)
        is_set_against = conjunct.parent.lemma_is("ainsi que", "mais", "plutôt que", "comme")
        return (
            self.lemma_is(words.REPEATED_PREPOSITIONS) & (has_its_own_determiner | in_a_series)
            | self.lemma_is("de") & of_a_verb
            | self.lemma_is(words.REPEATED_BEFORE_BARE_NOUNS) & conjunct.is_bare_noun
            | self.ends_in_a_small_preposition
            | (self.kind == Kind.PREPOSITION) & follows_a_long_conjunct
            | (self.kind == Kind.PREPOSITION) & is_set_against
        )

    # What models see

    @property
    def adverb_class(self) -> Array:
        return self.expression.codes(lambda adverb: AdverbClass.of(words.ADVERB_CLASSES.get(adverb)))

    @property
    def marker_class(self) -> Array:
        return self.marker.codes(lambda marker: MarkerClass.of(words.MARKER_CLASSES.get(marker)))

    @property
    def names_a_place(self) -> Mask:
        return self.first_conjunct.lemma_is(words.PLACES, words.PLACE_NAMES)

    @property
    def names_a_person(self) -> Mask:
        return self.first_conjunct.lemma_is(words.PERSONS)
