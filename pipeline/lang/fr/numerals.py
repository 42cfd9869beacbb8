"""French dates, number words and ordinals."""

from pipeline.forest.codes import Definite, Format, Gender, Kind, Mask, Number, Pos, Rel, among
from pipeline.grammar.rules import Precedence, Rules
from pipeline.grammar.shared.numerals import in_words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

readings, function_words, forms = Rules[French](), Rules[French](), Rules[French]()


def _takes_an_article(date: French) -> Mask:
    is_argument = among(date.whole.rel, Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.OBL, Rel.GOAL, Rel.POSS)
    return is_argument & ~date.is_determined


@readings.rule("le 1er mars, du 1er mars; but Date : 1er mars", lambda n: n.format == Format.DATE)
def a_date_is_a_definite_masculine(date: French) -> None:
    date.set(gender=Gender.MASC)
    date.where(_takes_an_article).set(definite=Definite.DEF)


def _ends_in_a_noun(numeral: French) -> Mask:
    millions = numeral.value.test(lambda value: value.lstrip("-").isdigit() and value.endswith("000000"))
    return millions & among(numeral.format, Format.WORDS, Format.DIGITS) | (numeral.format == Format.MONEY)


@function_words.rule(
    "deux millions d'habitants; 50 € de réduction",
    lambda n: n.format != Format.NONE,
    lambda numeral: (numeral.rel == Rel.QUANT) & numeral.parent.nominal & _ends_in_a_noun(numeral),
)
def millions_and_money_count_with_de(numeral: French) -> None:
    numeral.add(Kind.PREPOSITION, "de", slot=Slot.TAIL)


def _agrees_with(numeral: French) -> French:
    """ "une des pages", "elle est 1re"."""
    whole = numeral.child(lambda n: n.role_is(Rel.POSS) & n.plural)
    subject = numeral.governor.subject.only_if(numeral.role_is(Rel.PRED) & (numeral.format == Format.ORDINAL))
    return whole.otherwise(subject).only_if(numeral.nominal & (numeral.gender == Gender.NONE)).otherwise(numeral)


def _is_in_words(n: French) -> Mask:
    return n.format == Format.WORDS


@forms.rule("vingt-et-une pages", _is_in_words, lambda numeral: _agrees_with(numeral).feminine)
def un_in_a_number_word_shows_gender(numeral: French) -> None:
    numeral.set(text=in_words(numeral, "spellout-cardinal-feminine"))


@forms.rule(
    "vingt et une pages",
    lambda n: n.pos_is(Pos.NUM) & n.feminine,
    lambda numeral: numeral.text.test(lambda text: text.endswith((" un", "-un"))),
)
def a_spelled_number_that_ends_in_un_shows_gender_too(numeral: French) -> None:
    numeral.set(text=numeral.text.changed(lambda text: text + "e"))


def _ordinal(masculine: str, feminine: int, plural: int) -> str:
    singular = masculine.replace("er", "re") if feminine else masculine
    return singular + "s" if plural else singular


@forms.rule("la 1re édition, les 2es Jeux; but les 2e et 3e couplets", lambda n: n.format == Format.ORDINAL)
def an_ordinal_shows_gender_and_number(ordinal: French) -> None:
    plural = (ordinal.number == Number.PLUR) & ~ordinal.is_conjunct
    ordinal.set(text=ordinal.lemma.changed(_ordinal, _agrees_with(ordinal).feminine, plural))


CARDINAL_FIRST: Precedence[French] = Precedence(
    "cardinal before ordinal",
    lambda n: n.role_is(Rel.QUANT),
    lambda n: n.format == Format.ORDINAL,
    "les dix 1res pages",
)
