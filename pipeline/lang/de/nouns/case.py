"""The case of each German noun phrase."""

from pipeline.forest.codes import Definite, Degree, Force, Label, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import decisions, words
from pipeline.lang.de.codes import CASES, Case, Governed, NounClass
from pipeline.lang.de.nodes import German

rules = Rules[German]()

_GOVERNING = {
    Governed.DATIVE: words.DATIVE,
    Governed.ACCUSATIVE: words.ACCUSATIVE,
    Governed.GENITIVE: words.GENITIVE,
    Governed.TWO_WAY: words.TWO_WAY,
    Governed.COMPARING: words.COMPARING,
}


def _governed_by(marker: str) -> int:
    """The last word counts: "bis zu", "um … willen". But not one that only closes the phrase: "von … aus"."""
    *before, last = marker.lower().split() or [""]
    if before and marker.split()[-1].istitle() and last != "richtung":
        return Governed.GENITIVE  # "im Sinne"
    if (
        before
        and last in words.TWO_WAY
        and last not in words.CIRCUMPOSITION_ENDS
        and before[0] in ("bis", "in", "im", "mit")
    ):
        return Governed.ACCUSATIVE  # "in Bezug auf"
    if (
        before
        and before[0] not in ("bis", "als", "wie", "statt", "außer")
        and last in words.CIRCUMPOSITION_ENDS
        and last != "willen"
    ):
        last = before[-1]
    return next((case for case, prepositions in _GOVERNING.items() if last in prepositions), Governed.UNKNOWN)


@rules.rule("mit: dative", lambda n: n.preposition.exists)
def a_preposition_asks_for_a_case(noun: German) -> None:
    noun.set(governed=noun.preposition.lemma.codes(_governed_by))


def _cannot_show_a_genitive(n: German) -> Mask:
    asks_for_one = among(n.governed, Governed.GENITIVE, Governed.UNKNOWN)
    return asks_for_one & ~n.only_if(asks_for_one).shows_case & ~n.pos_is(Pos.PROPN) & ~n.is_relative


def _compares(n: German) -> Mask:
    return n.governed == Governed.COMPARING


def _may_be_an_adverbial_genitive(n: German) -> Mask:
    some_time = n.lemma_is(words.TIMES_OF_DAY) & (n.definite == Definite.IND) & ~n.quantifier.exists
    set_phrase = n.lemma_is(words.ADVERBIAL_GENITIVES) & (n.article.possessive | n.modifier.pos_is(Pos.ADJ))
    return n.role_is(Rel.OBL) & (some_time | set_phrase)


def _is_loose_apposition(n: German) -> Mask:
    return n.governor.nominal & n.article.exists & n.role_is(Rel.ASIDE) & ~n.has_marker


def _is_governed_accusative(n: German) -> Mask:
    head, noun_class = n.governor, n.antecedent_or_self.noun_class
    listed = (n.governed == Governed.TWO_WAY) & head.lemma_is(words.ACCUSATIVE_AFTER, words.MOSTLY_ACCUSATIVE_AFTER)
    if not listed.any():
        return listed
    n, head, noun_class = n[listed], head[listed], noun_class[listed]
    could_locate = (noun_class == NounClass.PLACE) & ~n.marker_is("an") | (noun_class == NounClass.TIME) & (
        head.dependents > 2
    )
    always = head.has_fact("accusative_after", n.marker) & (~could_locate | n.marker_is("über"))
    mostly = head.has_fact("mostly_accusative_after", n.marker) & ((noun_class == NounClass.PERSON) | n.is_personal)
    # "Klicken Sie auf der Leiste auf das Symbol": the form has told the two apart.
    told_apart = head.child(lambda other: other.role_is(Rel.GOAL, Rel.COMP) & other.has_marker).marker.same_as(n.marker)
    listed[listed] = (always | mostly) & ~told_apart
    return listed


def _is_said_of_the_object(n: German) -> Mask:
    verb = n.governor
    has_object = _compares(n) & verb.object.exists & ~n.is_standard
    return has_object & (n.role_is(Rel.PRED) | n.only_if(has_object).is_governed_by(verb) & verb.object.is_personal)


def _is_greeting(n: German) -> Mask:
    stands_alone = n.role_is(Rel.ROOT, Rel.PARATAXIS) & n.lemma_is(words.GREETINGS)
    return stands_alone & ~n.article.exists & (n.force != Force.TITLE)


def _is_genitive_object(n: German) -> Mask:
    head = n.governor
    is_bare = n.role_is(Rel.OBL) & (n.noun_class != NounClass.TIME)
    second = head.lemma_is(words.SECOND_GENITIVE) & (is_bare | n.is_object & head.reflexive)
    return second | head.lemma_is(words.GENITIVE_VERBS) & (is_bare | n.is_object)


def _is_the_whole_of_an_adjective(n: German) -> Mask:
    """ "der größte der Seen"; but "eine Nummer größer"."""
    is_known = n.article.exists & (n.definite != Definite.IND) & ~n.lemma_is(words.SPANS)
    return n.role_is(Rel.OBL) & n.governor.pos_is(Pos.ADJ) & (is_known | (n.governor.degree == Degree.SUP))


def _is_herr(lemma: str) -> bool:
    return lemma.partition(" ")[0] in words.DECLINE_BARE


