"""English verbs. Columns: `present_3sg`, `past`, `participle`, `present_participle`, `british_past`, `separable`.

The dictionary fills only the cells that are not regular. Of a lemma of several words, the first inflects.
"""

import re
from collections.abc import Callable

from pipeline.forest.codes import Pos
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.lang.en import words
from pipeline.lang.en.morphology.endings import with_e_ending, with_ing, with_s
from pipeline.lang.en.morphology.entries import Entry, shared_entry

REGULAR: dict[str, Callable[[str], str]] = {
    "present_3sg": with_s,
    "past": lambda verb: with_e_ending(verb, "ed"),
    "participle": lambda verb: with_e_ending(verb, "ed"),
    "present_participle": with_ing,
}
_PREFIXED = re.compile(r"(.*-|re|un|over|under|out|mis|pre|de|co|auto|sub|up|down)(\w{3,})")
_SINGLE_L = re.compile("(?<=[^aeo][aeiou]l)(?=(?:ed|ing)$)")


class Verbs:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon

    def _parts(self, verb: str) -> tuple[str, str]:
        """A prefix, and the verb that inflects after it: "double-click", "rerun"."""
        match = None if self._is_in_dictionary(verb) else _PREFIXED.fullmatch(verb)
        return (match[1], match[2]) if match and self._is_in_dictionary(match[2]) else ("", verb)

    def _is_in_dictionary(self, verb: str) -> bool:
        return verb in self._lexicon.dictionary("verbs") or "past" in self._lexicon.stated(verb, Pos.VERB)

    def form(self, lemma: str, column: str, british: bool = False) -> str:
        stated = self._lexicon.stated(lemma, Pos.VERB)
        if stated.get("invariable") == "yes":
            return lemma
        if british and (own := stated.get(f"british_{column}")):
            return own
        if own := stated.get(column):
            return own
        if " " in lemma:
            verb, _, rest = lemma.partition(" ")
            return f"{self.form(verb, column, british)} {rest}"
        prefix, verb = self._parts(lemma)
        if (
            column == "present_participle" and verb.endswith("ing") and "-" in verb
        ):  # "double-clicking" given as a lemma
            return lemma
        form = prefix + (self._lexicon.facts(verb, Pos.VERB).get(column) or REGULAR[column](verb))
        return _SINGLE_L.sub("l", form) if british and verb.endswith("l") and verb != "parallel" else form

    def selected(self, lemma: str, preposition: str) -> str:
        """The preposition, if the verb asks for it."""
        return (
            preposition
            if preposition in self._lexicon.stated(lemma, Pos.VERB).get("preposition", "").split("|")
            else ""
        )

    def entry(self, lemma: str) -> Entry:
        verb, _, rest = lemma.partition(" ")
        facts = self._lexicon.facts(lemma, Pos.VERB)
        separable = facts["separable"] != "no" if "separable" in facts else rest in words.PARTICLES
        known = facts or self._lexicon.knows(lemma, Pos.VERB) or self._lexicon.knows(self._parts(verb)[1], Pos.VERB)
        return shared_entry(guessed=not known, separable=separable)
