"""German dates, number words and counted measures."""

from pipeline.forest.codes import Definite, Format, Gender, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.numerals import in_words
from pipeline.lang.de import words
from pipeline.lang.de.nodes import German

readings, forms = Rules[German](), Rules[German]()

_CLOCK = words.DATA.having("when_counted", "tells the time")  # um 14 Uhr
_BEFORE_A_BARE_DATE = words.DATA.having("before_a_date", "no article")  # bis 1. März


def _is_date(n: German) -> Mask:
    return n.format == Format.DATE


def _is_unmarked(n: German) -> Mask:
    return ~n.has_marker & ~n.whole.has_marker


@readings.rule(
    "endet am 1. März; die Sitzung vom 1. März",
    _is_date,
    lambda date: _is_unmarked(date) & among(date.whole.rel, Rel.OBL, Rel.POSS),
)
def a_date_without_a_preposition_takes_an_or_von(date: German) -> None:
    whole = date.whole
    whole.set(marker="an")
    whole[whole.rel == Rel.POSS].set(marker="von", rel=Rel.OBL)


def _takes_an_article(date: German) -> Mask:
    marker = date.marker.otherwise(date.whole.marker)
    is_argument = among(date.whole.rel, Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.OBL, Rel.GOAL)
    return is_argument & ~marker.is_(_BEFORE_A_BARE_DATE) & ~date.is_determined


@readings.rule("am 1. März; but Stand: 1. März, bis 1. März", _is_date)
def a_date_is_a_definite_masculine(date: German) -> None:
    date.set(gender=Gender.MASC)
    date.where(_takes_an_article).set(definite=Definite.DEF)


def _is_in_words(n: German) -> Mask:
    return n.format == Format.WORDS


def _counts(numeral: German) -> Mask:
    return (numeral.whole.rel == Rel.QUANT) | numeral.has(lambda whole: whole.rel == Rel.POSS)


@readings.rule(
    "mit einem Gast, einhundertein Gäste; but eins Komma fünf",
    _is_in_words,
    lambda numeral: _counts(numeral) & numeral.value.test(lambda value: value.isdigit()),
)
def eins_is_ein_when_it_counts(numeral: German) -> None:
    numeral.set(lemma=in_words(numeral, "spellout-cardinal-masculine"))
    part = numeral[numeral.gender == Gender.NONE]
    part.copy(part.child(lambda whole: whole.rel == Rel.POSS), "gender")


def _is_a_time_of_day(noun: German) -> Mask:
    is_a_thing = noun.plural | among(noun.whole.rel, Rel.SUBJ, Rel.OBJ, Rel.IOBJ)
    return noun.lemma_is(_CLOCK) & ~is_a_thing


@readings.rule(
    "um 14 Uhr; but 3 Uhren fehlen",
    lambda n: n.pos_is(Pos.NUM),
    lambda hour: (hour.whole.rel == Rel.QUANT) & _is_a_time_of_day(hour.whole.parent),
)
def an_hour_does_not_count_clocks(hour: German) -> None:
    hour.whole.set(rel=Rel.MOD)


@forms.rule(
    "mit ein oder zwei Tagen; um ein Uhr",
    lambda n: n.pos_is(Pos.NUM) & n.agrees,
    lambda numeral: (
        numeral.lemma_is("ein") & (numeral.plural | numeral.is_modifier & numeral.governor.lemma_is(_CLOCK))
    ),
)
def ein_has_no_ending_before_a_plural_or_the_hour(ein: German) -> None:
    ein.set(text=ein.lemma)


@forms.rule("mit einer Million Dateien", _is_in_words, lambda n: n.dative | n.genitive)
def eine_million_shows_its_case(numeral: German) -> None:
    numeral.set(text=numeral.text.changed(lambda text: "einer" + text[4:] if text.startswith("eine ") else text))


@forms.rule("20 Blatt fehlen; 3 Glas", lambda n: n.counted, lambda n: n.pos_is(Pos.NOUN) & n.lemma_is(words.UNCOUNTED))
def a_measure_is_plural_only_if_the_form_says_so(measure: German) -> None:
    measure.set(text=measure.lemma)
