"""German verbs. Columns: `prefix` (`-` for none), `participle`, `auxiliary`, `invariable`, and the finite forms.

Finite forms are listed without the separable prefix, and only where they differ from the weak conjugation.
"""

import re
from typing import NamedTuple

from pipeline.forest.codes import Form, Mood, Pos, Tense
from pipeline.grammar.lexicon import PERSONS, LayeredLexicon, first, word_cache
from pipeline.grammar.word_tables import NO_CELLS, Cells
from pipeline.lang.de import words
from pipeline.lang.de.morphology.conjugation import (
    ENDINGS,
    INSEPARABLE_PREFIXES,
    has_inseparable_prefix,
    is_infinitive,
    past_form,
    stem_of,
    weak_form,
    weak_participle,
)
from pipeline.lang.de.morphology.derivation import Derivation

FINITE_COLUMNS = frozenset(f"{tense}_{person}" for tense in ENDINGS for person in PERSONS)
NO_PREFIX = "-"
EITHER_WAY = ("um", "über", "unter", "durch", "wider", "wieder", "voll")  # separable or not: "umgehen", "übersetzen"
_KEEP_AUXILIARY = ("ent", "er", "ver", "zer")  # "ist verwachsen", but "hat bewachsen"
_SYLLABLE = re.compile("(sch|ch|[bcdfgkpst]h?)?[lrnmwpt]?r?[aeiouäöüy]|[hjqvz]")  # how a base may begin
_SHORTEST_BASE, _LONGEST_VERB = 5, 48


class Verb(NamedTuple):
    prefix: str  # the separable one
    base: str  # the infinitive without it; empty for a word that is not conjugated
    irregular: Cells  # finite forms of the base
    participle: str
    auxiliary: str = "haben"
    guessed: bool = False

    def behind(self, prefix: str) -> "Verb":
        """With a separable prefix: "fangen" gives "fängt an", "angefangen"."""
        return self._replace(prefix=prefix + self.prefix, participle=prefix + self.participle)

    def fused_with(self, prefix: str) -> "Verb":
        """With an inseparable prefix: "stehen" gives "versteht", "verstanden"."""
        start = prefix + self.prefix
        participle = self.participle.removeprefix(self.prefix)
        if not has_inseparable_prefix(self.base):
            participle = participle.removeprefix("ge")
        irregular = {column: start + form for column, form in self.irregular.items()}
        return self._replace(prefix="", base=start + self.base, irregular=irregular, participle=start + participle)


def _is_loan(verb: str) -> bool:
    return verb.endswith("ieren")


def _finite_forms(cells: Cells) -> Cells:
    """The column `past` gives the whole tense by its third person."""
    past = {f"past_{person}": past_form(cells["past"], person) for person in PERSONS} if "past" in cells else {}
    return past | {column: form.partition(" ")[0] for column, form in cells.items() if column in FINITE_COLUMNS}


