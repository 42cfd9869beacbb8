"""What rules can ask of a node in any language, besides its columns. A language adds its own."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from pipeline.forest import codes
from pipeline.forest.codes import Force, Gender, Kind, Label, Mask, Mood, Number, Pos, Rel, Restrictive, Slot, among
from pipeline.forest.texts import Texts
from pipeline.grammar.columns import Columns
from pipeline.grammar.word_data import ANY_POS, WordList

if TYPE_CHECKING:
    from pipeline.grammar.language import Language
    from pipeline.grammar.work import Work

AGREEMENT = ("person", "number", "gender", "polite")
WORD_ORDER = "previous next start end at"  # what `Forest.order` amends
SAYING = "kind silent pos category lemma word_class"  # what `say_as_pronoun` amends
ARGUMENTS = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.OBL, Rel.GOAL, Rel.POSS, Rel.AGENT)


class Nodes(Columns):
    work: "Work"

    @property
    def language(self) -> "Language":
        return self.work.language

    @property
    def morphology(self) -> Any:
        return self.work.morphology

    def styled(self, key: str, *values: str | bool) -> Mask:
        """Whether the region and the house style give a key one of these values."""
        return np.full(len(self), self.work.locale.style[key] in values)

    # Words

    def lemma_is(self, *words: str | Collection[str]) -> Mask:
        """One of these words, or in one of these lists. A literal is never taken for the word that it looks like."""
        lemmas, strings = self.read("lemma"), self.forest.strings
        found = np.zeros(len(lemmas), bool)
        for word in words:
            by_part = self.morphology.lexicon.by_part(word) if type(word) is WordList else {ANY_POS: word}
            for part, listed in by_part.items():
                if strings.has_any(listed):
                    is_listed = strings.among(lemmas, listed)
                    found |= is_listed & (self.pos != Pos.X if part == ANY_POS else self.pos == part)
        return found

    def marker_is(self, *words: str | Collection[str]) -> Mask:
        return self.marker.is_(*words)

    @property
    def has_marker(self) -> Mask:
        return self.marker.exists

    @property
    def has_marker_word(self) -> Mask:
        """A preposition or subordinator, and not a bracket, dash or colon."""
        return self.has_marker & ~self.is_set_apart

    # Sorts of node

    @property
    def is_content(self) -> Mask:
        """A node of the logical form, where it is spelled out."""
        return self.kind == Kind.CONTENT

    @property
    def is_phrase(self) -> Mask:
        """Something from the logical form that is said, and is not a modal."""
        return among(self.kind, Kind.CONTENT, Kind.PRONOUN, Kind.RELATIVE, Kind.MENTION) & ~self.is_modal

    @property
    def is_function_word(self) -> Mask:
        """A word that a stage added."""
        return ~among(self.kind, Kind.CONTENT, Kind.PRONOUN, Kind.RELATIVE, Kind.MENTION, Kind.GAP, Kind.ECHO)

    @property
    def is_clause(self) -> Mask:
        """A main verb: not a modal or auxiliary of one."""
        return (self.pos == Pos.VERB) & self.is_content & ~self.is_modal

    @property
    def is_modal(self) -> Mask:
        return self.rel == Rel.MODAL

    @property
    def is_helper(self) -> Mask:
        """A modal or an auxiliary."""
        return self.link > 0

    @property
    def is_verbal(self) -> Mask:
        """A verb, or a coordination of verbs."""
        return self.category == Pos.VERB

    @property
    def is_noun_phrase(self) -> Mask:
        return self.nominal & self.is_phrase & ~self.is_coordination

    @property
    def is_gap(self) -> Mask:
        return self.kind == Kind.GAP

    @property
    def is_relative(self) -> Mask:
        return self.kind == Kind.RELATIVE

    @property
    def is_personal(self) -> Mask:
        return (self.pos == Pos.PRON) & self.lemma.is_("pro")

    @property
    def is_alone(self) -> Mask:
        """Nothing in the logical form depends on it."""
        return self.dependents == 0

    @property
    def is_bare_pronoun(self) -> Mask:
        """Nothing would stress it: no dependent, conjunction, negation or quotation marks."""
        stressed = self.is_conjunct | self.negated | self.quoted
        return (self.pos == Pos.PRON) & self.is_alone & ~stressed & self.is_phrase

    # Roles

    def role_is(self, *roles: int) -> Mask:
        return among(self.role, *roles)

    def pos_is(self, *parts: int) -> Mask:
        return among(self.pos, *parts)

    def has_role(self, *roles: int) -> Mask:
        """Whether a child has one of these roles."""
        return self.has(lambda child: child.role_is(*roles))

    @property
    def is_subject(self) -> Mask:
        return self.role == Rel.SUBJ

    @property
    def is_object(self) -> Mask:
        return self.role == Rel.OBJ

    @property
    def is_complement(self) -> Mask:
        return self.role == Rel.COMP

    @property
    def is_modifier(self) -> Mask:
        return self.role == Rel.MOD

    @property
    def is_set_apart(self) -> Mask:
        """An aside, or a clause set beside another."""
        return among(self.rel, Rel.ASIDE, Rel.PARATAXIS)

    @property
    def is_called_out(self) -> Mask:
        """An interjection in a clause, or the person addressed."""
        return (self.rel == Rel.VOC) | (self.pos == Pos.INTJ) & (self.rel == Rel.MOD) & self.parent.is_verbal

    @property
    def measures_a_marker(self) -> Mask:
        """ "three days before the trip"."""
        is_an_amount = self.quantifier.exists | (self.definite == codes.Definite.IND)
        return (self.rel == Rel.MOD) & self.nominal & is_an_amount & self.parent.has_marker_word

    @property
    def is_root(self) -> Mask:
        return ~self.parent.exists

    @property
    def is_raised(self) -> Mask:
        """The subject of an infinitive, which a finite verb above takes for its own."""
        whole = self.whole
        return whole.same_as(whole.parent.nearest(lambda n: n.finite & n.is_clause).subject)

    @property
    def phrase_in_clause(self) -> Self:
        """The phrase around this node that hangs directly on a verb."""
        return self.nearest(lambda n: n.parent.is_clause)

    @property
    def antecedent_or_self(self) -> Self:
        return self.referent.otherwise(self)

    # Coordination

    @property
    def is_coordination(self) -> Mask:
        return self.conjuncts > 0

    @property
    def is_conjunct(self) -> Mask:
        return self.rel == Rel.OP

    @property
    def is_later_conjunct(self) -> Mask:
        return self.op > 1

    @property
    def continues_a_question(self) -> Mask:
        """A later verb of an embedded question's subject: "how you import contacts and merge them"."""
        first = self.first_sibling
        has_its_subject = self.subject.referent.exists & self.subject.referent.same_as(first.subject.antecedent_or_self)
        return self.is_later_conjunct & ~self.is_question & first.is_question & has_its_subject

    @property
    def first_sibling(self) -> Self:
        """For a conjunct, the first one of its coordination."""
        return self.parent.first_conjunct

    @property
    def whole(self) -> Self:
        """For a conjunct, the outermost coordination that it is part of; else the node itself."""
        return self.nearest(lambda n: ~n.is_conjunct)

    # Features

    @property
    def plural(self) -> Mask:
        return self.number == Number.PLUR

    @property
    def masculine(self) -> Mask:
        return self.gender == Gender.MASC

    @property
    def feminine(self) -> Mask:
        return self.gender == Gender.FEM

    @property
    def neuter(self) -> Mask:
        return self.gender == Gender.NEUT

    @property
    def third_person(self) -> Mask:
        return self.person == 3

    @property
    def is_determined(self) -> Mask:
        """The logical form gives it `Definite`."""
        return self.definite != codes.Definite.NONE

    @property
    def imperative(self) -> Mask:
        return self.mood == Mood.IMP

    @property
    def elliptic(self) -> Mask:
        """A finite verb whose subject is unsaid."""
        return self.unsaid == codes.Unsaid.SUBJ

    @property
    def gapped(self) -> Mask:
        """A verb that is understood from the clause before."""
        return self.unsaid == codes.Unsaid.VERB

    @property
    def is_question(self) -> Mask:
        return self.force == Force.INT

    @property
    def is_direct_question(self) -> Mask:
        return (self.label == Label.MAINCL) & self.is_question

    @property
    def is_infinitival(self) -> Mask:
        """An infinitive clause, or a coordination of them."""
        return self.first_conjunct.label == Label.INFCL

    @property
    def is_speech(self) -> Mask:
        """A quoted main clause, or several."""
        return self.quoted & (self.first_conjunct.label == Label.MAINCL)

    @property
    def is_loose(self) -> Mask:
        """A relative clause that the logical form says only adds to its noun."""
        return (self.restrictive == Restrictive.NO) | (self.first_conjunct.restrictive == Restrictive.NO)

    @property
    def restricts(self) -> Mask:
        return (self.restrictive == Restrictive.YES) | (self.first_conjunct.restrictive == Restrictive.YES)

    @property
    def is_standard(self) -> Mask:
        """What something is compared with."""
        return among(self.rel, Rel.OBL, Rel.ADVCL) & self.marker_is(self.language.comparison_markers)

    @property
    def has_helpers(self) -> Mask:
        return self.chain > 0

    @property
    def wrapped(self) -> Mask:
        """Markup stands around the whole phrase, so nothing that can stay in it may leave."""
        return self.has_markup & (self.span != codes.Span.WORD)

    # Order

    @property
    def unplaced(self) -> Mask:
        return (self.slot == Slot.NONE) & ~self.is_root

    def stands_before(self, slot: Any) -> Mask:
        return self.forest.slot_order[self.slot] < self.forest.slot_order[slot]

    @property
    def precedes_head(self) -> Mask:
        return self.stands_before(self.parent.head_slot)

    @property
    def is_extraposed(self) -> Mask:
        return self.origin.exists

    @property
    def is_heard(self) -> Mask:
        """The phrase has at least one word."""
        return self.end > self.start

    @property
    def is_bracketed(self) -> Mask:
        return (self.rel == Rel.ASIDE) & self.marker_is("(") & self.is_heard

    # What shared rules ask, and a language may answer otherwise

    @property
    def verb_precedes_objects(self) -> Mask:
        return self.is_clause

    @property
    def may_end_in_verb(self) -> Mask:
        return self.is_clause

    @property
    def leans_on_auxiliary(self) -> Mask:
        """A word that cannot be said once its clause's auxiliary is left out."""
        return np.zeros(len(self), bool)

    @property
    def lends_its_subject_as_an_object(self) -> Mask:
        """A verb whose subject is the unsaid object of its infinitive: "the bill is to pay"."""
        return np.zeros(len(self), bool)

    @property
    def never_opens(self) -> Mask:
        """An adverbial clause that always follows its main clause, as one with "for" does."""
        return np.zeros(len(self), bool)

    @property
    def keeps_its_standard(self) -> Mask:
        """A compared attribute or adverb that stays with its standard: "a train faster than mine"."""
        return np.zeros(len(self), bool)

    @property
    def stays_with_its_noun(self) -> Mask:
        """A clause that is not extraposed, by habit."""
        return np.zeros(len(self), bool)

    @property
    def is_always_repeated(self) -> Mask:
        """A preposition or introducer that each conjunct says again."""
        return np.zeros(len(self), bool)

    @property
    def is_never_repeated(self) -> Mask:
        """A word that one conjunct says for both, wherever it can."""
        return np.zeros(len(self), bool)

    @property
    def shares_its_modal(self) -> Mask:
        """A later conjunct that may leave a shared modal unsaid although it has a subject of its own."""
        return np.zeros(len(self), bool)

    @property
    def limits_a_negation(self) -> Mask:
        """A coordination that shows by itself which conjunct is denied: "is not read but written"."""
        return np.zeros(len(self), bool)

    @property
    def opens_a_range(self) -> Mask:
        """ "from Monday". This and the next two are first asked in stage 1, when there are only edges and markers."""
        return np.zeros(len(self), bool)

    @property
    def may_close_a_range(self) -> Mask:
        """ "to Friday"."""
        return np.zeros(len(self), bool)

    def closes_the_range_of(self, start: Self) -> Mask:
        return start.exists & start.is_content

    def inflects_like(self, other: Self) -> Mask:
        """One word could stand in both places."""
        return np.ones(len(self), bool)

    # Changing

    def add(self, kind: int, lemma: str | Texts, **columns: Any) -> Self:
        """Give each node a new child, by default a function word that serves it. Returns the children."""
        new = self.of(self.forest.grow(len(self)) if len(self) else self.ids)
        served = {"sentence": self.sentence, "source": self.source, "parent": self, "governor": self}
        own = {"kind": kind, "lemma": lemma, "rel": Rel.FUNCTION, "role": Rel.FUNCTION, "first_conjunct": new}
        new.set(**served | own | {"words": 1} | columns)
        return new

    def add_preposition(self, lemma: str | Texts) -> None:
        self.set(preposition=self.add(Kind.PREPOSITION, lemma))

    def add_introducer(self, lemma: str | Texts, kind: int = Kind.SUBORDINATOR) -> None:
        self.set(introducer=self.add(kind, lemma))

    def add_article(self, lemma: str, kind: int = Kind.ARTICLE) -> None:
        self.set(article=self.add(kind, lemma, pos=Pos.DET))

    def move_under(self, parents: Self) -> None:
        self.set(parent=parents, governor=parents)

    def leave_unsaid(self) -> None:
        self.set(kind=Kind.GAP, silent=True)

    def say_as_pronoun(self) -> None:
        """Those of the nodes that are gaps."""
        gaps = self[self.is_gap & self.nominal]
        gaps.set(kind=Kind.PRONOUN, silent=False, pos=Pos.PRON, category=Pos.PRON, lemma="pro", word_class=0)
