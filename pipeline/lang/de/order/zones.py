"""What sort of phrase each member of a clause is, as far as its place goes. `middle_field.py` orders the sorts."""

from pipeline.forest.codes import Definite, Degree, Format, Kind, Mask, NameType, Pos, Rel, Shape, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.word_data import WordList
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, Governed, NounClass, Slot, Zone
from pipeline.lang.de.nodes import German

rules = Rules[German]()

_ZONES = [name.lower() for name in Zone.numbers()]


def _is_weak(n: German) -> Mask:
    pronoun = (n.is_personal | n.lemma_is("man")) & n.is_bare_pronoun & ~n.preposition.exists & (n.case != Case.NONE)
    return pronoun | among(n.kind, Kind.REFLEXIVE, Kind.EXPLETIVE)


def _is_indefinite(n: German) -> Mask:
    noun = n.first_conjunct
    bare = noun.pos_is(Pos.NOUN, Pos.ADJ) & ~noun.article.exists & ~noun.quantifier.determines & ~noun.quoted
    named = noun.has(lambda word: word.role_is(Rel.POSS) & word.pos_is(Pos.PROPN) & ~word.preposition.exists)
    return bare & ~named | (noun.definite == Definite.IND) | noun.has_kein | noun.lemma_is(words.QUANTITY_PRONOUNS)


def _is_presented(subject: German) -> Mask:
    """ "Beim Laden trat ein Fehler auf"; but "Passwörter werden verschlüsselt", which says something of them all."""
    verb, noun = subject.parent, subject.first_conjunct
    describes = verb.predicative.exists & ~verb.predicative.has_marker
    happens = verb.lemma_is(words.PRESENTING_VERBS) & ~describes & ~verb.object.exists
    is_counted = noun.article.exists | noun.quantifier.exists
    is_a_kind = ~is_counted & (
        noun.modifier.participle | ~noun.plural & ~noun.modifier.exists & ~subject.is_coordination
    )  # "Gelöschte Nachrichten bleiben im Papierkorb."
    denied = (noun.has_kein | noun.lemma_is("nichts")) & ~verb.object.exists & ~verb.predicative.nominal
    return denied | (happens & ~is_a_kind | verb.passive & is_counted) & ~verb.negated & _is_indefinite(subject)


def _phrase_and_verb(preposition: str, verb: str) -> str:
    return f"{preposition} {verb}".strip()


def _is_part_of_the_verb(n: German) -> Mask:
    listed = n.lemma_is(words.LIGHT_NOUNS) & n.role_is(Rel.OBJ, Rel.OBL, Rel.GOAL, Rel.PRED)
    if listed.any():
        listed &= n.has_marker | _is_indefinite(n) & ~n.has_kein
        listed &= n.only_if(listed).has_fact("light_verb", n.marker.joined(_phrase_and_verb, n.governor.lemma))
    return listed


def _has_no_preposition(n: German) -> Mask:
    return ~n.first_conjunct.has_marker


def _is_a_denied_amount(n: German) -> Mask:
    amount = n.quantifier.otherwise(n)
    is_large = amount.lemma_is(words.LARGE_AMOUNTS) | amount.modifier.lemma_is(words.LARGE_AMOUNTS)
    is_what_there_is = (
        n.is_subject & ~n.parent.object.exists & ~amount.determines & ~amount.lemma_is("alles") & ~n.plural
    )
    return (
        n.parent.negated
        & (n.is_object | is_what_there_is)
        & is_large
        & ~n.article.exists
        & ~n.negated
        & ~amount.negated
    )