NOUN_CASES = Table[German](
    decisions.CASE,
    Rule("dative preposition", lambda n: n.governed == Governed.DATIVE, "dative", "mit dem Zug"),
    Rule("accusative preposition", lambda n: n.governed == Governed.ACCUSATIVE, "accusative", "für den Zug"),
    Rule("direction", lambda n: (n.governed == Governed.TWO_WAY) & n.role_is(Rel.GOAL), "accusative", "in den Zug"),
    Rule("preposition that names no place here", _is_governed_accusative, "accusative", "denkt an den Zug"),
    Rule("manner with auf", lambda n: n.is_manner_with_auf & n.governor.is_clause, "accusative", "auf eigene Kosten"),
    Rule(
        "length of time with über",
        lambda n: n.marker_is("über") & (n.noun_class == NounClass.TIME) & ~n.governor.lemma_is("liegen", "bleiben"),
        "accusative",
        "über einen Monat",
    ),
    Rule("place", lambda n: n.governed == Governed.TWO_WAY, "dative", "in dem Zug"),
    Rule("voller with a bare noun", lambda n: n.marker_is("voller") & ~n.shows_case, "nominative", "voller Fehler"),
    Rule("bare noun after wegen", lambda n: n.is_bare_genitive & ~n.is_determined, "genitive", "wegen Betrugs"),
    Rule("genitive that no word would show", _cannot_show_a_genitive, "dative", "wegen Fehlern"),
    Rule("genitive preposition", lambda n: n.governed == Governed.GENITIVE, "genitive", "wegen des Sturms"),
    Rule(
        "unlisted preposition", lambda n: n.governed == Governed.UNKNOWN, "genitive|dative|accusative", "dank der Hilfe"
    ),
    Rule(
        "standard on a noun",
        lambda n: n.is_standard & _compares(n) & n.governor.nominal,
        "nominative",
        "fährt einen älteren Wagen als der Chef",
    ),
    Rule("als on a noun", lambda n: _compares(n) & n.governor.nominal, "nominative|agreeing", "mit ihm als Chef"),
    Rule("als said of the object", _is_said_of_the_object, "accusative", "begrüßt ihn als neuen Kunden"),
    Rule(
        "als beside an object",
        lambda n: _compares(n) & n.governor.object.exists,
        "nominative|accusative",
        "sieht ihn als einen Freund",
    ),
    Rule("als with the subject", _compares, "nominative", "arbeitet als ein Berater"),
    Rule(
        "subject of an infinitive",
        lambda n: n.is_subject & (n.governor.label == Label.INFCL) & ~n.is_raised,
        "accusative",
        "Wir sehen ihn kommen.",
    ),
    Rule("greeting", _is_greeting, "accusative", "Guten Morgen!"),
    Rule("subject", lambda n: n.role_is(Rel.SUBJ, Rel.ROOT, Rel.PARATAXIS), "nominative", "Der Zug kommt."),
    Rule(
        "predicative of an object",
        lambda n: n.role_is(Rel.PRED) & n.governor.object.exists,
        "accusative",
        "nennt ihn einen Freund",
    ),
    Rule("predicative", lambda n: n.role_is(Rel.PRED), "nominative", "ist ein Freund"),
    Rule("genitive object", _is_genitive_object, "genitive", "gedenkt der Opfer; beschuldigt ihn des Betrugs"),
    Rule(
        "dative of an adjective",
        lambda n: n.role_is(Rel.OBL) & n.governor.lemma_is(words.DATIVE_VERBS) & n.governor.pos_is(Pos.ADJ),
        "dative",
        "dem Vater ähnlich",
    ),
    Rule(
        "second accusative",
        lambda n: n.role_is(Rel.IOBJ) & n.governor.lemma_is(words.SECOND_ACCUSATIVE),
        "accusative",
        "fragt ihn etwas",
    ),
    Rule("object", lambda n: n.is_object, "accusative", "sieht den Zug"),
    Rule("indirect object", lambda n: n.role_is(Rel.IOBJ), "dative", "gibt es dem Kind"),
    Rule(
        "possessor", lambda n: n.role_is(Rel.POSS) | _is_the_whole_of_an_adjective(n), "genitive", "das Dach des Hauses"
    ),
    Rule("adverbial genitive", _may_be_an_adverbial_genitive, "accusative|genitive", "eines Tages"),
    Rule("adverbial accusative", lambda n: n.role_is(Rel.OBL, Rel.GOAL), "accusative", "den ganzen Tag"),
    Rule("measure of a preposition", lambda n: n.measures_a_marker, "accusative", "einen Tag vor der Reise"),
    Rule("measure", lambda n: n.governor.nominal & n.role_is(Rel.QUANT), "agreeing", "mit einem Glas Wein"),
    Rule("loose apposition", _is_loose_apposition, "agreeing", "mit Anna, der Ärztin"),
    Rule(
        "Herr in an apposition",
        lambda n: n.governor.nominal & n.lemma.test(_is_herr),
        "agreeing",
        "mit Ihrem Kollegen Herrn Roth",
    ),
    Rule(
        "apposition that shows case",
        lambda n: n.governor.nominal & n.shows_case,
        "nominative|agreeing",
        "im Menü Neue Datei",
    ),
    Rule("label", otherwise, "nominative", "im Menü Datei"),
)


@rules.rule("mit dem Zug", lambda n: n.is_noun_phrase & ~n.possessive)
def every_noun_phrase_has_a_case(noun: German) -> None:
    for case, nouns in NOUN_CASES.decide(noun, parallel=True).each():
        nouns.set(case=CASES.get(case, Case.AGREEING))


@rules.rule("mit Anna, der Ärztin", lambda n: n.case == Case.AGREEING)
def an_agreeing_phrase_takes_its_nouns_case(phrase: German) -> None:
    phrase.copy(phrase.nearest(lambda n: n.case != Case.AGREEING, lambda n: n.governor.first_conjunct), "case")
