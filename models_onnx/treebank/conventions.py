"""What the analyser needs to know of one language, with the steps that most languages take alike."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, ClassVar

from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import FEATURES, Form

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "X", "SYM")
_CLAUSE_LEVEL = ("nsubj", "csubj", "aux", "mark", "expl", "advcl", "parataxis", "discourse", "dislocated", "vocative")


def is_verb(word: Word | None) -> bool:
    return word is not None and word.upos == "VERB"


def is_finite(word: Word) -> bool:
    return is_verb(word) and ("Tense" in word.feats or "Mood" in word.feats)


def subject_of(verb: Word) -> Word | None:
    """The surface subject, also one shared with another verb."""
    deep = "obj" if "Voice" in verb.feats else "subj"
    own = [kid for kid in verb.kids if kid.rel == deep] + [node for rel, node, _ in verb.shared if rel == deep]
    return own[0] if own else None


def make_personal(word: Word, person: int, number: str = "Sing", gender: str = "", polite: bool = False) -> None:
    word.upos, word.lemma = "PRON", "pro"
    feats = {"Person": str(person), "Number": "Plur" * (number == "Plur"), "Gender": gender, "Polite": "Form" * polite}
    word.feats |= {name: value for name, value in feats.items() if value}


class Conventions(ABC):
    modals: ClassVar[frozenset[str]]
    raising_verbs: ClassVar[frozenset[str]]
    object_control: ClassVar[frozenset[str]]
    degree_adverbs: ClassVar[frozenset[str]]
    paired_conjunctions: ClassVar[dict[tuple[str, str], str]]
    clause_pronouns: ClassVar[frozenset[str]] = frozenset()  # relative pronouns that take up a whole clause
    question_words: ClassVar[frozenset[str]]
    tenses: ClassVar[tuple[tuple[str, str], ...]]  # (Tense, Mood), the likeliest first

    def __init__(self, morphology: Any) -> None:
        self.morphology = morphology
        self._readings = lru_cache(1 << 16)(self._find_readings)

    @abstractmethod
    def normalize(self, sentence: Sentence) -> None:
        """Bring a treebank's habits to one shape, with every verb at the head of its clause."""

    @abstractmethod
    def order_chain(self, verb: Word, auxiliaries: list[Word]) -> list[Word]:
        """Innermost first."""

    @abstractmethod
    def read_auxiliary(self, verb: Word, target: Word, below: Word, auxiliary: Word) -> int:
        """Turn one auxiliary into features of `target` (the verb or a modal). Returns its link."""

    @abstractmethod
    def read_clause(self, sentence: Sentence, verb: Word) -> None:
        """Absorb a clause's function words."""

    @abstractmethod
    def read_phrase(self, sentence: Sentence, word: Word) -> None:
        """Absorb a phrase's function words, and give it its lemma and features."""

    @abstractmethod
    def relate(self, word: Word, head: Word) -> tuple[str, str] | None:
        """The relation and marker, where they are the language's own matter."""

    @abstractmethod
    def relative_pronoun(self, word: Word) -> bool:
        """Whether this word, at the start of a clause, is a relative pronoun."""

    @abstractmethod
    def read_relative(self, clause: Word, pronoun: Word) -> tuple[str, str]:
        """Note how the pronoun was said; return the relation and marker of the edge that replaces it."""

    @abstractmethod
    def landmarks(self, verb: Word) -> None:
        """Note the positions that part a clause into its fields."""

    def mend_relative(self, clause: Word, pronoun: Word, noun: Word) -> None:  # noqa: B027
        """Correct the pronoun's label where agreement contradicts it."""

    def could_refer(self, pronoun: Word, noun: Word) -> bool:
        """Whether a relative pronoun's form allows this noun as its antecedent."""
        return True

    def belongs_to_copula(self, kid: Word, predicate: Word, copula: Word) -> bool:
        if kid.label == "conj":
            return bool(kid.child("cop", "nsubj", "aux")) or kid.tags.get("VerbForm") in (
                "Fin",
                copula.tags.get("VerbForm"),
            )
        if kid.label == "cc":
            return kid.at < copula.at or predicate.label == "conj"
        if kid.label == "advmod":
            grades = kid.lemma in self.degree_adverbs and 0 < predicate.at - kid.at < 3
            return not grades
        if kid.label in ("ccomp", "xcomp"):
            return predicate.upos not in ("ADJ", "NOUN", "VERB")
        return kid.label in _CLAUSE_LEVEL or (
            kid.label in ("obl", "obj", "iobj", "dep") and predicate.upos not in ("ADJ", "VERB")
        )

    def promote_copulas(self, sentence: Sentence) -> None:
        """In a logical form the copula is a verb, and the predicate depends on it."""
        for predicate in sentence.words():
            copula = predicate.child("cop")
            if not copula:
                continue
            moving = [
                kid for kid in predicate.kids if kid is not copula and self.belongs_to_copula(kid, predicate, copula)
            ]
            copula.replace(predicate)
            is_infinitive = is_verb(predicate) and predicate.tags.get("VerbForm") == "Inf"
            predicate.attach(copula, "xcomp" if is_infinitive else "pred")
            copula.upos = "VERB"
            for kid in moving:
                kid.attach(copula)

    def form_of(self, word: Word) -> str:
        """Fin, Inf, Past or Pres (the participles): by the tags where the form bears them out."""
        form, lemma = word.lower, word.lemma
        fits = {
            "Inf": form == lemma or form == self.morphology.verb(lemma, Form.MARKED_INFINITIVE, 0, 0, 0),
            "Past": any(form == self.morphology.verb(lemma, Form.PAST_PARTICIPLE, 0, 0, at) for at in range(4)),
            "Pres": form == self.morphology.verb(lemma, Form.PRESENT_PARTICIPLE, 0, 0, 0),
        }
        tagged = word.tags.get("VerbForm") or ("Fin" if "Mood" in word.tags or word.child("nsubj") else "")
        if (
            word.child("nsubj")
            and word.child("mark")
            and not word.child("aux")
            and self.readings(word)
            and not fits["Inf"]
        ):
            return "Fin"  # "wenn er es unterstützt"
        if tagged == "Part":
            tagged = "Pres" if fits["Pres"] else "Past"
        if fits.get(tagged) or (tagged == "Fin" and self.readings(word)):
            return tagged
        return next((name for name, holds in fits.items() if holds), "Fin" if self.readings(word) else tagged or "Fin")

    def readings(self, word: Word) -> list[tuple[str, str, int]]:
        """Each tense, mood and person (0 to 5) that a finite form can be."""
        return self._readings(word.lemma, word.lower, "Split" in word.tags)

    def _find_readings(self, lemma: str, form: str, split: bool) -> list[tuple[str, str, int]]:
        shape = Form.FINITE_STEM if split else Form.FINITE
        return [
            (tense, mood, person)
            for tense, mood in self.tenses
            for person in range(6)
            if form == self.morphology.verb(lemma, shape, _code("Tense", tense), _code("Mood", mood), person)
        ]

    def tense_of(self, word: Word, person: int | None) -> tuple[str, str]:
        """The tags' tense and mood if the form can be that, else the likeliest that it can be."""
        tagged = (word.tags.get("Tense", "Pres"), word.tags.get("Mood", "").replace("Ind", ""))
        readings = self.readings(word)
        possible = [(tense, mood) for tense, mood, who in readings if who == person] or [one[:2] for one in readings]
        if tagged in possible or (not possible and tagged in self.tenses):
            return tagged
        return possible[0] if possible else ("Pres", "")


def _code(feature: str, value: str) -> int:
    return FEATURES[feature][1].index(value) + 1 if value else 0