class Verbs:
    def __init__(self, lexicon: LayeredLexicon, derivation: Derivation) -> None:
        self._lexicon, self._derivation = lexicon, derivation
        self._dictionary, self._corpus = lexicon.dictionary("verbs"), lexicon.corpus("verbs")
        self._particles = lexicon.data.having("verb_particle")
        self.look_up = word_cache(self._look_up)

    def _listed(self, lemma: str) -> Verb:
        cells = self._dictionary[lemma]
        prefix = cells.get("prefix", "")
        base = lemma.removeprefix(prefix)
        participle = cells.get("participle") or prefix + weak_participle(base)
        irregular = {**_finite_forms(cells), **_finite_forms(self._lexicon.stated(base, Pos.VERB))}
        return Verb(prefix, base, irregular or NO_CELLS, participle, cells.get("auxiliary", "haben"))

    def _derived(self, lemma: str) -> Verb | None:
        """From the dictionary, where "hinüberschwimmen" and "zerschreiben" go like the verb that they end in."""
        if lemma in self._dictionary:
            return self._listed(lemma)
        for cut in range(len(lemma) - 3, 1, -1):  # "vorüber|fließen" before "vor|überfließen"
            start, rest = lemma[:cut], lemma[cut:]
            if start in self._particles and (verb := self._derived(rest)):
                return verb.behind(start)._replace(guessed=verb.guessed or start in EITHER_WAY)
            if start in INSEPARABLE_PREFIXES and rest in self._dictionary:
                verb = self._listed(rest).fused_with(start)
                return (
                    verb if start in _KEEP_AUXILIARY else verb._replace(auxiliary="haben", guessed=start in EITHER_WAY)
                )
        return None

    def _weak(self, lemma: str) -> Verb:
        """ "googelt", "scannt ein". A word that is no infinitive stays as it is."""
        if not is_infinitive(lemma):
            return Verb("", "", NO_CELLS, lemma, guessed=True)
        starts = (lemma[:cut] for cut in range(min(len(lemma), _LONGEST_VERB) - _SHORTEST_BASE, 1, -1))
        splits = (start for start in starts if start in self._particles and _SYLLABLE.match(lemma, len(start)))
        prefix = next(splits, "")
        if prefix and not self._is_weak(lemma.removeprefix(prefix)) and (self._is_weak(lemma) or _is_loan(lemma)):
            prefix = ""  # "datieren" is no "tieren" with "da"
        base = lemma.removeprefix(prefix)
        is_sure = self._is_weak(base) and prefix not in EITHER_WAY
        return Verb(prefix, base, NO_CELLS, prefix + weak_participle(base), guessed=not is_sure)

    def _is_weak(self, verb: str) -> bool:
        """Whether it is known to exist. The dictionary has every strong verb, so any other is weak."""
        bare = (verb.removeprefix(prefix) for prefix in ("", *_KEEP_AUXILIARY, "be"))
        return verb in self._corpus or any(self._derivation.is_derived_verb(stem_of(one)) for one in bare)

    def _conjugated(self, lemma: str) -> Verb:
        lemma = lemma.lower()
        return (len(lemma) <= _LONGEST_VERB and self._derived(lemma)) or self._weak(lemma)

    def _inseparable(self, lemma: str) -> Verb:
        """ "umgeht", where the dictionary has "geht um"."""
        verb = self._conjugated(lemma)
        return verb.fused_with("")._replace(guessed=False, auxiliary="haben") if verb.prefix else verb

    def _with_prefix(self, lemma: str, prefix: str) -> Verb:
        if not prefix and " " in lemma:  # "Rad fahren"
            prefix = lemma[: lemma.rfind(" ") + 1]
        if prefix == NO_PREFIX:
            return self._inseparable(lemma)
        if prefix and prefix != lemma and lemma.startswith(prefix):
            return self._conjugated(lemma.removeprefix(prefix)).behind(prefix)
        return self._conjugated(lemma)

    def _look_up(self, lemma: str) -> Verb:
        # The dictionary has one reading of "umgehen", "hängen" and "fahren"; the corpus knows which is the usual one.
        counted, stated = self._corpus.cells(lemma), self._lexicon.stated(lemma, Pos.VERB)
        if "prefix" in stated and stated["prefix"] != counted.get("prefix"):
            counted = NO_CELLS  # it speaks of the other reading
        facts = {**counted, **({"auxiliary": "sein"} if lemma in words.SEIN_VERBS else {}), **stated}
        is_known = self._lexicon.knows(lemma, Pos.VERB)
        verb = self._with_prefix(lemma, facts.get("prefix", ""))
        if not verb.base or facts.get("invariable") == "yes":
            return Verb("", "", NO_CELLS, lemma, guessed=(lemma, Pos.VERB) not in self._lexicon.glossary)
        own_forms = _finite_forms(stated)
        return verb._replace(
            irregular={**verb.irregular, **own_forms} if own_forms else verb.irregular,
            participle=facts.get("participle", verb.participle),
            auxiliary=first(facts, "auxiliary") or verb.auxiliary,
            guessed=verb.guessed and not is_known,
        )

    def prefix(self, lemma: str) -> str:
        """As it stands alone: "stellt wieder her"."""
        return re.sub(r"^wieder(?=\w)", "wieder ", self.look_up(lemma).prefix.strip())

    def _other_reading(self, lemma: str) -> Verb:
        """ "hängte" beside "hing". A term's own forms hold in every reading."""
        verb, stated = self.look_up(lemma), self._lexicon.stated(lemma, Pos.VERB)
        if lemma in words.INSEPARABLE_WITH_AN_OBJECT and (lemma, Pos.VERB) not in self._lexicon.glossary:
            return self._inseparable(lemma)
        forms = {"imperative_2sg": stated["other_imperative"]} if "other_imperative" in stated else {}
        if past := stated.get("other_past"):
            forms |= _finite_forms({"past": past})
        term = self._lexicon.glossary.get((lemma, Pos.VERB), NO_CELLS)
        participle = term.get("participle") or stated.get("other_participle", verb.participle)
        return verb._replace(irregular={**verb.irregular, **forms, **_finite_forms(term)}, participle=participle)

    def form(self, lemma: str, form: int, tense: int, mood: int, person: int) -> str:
        """`person` counts from 0 (ich) to 5 (sie, plural)."""
        return self._form(self.look_up(lemma), lemma, form, tense, mood, person)

    def other_form(self, lemma: str, form: int, tense: int, mood: int, person: int) -> str:
        """As `form`, in the verb's other reading."""
        return self._form(self._other_reading(lemma), lemma, form, tense, mood, person)

    @staticmethod
    def _form(verb: Verb, lemma: str, form: int, tense: int, mood: int, person: int) -> str:
        if form == Form.MARKED_INFINITIVE:  # "anzufangen", "Rad zu fahren"
            marker = "zu " if verb.prefix.endswith(" ") else "zu"
            return verb.prefix + marker + lemma[len(verb.prefix) :]
        if form == Form.INFINITIVE or not verb.base:
            return lemma
        if form == Form.PAST_PARTICIPLE:
            return verb.participle
        if form == Form.PRESENT_PARTICIPLE:  # "lesend", "seiend"
            return lemma + "d" if is_infinitive(lemma) else lemma.removesuffix("n") + "end"
        who = PERSONS[person]
        finite = _finite(verb, _tense_name(tense, mood, who), who)
        if mood == Mood.SUB and finite == _finite(verb, "present", who):  # "sie sagen, sie hätten", not "haben"
            finite = _finite(verb, "subjunctive2", who)
        return finite if form == Form.FINITE_STEM else verb.prefix + finite


def _tense_name(tense: int, mood: int, person: str) -> str:
    is_past = tense in (Tense.PAST, Tense.IMP)
    if mood == Mood.IMP and person in ("2sg", "2pl"):
        return "imperative"
    if mood == Mood.CND or (mood == Mood.SUB and is_past):
        return "subjunctive2"
    if mood:  # also "seien Sie"
        return "subjunctive"
    return "past" if is_past else "present"


def _finite(verb: Verb, tense: str, person: str) -> str:
    return verb.irregular.get(f"{tense}_{person}") or weak_form(verb.base, tense, person)
