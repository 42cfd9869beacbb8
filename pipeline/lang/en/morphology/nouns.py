"""English nouns and names. Columns: `plural`, `invariable`, `countable`, `gender`, `word_class`."""

import re

from pipeline.forest.codes import Pos
from pipeline.grammar.lexicon import LayeredLexicon, gender_of
from pipeline.grammar.word_tables import Cells
from pipeline.lang.en.morphology.endings import with_capital_of, with_s
from pipeline.lang.en.morphology.entries import Entry, WordClass, class_of, shared_entry

# What precedes the word that inflects, that word, and what follows it: "vice president", "point of view".
_PHRASE = re.compile(r"(.*?)([^ -]+)([ -](?:of|in|at|on|to|for|de)[ -].+)")
_ABSTRACT = ("ation", "ing", "ity", "ness", "ance", "ence", "ism")
_SYMBOL = re.compile("[a-zµ][A-Z][a-z]?")  # mGy
_IRREGULAR_END = re.compile(r"(?<=\w{3})(?<!\bsha)(?<!talis)(?<!otto)(?:man|wolf|knife|wife|shelf|child)$")  # crewman
_NATION = re.compile("[^ ]*(?:ish|ese|French|Dutch|Welsh|men)")
_PEOPLE = ("ist", "ician", "man", "person", "holder", "worker", "owner")


def regular_plural(noun: str) -> str:
    return noun[:-2] + "es" if noun.endswith("sis") else with_s(noun)


def _around_its_head(lemma: str) -> tuple[str, str, str]:
    if len(lemma) < 100 and (phrase := _PHRASE.fullmatch(lemma)) and not lemma.endswith("-in"):
        return phrase[1], phrase[2], phrase[3]
    head = re.split("[ -]", lemma)[-1]
    return lemma.removesuffix(head), head, ""


class Nouns:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon

    def _is_listed(self, noun: str) -> bool:
        return noun in self._lexicon.dictionary("nouns")

    def _facts(self, noun: str) -> Cells:
        return self._lexicon.facts(noun, Pos.NOUN) or self._lexicon.facts(noun[:1].lower() + noun[1:], Pos.NOUN)

    def plural(self, lemma: str) -> str:
        facts = self._facts(lemma)
        if facts.get("invariable") == "yes" or _SYMBOL.fullmatch(lemma) or lemma.endswith("."):
            return lemma
        if "plural" in facts:
            return with_capital_of(lemma, facts["plural"])
        before, head, after = _around_its_head(lemma)
        if lemma.istitle() and self._is_listed(lemma.lower()):  # "Properties"
            return with_capital_of(lemma, self.plural(lemma.lower()))
        if head and head != lemma and not self._is_listed(lemma):
            return before + self.plural(head) + after
        if lemma.islower() and not lemma.endswith("human") and (end := _IRREGULAR_END.search(lemma)):
            return lemma[: end.start()] + self.plural(end[0])
        is_plural_already = re.search("[^siua]s$", lemma) and (not facts or self._is_listed(lemma[:-1]))
        if is_plural_already and lemma.lower() != "lens":
            return lemma
        return regular_plural(lemma)

    def plural_of_name(self, name: str) -> str:
        """ "two Americans"; but "the Netherlands"."""
        stated = self._lexicon.stated(name, Pos.PROPN)
        if stated.get("invariable") == "yes" or name.endswith("s") or _NATION.fullmatch(name) or not name[-1].isalpha():
            return name
        return stated.get("plural") or with_s(name)

    def entry(self, lemma: str) -> Entry:
        head = _around_its_head(lemma)[1]
        facts = {**self._facts(head), **self._facts(lemma)}
        known = facts or any(self._lexicon.knows(noun, Pos.NOUN) for noun in (lemma, head, head.lower()))
        word_class = class_of(facts)
        if not known and head.endswith(_PEOPLE):
            word_class = WordClass.PERSON
        countable = facts["countable"] != "no" if "countable" in facts else not head.endswith(_ABSTRACT)
        return shared_entry(gender_of(facts), word_class, not known, countable)

    def name_entry(self, name: str) -> Entry:
        facts = self._lexicon.facts(name, Pos.PROPN)
        title = self._lexicon.stated(name.partition(" ")[0], Pos.PROPN)  # or first name
        facts = facts or (title if title.get("word_class") == "person" and name.count(" ") < 3 else facts)
        return shared_entry(gender_of(facts), class_of(facts))