ARGUMENTS = Table[German](
    _ZONES,
    Rule("unstressed pronoun", _is_weak, "pronoun", "weil er es ihr gibt"),
    Rule("nicht", lambda n: n.kind == Kind.NEGATION, "negation", "kommt nicht"),
    Rule("correlate", lambda n: n.kind == Kind.CORRELATE, "complement", "denkt nicht daran"),
    Rule("no member of the clause", lambda n: ~n.is_phrase | n.is_set_apart | n.is_standard, "none", "kommt (leider)"),
    Rule("clause", lambda n: n.is_verbal & ~n.first_conjunct.participle, "clause", "sagt, dass es regnet"),
    Rule(
        "phrase that sondern corrects",
        lambda n: n.parent.negated & n.lemma_is("sondern"),
        "denied",
        "liest nicht das Buch, sondern den Brief",
    ),
    Rule("amount that nicht denies", _is_a_denied_amount, "denied", "hat nicht viel Zeit; nimmt nicht mehr als zwei"),
    Rule("noun of a light verb", _is_part_of_the_verb, "verb_part", "steht nicht zur Verfügung"),
    Rule("predicative", lambda n: n.role_is(Rel.PRED), "predicative", "ist heute nicht krank"),
    Rule("presented subject", lambda n: n.is_subject & _is_presented(n), "new_subject", "trat gestern ein Fehler auf"),
    Rule("subject in the nominative", lambda n: n.is_subject & ~n.accusative, "subject", "liest das Kind heute"),
    Rule("dative", lambda n: n.role_is(Rel.IOBJ), "dative", "gibt dem Kind das Buch"),
    Rule("genitive as an object", lambda n: n.is_object & n.genitive, "complement", "bedarf nicht der Schriftform"),
    Rule(
        "indefinite object",
        lambda n: n.is_object & _is_indefinite(n) & (~n.parent.negated | n.has_kein),
        "new_object",
        "liest heute ein Buch",
    ),
    Rule("known object", lambda n: n.role_is(Rel.OBJ, Rel.SUBJ), "object", "liest das Buch nicht"),
    Rule("agent of a passive", lambda n: n.role_is(Rel.AGENT), "agent", "wird heute vom Amt geprüft"),
)


def _is_long_unseen(n: German) -> Mask:
    return n.lemma_is(words.DURATIONS) & n.parent.perfect


ADVERBS = Table[German](
    _ZONES,
    Rule("nicht as a node", lambda n: n.lemma_is("nicht"), "negation", "kommt nicht"),
    Rule("denied adverb", lambda n: n.negated | n.lemma_is(words.NEGATIVES), "denied", "kommt heute nie allein"),
    Rule(
        "adverb that nicht denies",
        lambda n: n.parent.negated & n.lemma_is(words.AFTER_NICHT, words.DURATIONS) & ~_is_long_unseen(n),
        "denied",
        "kommt nicht immer; but ist lange nicht gekommen",
    ),
    Rule("modal particle or focus", lambda n: n.lemma_is(words.PARTICLES), "particle", "kommt ja nicht"),
    Rule("connective", lambda n: n.lemma_is(words.CONNECTIVES), "connective", "kommt deshalb nicht"),
    Rule(
        "comment",
        lambda n: n.lemma_is(words.SENTENCE_ADVERBS) | n.parent.negated & n.lemma_is(words.BEFORE_NICHT),
        "comment",
        "kommt leider nicht",
    ),
    Rule(
        "focus word",
        lambda n: (
            n.lemma_is(words.FOCUS_PARTICLES, words.JUST_BEFORE_NICHT)
            & ~n.lemma_is(words.DEGREE_ADVERBS, words.MANNER_ADVERBS)
        ),
        "focus",
        "kommt auch",
    ),
    Rule(
        "adverb of time",
        lambda n: (
            n.lemma_is(words.TIME_ADVERBS)
            | n.lemma_is(words.TIME_COMPARATIVES) & (n.degree == Degree.CMP) & ~n.parent.negated
        ),
        "time",
        "kommt heute nicht",
    ),
    Rule(
        "respect",
        lambda n: n.lemma_is(words.CLASSIFYING_ADJECTIVES) & ~n.parent.negated,
        "none",
        "gehört politisch zu Bayern",
    ),
    Rule("adverb of frequency", lambda n: n.lemma_is(words.FREQUENCY_ADVERBS), "frequency", "kommt oft zu spät"),
    Rule("adverb of duration", lambda n: n.has(lambda span: span.lemma_is(words.SPANS)), "time", "drei Tage lang"),
    Rule("adverb of direction", lambda n: n.lemma_is(words.DIRECTION_ADVERBS), "direction", "geht nicht dorthin"),
    Rule(
        "place of a verb of position",
        lambda n: n.lemma_is(words.PLACE_ADVERBS) & n.parent.negated & _needs_a_place(n),
        "complement",
        "wohnt nicht hier",
    ),
    Rule("adverb of place", lambda n: n.lemma_is(words.PLACE_ADVERBS), "setting", "raucht hier nicht"),
    Rule("pronominal adverb", lambda n: n.lemma_is(words.PRONOMINAL_ADVERBS), "pro_form", "wartet nicht darauf"),
    Rule(
        "adverb of manner",
        lambda n: n.lemma_is(words.MANNER_ADVERBS, words.DEGREE_ADVERBS) | n.first_conjunct.is_a_quality,
        "manner",
        "liest nicht gern",
    ),
    Rule("unlisted adverb", otherwise, "none", "kommt allzeit"),
)


