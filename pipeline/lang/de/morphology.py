"""German word forms: the user's glossary first, then the bundle's lexicon, then rules.

Lexicon tables: `nouns` (gender|plural|genitive|oblique|class), `endings` (the same by suffix, with the plural
as an ending), `names` (gender|class), `adjectives` (stem|comparative|superlative) and `verbs`
(prefix|participle|auxiliary). An empty field leaves the matter to the rules.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import ablaut

from pipeline.forest.codes import Case, Codes, Degree, Form, Gender, Mood, Number, Pos, Tense
from pipeline.forest.strings import CACHE_SIZE
from pipeline.forms.terms import PERSONS, Glossary, Term
from pipeline.grammar.language import Entry, Lexicon
from pipeline.lang.de import words

GENDERS = {"": Gender.NONE, "m": Gender.MASC, "f": Gender.FEM, "n": Gender.NEUT}
_NO_TERM = Term()
_entry = cache(Entry)  # few are distinct, and one object for each lemma would keep the garbage collector busy
_DETERMINER_STEMS = {
    stem + ending: stem for ending in ("es", "er", "e", "") for stem in words.DETERMINING | words.QUANTIFYING
}
_SUFFIX = re.compile(".?ung|.?ion|.?heit|.?ität|.?schaft|haft|.?ling")  # "Umschuldung" is no kind of "Dung"
_FLEETING_E = re.compile("(?<=[^iel])e(?=l$)|(?<=[ae]u)e(?=r$)|e$")  # "dunkle", "teure", "leise"
_TAKES_EST = re.compile("[dtszßx]$|[^i]sch$")  # "breiteste"
_PARTICIPLE = re.compile("end$|[a-z]{3}et$")  # but "bedeutendste"


class WordClass(Codes):
    NONE, ADJECTIVAL, WEAK, PLACE, PERSON, INVARIABLE, DETERMINING, QUANTIFYING = range(8)


class Declension(Codes):
    """The ending that an adjective takes; PLAIN is none."""

    PLAIN, STRONG, WEAK = range(3)


class Noun(NamedTuple):
    gender: int
    plural: str
    genitive: str
    oblique: str  # a weak noun's accusative and dative
    word_class: int = 0
    guessed: bool = False


class Verb(NamedTuple):
    prefix: str
    tenses: dict[str, list[str]]  # without the prefix
    participle: str
    with_sein: bool
    guessed: bool


def row(gender: int, number: int) -> int:
    """The row of the tables of endings."""
    return 3 if number == Number.PLUR else (gender or Gender.NEUT) - 1


def determiner_stem(lemma: str) -> str | None:
    """ "jeder", "jede" and "jed" are one word."""
    return _DETERMINER_STEMS.get(lemma)


def short_genitive(lemma: str, genitive: str) -> str:
    """ "des Tages", but "des Geburtstags": a longer word takes the plain -s."""
    if genitive != lemma + "es" or lemma.endswith(("s", "ß", "x", "z", "sch", "st")):
        return genitive
    return lemma + "s" if len(re.findall("[aeiouäöüy]+", lemma.lower())) > 1 else genitive


def _umlaut(stem: str) -> str:
    return re.sub("[aou]", lambda vowel: {"a": "ä", "o": "ö", "u": "ü"}[vowel[0]], stem, count=1)


class GermanMorphology:
    def __init__(self, lexicon: Lexicon, glossary: Glossary) -> None:
        self._nouns, self._endings, self._names, self._adjectives, self._verbs = (
            lexicon.get(table, {}) for table in ("nouns", "endings", "names", "adjectives", "verbs")
        )
        self._glossary = glossary
        for name in ("entry", "noun", "name", "adjective", "verb", "_noun", "_stems", "_verb"):
            setattr(self, name, lru_cache(CACHE_SIZE)(getattr(self, name)))

    def entry(self, lemma: str, pos: int) -> Entry:
        term = self._glossary.get((lemma, pos))
        if pos == Pos.NOUN:
            noun = self._noun(lemma)
            return _entry(noun.gender, noun.word_class, noun.guessed)
        if pos == Pos.VERB:
            verb = self._verb(lemma)
            return _entry(guessed=verb.guessed, separable=bool(verb.prefix), perfect_with_be=verb.with_sein)
        if pos == Pos.PROPN:
            gender, _, word_class = self._names.get(lemma, "").partition("|")
            return _entry((term and term.gender) or GENDERS[gender], int(word_class or 0))
        if pos == Pos.ADJ and not determiner_stem(lemma):
            fixed = (
                not lemma[-1:].isalpha()
                or (lemma.endswith(("ziger", "ßiger")) and lemma != "einziger")
                or lemma in words.INVARIABLE_ADJECTIVES
                or bool(term and term.invariable)
            )
            known = fixed or term or lemma in self._adjectives
            return _entry(word_class=WordClass.INVARIABLE if fixed else 0, guessed=not known)
        if lemma in ("derselbe", "derjenige"):
            return Entry(word_class=WordClass.DETERMINING)
        if pos in (Pos.DET, Pos.PRON, Pos.ADJ) and (stem := determiner_stem(lemma)):
            return Entry(word_class=WordClass.DETERMINING if stem in words.DETERMINING else WordClass.QUANTIFYING)
        return _entry(term.gender if term else 0)

    def lemma_of(self, word: str, pos: int) -> str | None:
        table = {Pos.NOUN: self._nouns, Pos.ADJ: self._adjectives, Pos.VERB: self._verbs}.get(pos, {})
        if word in table or (word, pos) in self._glossary:
            return None
        stems = [word[:-cut] for cut in (1, 2, 3) if re.fullmatch("e?[nmrst]?|st|ern|ten?", word[-cut:])]
        if pos == Pos.VERB:
            stems = [bare + end for stem in stems for bare in (stem, stem.removeprefix("ge")) for end in ("en", "n")]
        return next((stem for stem in stems if stem in table), None)

    # Nouns

    def _listed(self, lemma: str) -> Noun | None:
        if (entry := self._nouns.get(lemma) or self._nouns.get(lemma.replace("ß", "ss"))) is None:
            return None
        gender, plural, genitive, oblique, word_class = entry.split("|")
        return Noun(GENDERS[gender], plural or lemma, genitive or lemma, oblique or lemma, int(word_class or 0))

    def is_listed(self, noun: str) -> bool:
        return self._listed(noun) is not None

    def _compound(self, lemma: str) -> Noun | None:
        """ "Speicherkarte" declines like "Karte"."""
        after_hyphen = max(lemma.rfind("-"), lemma.rfind(" ")) + 1
        cuts = range(max(after_hyphen + 2, len(lemma) - 30), len(lemma) - 2)
        for cut in (after_hyphen, *cuts) if 0 < after_hyphen < len(lemma) else cuts:
            head = lemma[cut].upper() + lemma[cut + 1 :]
            if head not in self._nouns and "ß" not in head:
                continue
            if (cut == after_hyphen or not _SUFFIX.fullmatch(lemma, cut)) and (noun := self._listed(head)):
                plural, genitive, oblique = [
                    lemma[:cut] + (form if lemma[cut].isupper() else form[0].lower() + form[1:]) for form in noun[1:4]
                ]
                genitive = short_genitive(lemma, genitive)
                return Noun(noun.gender, plural, genitive, oblique, noun.word_class, guessed=len(head) < 4)
        return None

    def _by_ending(self, lemma: str) -> Noun:
        found = next((self._endings[lemma[-size:]] for size in (4, 3, 2, 1) if lemma[-size:] in self._endings), "m|s")
        gender, plural = found.split("|")
        keeps_form = gender == "f" or not lemma[-1].islower() or lemma[-1] in "sßxz"
        plural = lemma + plural * lemma[-1].isalpha()
        return Noun(GENDERS[gender], plural, lemma + "s" * (not keeps_form), lemma, guessed=True)

    def _converted(self, lemma: str) -> Noun | None:
        """An adjective or a verb that is used as a noun."""
        twin = self._listed(lemma[:-1] if lemma.endswith("er") else lemma + "r")
        if twin and twin.word_class == WordClass.ADJECTIVAL:  # "Beamte" and "Beamter" are one noun
            return twin
        if lemma.endswith(("liche", "ige", "ische", "ende")) and lemma[:-1].lower() in self._adjectives:
            gender = Gender.MASC if lemma.endswith("ende") else Gender.NEUT  # "der Lernende", "das Wesentliche"
            return Noun(gender, lemma, lemma, lemma, WordClass.ADJECTIVAL)
        return Noun(Gender.NEUT, lemma, lemma + "s", lemma) if lemma.lower() in self._verbs else None  # "das Speichern"

    def _noun(self, lemma: str) -> Noun:
        noun = self._listed(lemma) or self._converted(lemma) or self._compound(lemma) or self._by_ending(lemma)
        if (term := self._glossary.get((lemma, Pos.NOUN))) is None:
            return noun
        gender = term.gender or noun.gender
        if term.invariable:
            return Noun(gender, lemma, lemma, lemma, WordClass.INVARIABLE)
        if gender != noun.gender:
            genitive = lemma if gender == Gender.FEM else lemma + ("es" if lemma[-1] in "sßxz" else "s")
            noun = Noun(gender, noun.plural, genitive, lemma)
        oblique = term.forms.get("dative") or term.forms.get("accusative") or noun.oblique
        return Noun(gender, term.plural or noun.plural, term.forms.get("genitive", noun.genitive), oblique, noun[4])

    def noun(self, lemma: str, gender: int, number: int, case: int, declension: int) -> str:
        """`declension` is what an adjective would take here; PLAIN for a noun that stands bare."""
        noun = self._noun(lemma)
        if noun.word_class == WordClass.ADJECTIVAL:  # "ein Angestellter", "der Angestellte"
            return re.sub("e[rsn]?$", "", lemma) + self.ending(gender, number, case, declension or Declension.STRONG)
        if number == Number.PLUR:
            takes_n = case == Case.DAT and noun.word_class != WordClass.INVARIABLE
            return noun.plural + "n" * (takes_n and noun.plural.endswith(("e", "er", "el")))
        # "wegen Umbau", "mit Präsident Wulff"; but "mit Herrn Wulff"
        if gender == Gender.FEM or case <= Case.NOM or not (declension or lemma == "Herr"):
            return lemma
        if case == Case.GEN:
            return noun.genitive if noun.gender != Gender.FEM else lemma + "s"
        return lemma if case == Case.ACC and gender == Gender.NEUT else noun.oblique

    def name(self, lemma: str, case: int, has_article: int, gender: int) -> str:
        """ "Annas Haus", "Hans' Haus", "des Rheins", "der Schweiz"."""
        term = self._glossary.get((lemma, Pos.PROPN), _NO_TERM)
        if case != Case.GEN or term.invariable or "genitive" in term.forms:
            return term.forms.get("genitive", lemma) if case == Case.GEN else lemma
        if has_article:
            return self._noun(lemma).genitive if gender != Gender.FEM and lemma in self._nouns else lemma
        return lemma + ("'" if lemma[-1] in "sßxz" else "s")

    # Adjectives

    @staticmethod
    def ending(gender: int, number: int, case: int, declension: int) -> str:
        ending = (words.WEAK if declension == Declension.WEAK else words.STRONG)[row(gender, number)][(case or 1) - 1]
        return "en" if ending == "es" and case == Case.GEN else ending  # "guten Mutes"

    def _stems(self, lemma: str) -> tuple[str, str, str]:
        stem, comparative, superlative = self._adjectives.get(lemma, "||").split("|")
        forms = self._glossary.get((lemma, Pos.ADJ), _NO_TERM).forms
        regular = "hoh" if lemma == "hoch" else _FLEETING_E.sub("", lemma)
        if lemma in words.CITED_WITH_ENDING or lemma.endswith("erer"):
            regular = lemma[:-2]
        base = _umlaut(lemma) if lemma in words.UMLAUT_ADJECTIVES else lemma
        long_ending = _TAKES_EST.search(base) and not _PARTICIPLE.search(base)
        degrees = words.IRREGULAR_DEGREES.get(lemma) or (
            comparative or (base if base != lemma else regular) + "er",
            superlative or base + ("est" if long_ending else "st"),
        )
        stem = forms.get("stem") or stem or determiner_stem(lemma) or regular
        return stem, forms.get("comparative", degrees[0]), forms.get("superlative", degrees[1]).removesuffix("e")

    def adjective(self, lemma: str, degree: int, gender: int, number: int, case: int, declension: int) -> str:
        if self.entry(lemma, Pos.ADJ).word_class == WordClass.INVARIABLE:
            return lemma
        stem = self._stems(lemma)[degree]
        if declension and stem not in ("mehr", "weniger"):
            return stem + self.ending(gender, number, case, declension)
        return f"am {stem}en" if degree == Degree.SUP else stem if degree else lemma

    # Verbs

    def _verb(self, lemma: str) -> Verb:
        term = self._glossary.get((lemma, Pos.VERB))
        forms = term.forms if term else {}
        prefix, participle, auxiliary = self._verbs.get(lemma, "||").split("|")
        prefix = forms.get("prefix", prefix)
        if " " in lemma and not prefix:  # "Rad fahren"
            prefix = lemma[: lemma.rfind(" ") + 1]
        separates = prefix not in ("", "-") and lemma.startswith(prefix) and lemma != prefix
        try:
            if term and term.invariable:
                raise ValueError(lemma)
            table = ablaut.conjugate(lemma[len(prefix) :] if separates else lemma)
        except ValueError:
            return Verb("", {}, lemma, False, not term)
        tenses = {name: list(getattr(table, name)) for name in ("present", "preterite", "konjunktiv1", "konjunktiv2")}
        tenses["imperative"] = [form or lemma for form in table.imperative]
        if lemma == "sehen":  # "siehe oben"
            tenses["imperative"][0] = "siehe"
        if participle == "geschaffen":  # "schuf", where "schaffte" goes with "geschafft"
            tenses["preterite"] = ["schuf" + ending for ending in ("", "st", "", "en", "t", "en")]
        own_prefix = table.present[2].partition(" ")[2]
        regular = prefix * separates + table.past_participle
        if own_prefix:
            # "umgeht" against "geht um": the corpus knows which is meant.
            joined = own_prefix if prefix == "-" else ""
            tenses = {name: [joined + form.partition(" ")[0] for form in six] for name, six in tenses.items()}
            regular = regular.replace(own_prefix + "ge", own_prefix, 1) if joined else regular
        for name, tense in (("present", "present"), ("past", "preterite")):
            given = [forms.get(f"{name}_{person}", form) for person, form in zip(PERSONS, tenses[tense])]
            tenses[tense] = [form.partition(" ")[0] for form in given]
        prefix = "" if prefix == "-" else prefix * separates + own_prefix
        auxiliary = "sein" if lemma in words.SEIN_VERBS else auxiliary or table.auxiliary
        with_sein = forms.get("auxiliary", auxiliary) == "sein"
        known = bool(term) or lemma in self._verbs or lemma[len(prefix) :] in self._verbs
        return Verb(prefix, tenses, forms.get("participle") or participle or regular, with_sein, not known)

    def prefix(self, lemma: str) -> str:
        """As it stands alone: "stellt wieder her"."""
        return re.sub(r"^wieder(?=\w)", "wieder ", self._verb(lemma).prefix.strip())

    def verb(self, lemma: str, form: int, tense: int, mood: int, person: int) -> str:
        """`person` counts from 0 (ich) to 5 (sie, plural)."""
        verb = self._verb(lemma)
        if form == Form.MARKED_INFINITIVE:
            stem = lemma[len(verb.prefix) :]
            return f"{verb.prefix}zu{' ' * verb.prefix.endswith(' ')}{stem}"
        if form == Form.INFINITIVE or not verb.tenses:
            return lemma
        if form == Form.PAST_PARTICIPLE:
            return verb.participle
        if form == Form.PRESENT_PARTICIPLE:
            return lemma[:-1] + "end" if lemma.endswith(("sein", "tun")) else lemma + "d"
        if mood == Mood.IMP and person in (1, 4):
            finite = verb.tenses["imperative"][person == 4]
        elif mood == Mood.CND or (mood == Mood.SUB and tense in (Tense.PAST, Tense.IMP)):
            finite = verb.tenses["konjunktiv2"][person]
        elif mood:  # "seien Sie"
            finite = verb.tenses["konjunktiv1"][person]
        else:
            finite = verb.tenses["preterite" if tense in (Tense.PAST, Tense.IMP) else "present"][person]
        return finite if form == Form.FINITE_STEM else verb.prefix + finite