def _needs_a_place(n: German) -> Mask:
    verb = n.governor
    is_taken = verb.predicative.exists | verb.has(_is_part_of_the_verb) | verb.has(lambda other: other.coherent)
    is_news = (
        n.parent.negated | n.parent.subject.is_personal
    )  # else the place may be the scene: "In Bonn wohnt mein Bruder."
    return verb.lemma_is(words.POSITION_VERBS) & ~is_taken & is_news


def _marker_is(n: German, *markers: str | WordList) -> Mask:
    return n.first_conjunct.marker_is(*markers)


def _is_a(n: German, *classes: int) -> Mask:
    return among(n.first_conjunct.antecedent_or_self.noun_class, *classes)


def _says_the_hour(n: German) -> Mask:
    return (
        (n.format == Format.TIME)
        | n.lemma_is("Uhr")
        | n.lemma.only_if(n.pos_is(Pos.NUM)).test(lambda time: time.endswith("Uhr"))
    )


def _is_an_hour(n: German) -> Mask:
    noun = n.first_conjunct
    bare_number = noun.pos_is(Pos.NUM) & noun.marker_is("um", "gegen") & ~n.is_governed_by(n.governor)
    return _says_the_hour(noun) | bare_number | n.is_coordination & n.has(_says_the_hour)


def _names_a_time(n: German) -> Mask:
    noun = n.first_conjunct
    is_date = (noun.format == Format.DATE) | (noun.shape == Shape.YEAR) | noun.lemma_is(words.TIME_ADVERBS)
    return (is_date | _is_a(n, NounClass.TIME)) & (_marker_is(n, words.OF_TIME) | _has_no_preposition(n))


def _is_a_place(n: German) -> Mask:
    return _is_a(n, NounClass.PLACE) | (n.first_conjunct.name_type == NameType.GEO)


def _locates(n: German) -> Mask:
    two_way = (n.first_conjunct.governed == Governed.TWO_WAY) & n.first_conjunct.dative
    return two_way | _marker_is(n, words.OF_PLACE) & (
        _is_a_place(n) | _is_a(n, NounClass.PERSON) | n.is_personal | n.pos_is(Pos.PROPN)
    )


def _is_a_path(n: German) -> Mask:
    is_somewhere = (_is_a_place(n) | n.first_conjunct.pos_is(Pos.PROPN)) & ~_marker_is(n, "von")
    return _marker_is(n, words.OF_DIRECTION) & (is_somewhere | n.governor.lemma_is(words.MOTION_VERBS))


def _is_an_event_in_time(n: German) -> Mask:
    """ "nach dem Update", "vor der Installation"."""
    is_thing = _is_a_place(n) | _is_a(n, NounClass.PERSON) | ~n.first_conjunct.pos_is(Pos.NOUN)
    return _marker_is(n, words.ONLY_OF_TIME) | _marker_is(n, "vor", "nach", "ab") & ~is_thing


def _is_a_deadline(n: German) -> Mask:
    return n.parent.negated & _marker_is(n, words.OF_A_LIMIT) & ~n.first_conjunct.pos_is(Pos.ADV) & ~_is_a_place(n)


def _is_a_prepositional_object(n: German) -> Mask:
    is_a_way = (
        n.marker_is("über") & n.governor.object.exists & ~n.governor.lemma_is(words.SPEECH_VERBS) & _is_a_place(n)
    )
    return n.is_governed_by(n.governor) & ~(n.role_is(Rel.GOAL) & n.governor.object.exists) & ~is_a_way


PHRASES = Table[German](
    _ZONES,
    Rule("adjective's object", lambda n: n.governor.pos_is(Pos.ADJ), "setting", "ist für den Zweck nicht nötig"),
    Rule(
        "deadline that nicht denies",
        lambda n: _is_a_deadline(n) & ~n.is_governed_by(n.governor),
        "denied",
        "zahlt nicht vor Montag",
    ),
    Rule(
        "circumstance",
        lambda n: _is_a(n, NounClass.CIRCUMSTANCE) & ~n.is_governed_by(n.governor),
        "comment",
        "sagt auf Anfrage nichts",
    ),
    Rule(
        "step in a sequence",
        lambda n: (
            n.marker_is("als") & n.pos_is(Pos.ADJ) & (n.lemma_is(words.REFERRING_ADJECTIVES) | (n.degree == Degree.SUP))
        ),
        "connective",
        "speichert als Nächstes das Bild",
    ),
    Rule("clock time", lambda n: n.role_is(Rel.OBL) & _is_an_hour(n), "hour", "kommt am Montag um drei Uhr"),
    Rule("time", lambda n: n.role_is(Rel.OBL) & _names_a_time(n) & ~_is_waited_for(n), "time", "kommt am Montag nicht"),
    Rule("prepositional object", _is_a_prepositional_object, "complement", "sucht nicht nach Fehlern"),
    Rule(
        "way or topic",
        lambda n: _marker_is(n, "über") & ~n.governor.lemma_is(words.MOTION_VERBS),
        "attendant",
        "öffnet es über das Menü",
    ),
    Rule("goal", lambda n: n.role_is(Rel.GOAL) | _is_a_path(n), "direction", "fährt heute nicht nach Bonn"),
    Rule("event as a time", _is_an_event_in_time, "time", "startet nach dem Update nicht"),
    Rule("cause", lambda n: _marker_is(n, words.OF_CAUSE), "cause", "kommt wegen des Sturms nicht"),
    Rule(
        "manner",
        lambda n: _is_a(n, NounClass.MANNER) | n.lemma_is(words.MANNER_ADVERBS),
        "manner",
        "liest das Buch in Ruhe",
    ),
    Rule("place that the verb needs", lambda n: _locates(n) & _needs_a_place(n), "complement", "wohnt nicht in Bonn"),
    Rule("place of the event", _locates, "place", "liest heute im Garten"),
    Rule("occasion", lambda n: _marker_is(n, "bei"), "cause", "startet bei Kälte nicht"),
    Rule("other prepositional phrase", otherwise, "attendant", "fährt heute mit dem Rad nach Bonn"),
)


def _is_waited_for(n: German) -> Mask:
    """ "verschiebt es um eine Woche", "dauert drei Tage": the verb needs this time."""
    is_measure = _has_no_preposition(n) & n.governor.lemma_is(words.DURATION_VERBS)
    is_amount = _marker_is(n, "um") | _marker_is(n, "zu", "von", "nach") & n.quantifier.exists
    return is_measure | is_amount & n.is_governed_by(n.governor)


@rules.rule(
    "gestern is a time, im Garten a place",
    lambda n: n.parent.is_clause & n.unplaced & ~n.silent | n.is_coordination,
    lambda n: n.parent.is_clause,
)
def each_member_of_a_clause_has_a_zone(member: German) -> None:
    member.set(zone=ARGUMENTS.decide(member).as_codes(Zone))
    adverbial = member[(member.zone == Zone.NONE) & member.is_phrase & ~member.is_standard]
    adverb = adverbial[adverbial.is_modifier & ~adverbial.nominal]
    adverb.set(zone=ADVERBS.decide(adverb).as_codes(Zone))
    phrase = adverbial[adverbial.role_is(Rel.OBL, Rel.GOAL) | adverbial.is_modifier & adverbial.nominal]
    phrase.set(zone=PHRASES.decide(phrase).as_codes(Zone))


def _is_a_day(n: German) -> Mask:
    is_phrase = n.nominal & (n.marker_is("an") | ~n.has_marker) & ~n.quantifier.pos_is(Pos.NUM)
    return (n.zone == Zone.TIME) & (is_phrase | n.lemma_is(words.DAYS)) & ~n.is_coordination & ~n.wrapped


@rules.rule(
    "am Montag um drei Uhr",
    lambda n: n.zone == Zone.HOUR,
    lambda n: ~n.topic & n.parent.has(_is_a_day),
    amends="parent",
)
def an_hour_stays_with_its_day(hour: German) -> None:
    hour.set(parent=hour.parent.child(_is_a_day), slot=Slot.TAIL)
