"""The zones of a clause's prepositional and other adverbial phrases."""

from pipeline.forest.codes import Definite, Degree, Format, Mask, NameType, Pos, Rel, Shape, among
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.grammar.word_data import WordList
from pipeline.lang.de import words
from pipeline.lang.de.codes import Governed, NounClass
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.arguments import ZONES, is_indefinite, is_part_of_the_verb


def needs_a_place(n: German) -> Mask:
    verb = n.governor
    is_taken = verb.predicative.exists | verb.has(is_part_of_the_verb) | verb.has(lambda other: other.coherent)
    is_put_there = verb.object.exists & ~verb.reflexive | verb.passive & ~is_indefinite(verb.subject.antecedent_or_self)
    # Else the place may be the scene: "In Bonn wohnt mein Bruder."
    is_news = n.parent.negated | n.parent.subject.is_personal | is_put_there | verb.lemma_is("bleiben")
    return verb.lemma_is(words.POSITION_VERBS) & ~is_taken & is_news


def _has_no_preposition(n: German) -> Mask:
    return ~n.first_conjunct.has_marker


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
    noun = n.first_conjunct
    may_be_a_giver = _marker_is(n, "von") & (noun.pos_is(Pos.PROPN) | is_indefinite(n.governor.object))
    is_somewhere = (_is_a_place(n) | noun.pos_is(Pos.PROPN)) & ~may_be_a_giver
    is_a_time = _marker_is(n, "nach") & noun.pos_is(Pos.NOUN) & ~noun.lemma_is(words.COMPASS_POINTS)
    is_a_purpose = _marker_is(n, "zu") & _is_a_purpose_or_means(n) & n.governor.has_role(Rel.GOAL)
    leads_somewhere = is_somewhere | n.governor.lemma_is(words.MOTION_VERBS)
    return _marker_is(n, words.OF_DIRECTION) & leads_somewhere & ~is_a_time & ~is_a_purpose


def _is_an_event_in_time(n: German) -> Mask:
    """ "nach dem Update", "vor der Installation"."""
    is_place = _is_a_place(n) & ~_marker_is(n, "nach")
    is_thing = is_place | _is_a(n, NounClass.PERSON) | ~n.first_conjunct.pos_is(Pos.NOUN)
    lasts_until = n.first_conjunct.lemma.only_if(_marker_is(n, "bis", "bis zu")).test(_names_an_action)
    return lasts_until | _marker_is(n, words.ONLY_OF_TIME) | _marker_is(n, "vor", "nach", "ab") & ~is_thing


def _is_a_deadline(n: German) -> Mask:
    is_a_limit = _marker_is(n, words.OF_A_LIMIT) & ~n.first_conjunct.pos_is(Pos.ADV) & ~_is_a_place(n)
    is_a_pause = (
        _marker_is(n, "bis", "bis zu")
        & n.governor.lemma_is(words.ACTIVITIES)
        & n.parent.modal.lemma_is("können", "dürfen")
    )
    return n.parent.negated & is_a_limit & ~is_a_pause & ~n.modifier.lemma_is("auch", "selbst", "sogar")


def _is_a_denied_generality(n: German) -> Mask:
    """But "kommt trotz aller Mühe nicht"."""
    is_general = n.quantifier.lemma_is("alle", "all", "jeder") & ~n.quantifier.negated & ~n.negated
    return n.parent.negated & is_general & ~_marker_is(n, words.OF_CAUSE)


def _is_time_that_is_spared(n: German) -> Mask:
    """But "darf sechs Wochen nicht fahren"."""
    clause = n.parent
    is_a_length = _has_no_preposition(n) & (n.quantifier.pos_is(Pos.NUM) | n.modifier.lemma_is("ganz", "halb"))
    spares = clause.is_unreal & clause.perfect | clause.modal.lemma_is("müssen", "wollen", "mögen")
    return clause.negated & is_a_length & _is_a(n, NounClass.TIME) & spares


def _is_a_prepositional_object(n: German) -> Mask:
    is_a_way = (
        n.marker_is("über") & n.governor.object.exists & ~n.governor.lemma_is(words.SPEECH_VERBS) & _is_a_place(n)
    )
    return n.is_governed_by(n.governor) & ~(n.role_is(Rel.GOAL) & n.governor.object.exists) & ~is_a_way


def _completes_a_new_object(n: German) -> Mask:
    noun = n.governor.object
    is_a_recipient = n.marker_is("für") & n.is_personal & n.is_alone  # "hat ein Kabel für mich"
    completes = n.is_governed_by(noun) & ~n.is_personal | is_a_recipient
    return completes & is_indefinite(noun) & ~is_part_of_the_verb(noun)


def _is_an_amount(n: German) -> Mask:
    return n.pos_is(Pos.NUM) | n.quantifier.pos_is(Pos.NUM)


def _starts_a_change(n: German) -> Mask:
    verb = n.governor.only_if(n.marker_is("von") & _is_an_amount(n))
    return verb.has(lambda end: end.marker_is("auf", "zu") & _is_an_amount(end))


def _is_waited_for(n: German) -> Mask:
    """ "verschiebt es um eine Woche", "dauert drei Tage": the verb needs this time."""
    is_measure = _has_no_preposition(n) & n.governor.lemma_is(words.DURATION_VERBS)
    is_amount = _marker_is(n, "um") | _marker_is(n, "zu", "von", "nach") & n.quantifier.exists
    return is_measure | is_amount & n.is_governed_by(n.governor)


def _says_when(n: German) -> Mask:
    is_adverbial = n.role_is(Rel.OBL) | n.marker_is("über") & ~n.is_governed_by(n.governor)
    return is_adverbial & _names_a_time(n) & ~_is_waited_for(n) & ~_starts_a_change(n)


def _is_a_circumstance(n: German) -> Mask:
    """But "ohne Angabe von Gründen" says how."""
    names_a_source = _marker_is(n, "nach") & n.first_conjunct.lemma_is(words.STANDARDS)
    says_how = _marker_is(n, "ohne", "durch") | _marker_is(n, "unter") & n.lemma_is("Angabe")
    is_a_goal = n.role_is(Rel.GOAL) & n.marker_is("in") & n.article.exists  # "hält es in den Rahmen"
    supposes = n.lemma_is("Stelle") & n.article.possessive & n.parent.is_unreal  # "an deiner Stelle"
    return _is_a(n, NounClass.CIRCUMSTANCE) & ~says_how & ~is_a_goal | names_a_source | supposes


def _says_what_is_usual(n: German) -> Mask:
    return _marker_is(n, "wie", "wie in", "wie an") & (_is_a(n, NounClass.TIME) | n.pos_is(Pos.ADJ, Pos.ADV))


def _is_manner_with_in(n: German) -> Mask:
    return n.role_is(Rel.OBL) & n.marker_is("in") & n.lemma_is(words.MANNER_AFTER_IN)


def _names_a_role(n: German) -> Mask:
    return n.role_is(Rel.OBL) & n.marker_is("als") & _is_a(n, NounClass.PERSON) & n.parent.negated


def _counts_times(n: German) -> Mask:
    """But "letztes Mal" says when."""
    return n.lemma_is("Mal") & (n.marker_is("zu") | (n.definite == Definite.IND) | n.quantifier.exists)


def _is_a_point_of_view(n: German) -> Mask:
    is_implied = _marker_is(n, "von") & _is_a_place(n) & n.governor.lemma_is(words.VIEWING_VERBS)
    return _marker_is(n, "von aus") | is_implied


def _names_an_action(lemma: str) -> bool:
    return (
        lemma.endswith(("ung", "ion", "keit", "heit", "zweck"))
        or lemma in words.ACTIONS
        or lemma.lower() in words.VERBS
    )


def _is_a_purpose_or_means(n: German) -> Mask:
    return n.first_conjunct.lemma.only_if(_marker_is(n, "zu", "durch")).test(_names_an_action)


def _is_where_an_effect_fails(n: German) -> Mask:
    verb = n.governor.only_if(n.parent.negated & n.role_is(Rel.OBL))
    return verb.lemma_is(words.EFFECT_VERBS) & ~verb.passive & _locates(n)


def _is_the_way_that_is_taken(n: German) -> Mask:
    is_a_way = _is_a(n, NounClass.PLACE) | n.lemma_is(words.ROUTES)
    return n.role_is(Rel.OBL) & _has_no_preposition(n) & n.pos_is(Pos.NOUN) & is_a_way


PHRASES = Table[German](
    ZONES,
    Rule("adjective's object", lambda n: n.governor.pos_is(Pos.ADJ), "setting", "ist für den Zweck nicht nötig"),
    Rule(
        "deadline that nicht denies",
        lambda n: _is_a_deadline(n) & ~n.is_governed_by(n.governor),
        "denied",
        "zahlt nicht vor Montag",
    ),
    Rule("generality that nicht denies", _is_a_denied_generality, "denied", "wirkt nicht bei allen Patienten"),
    Rule("time that is spared", _is_time_that_is_spared, "denied", "will nicht zwei Stunden warten"),
    Rule(
        "unreal condition",
        lambda n: _marker_is(n, "ohne") & n.parent.is_unreal & n.parent.perfect,
        "cause",
        "wäre ohne ihn gestorben",
    ),
    Rule(
        "circumstance",
        lambda n: _is_a_circumstance(n) & ~n.is_governed_by(n.governor),
        "comment",
        "sagt auf Anfrage nichts",
    ),
    Rule("what is usual", _says_what_is_usual, "comment", "wünscht sich wie in jedem Jahr wieder nichts"),
    Rule(
        "step in a sequence",
        lambda n: (
            n.marker_is("als") & n.pos_is(Pos.ADJ) & (n.lemma_is(words.REFERRING_ADJECTIVES) | (n.degree == Degree.SUP))
        ),
        "connective",
        "speichert als Nächstes das Bild",
    ),
    Rule("manner with in", _is_manner_with_in, "attendant", "erstattet es in voller Höhe"),
    Rule("count of times", _counts_times, "frequency", "senkt ihn im Herbst ein weiteres Mal"),
    Rule("clock time", lambda n: n.role_is(Rel.OBL) & _is_an_hour(n), "hour", "kommt am Montag um drei Uhr"),
    Rule("time", _says_when, "time", "kommt am Montag nicht"),
    Rule("start of a change", _starts_a_change, "complement", "steigt im Mai von 74 auf 81 Euro"),
    Rule("prepositional object", _is_a_prepositional_object, "complement", "sucht nicht nach Fehlern"),
    Rule(
        "stage of life",
        lambda n: n.marker_is("als") & n.role_is(Rel.OBL) & n.is_a_stage_of_life,
        "connective",
        "fuhr als Kind im Winter Schlitten",
    ),
    Rule("role of the subject", _names_a_role, "setting", "kann es als Gast nicht ändern"),
    Rule("complement of the object", _completes_a_new_object, "complement", "wünscht viel Freude mit dem Rad"),
    Rule(
        "way or topic",
        lambda n: _marker_is(n, "über") & ~n.governor.lemma_is(words.MOTION_VERBS),
        "attendant",
        "öffnet es über das Menü",
    ),
    Rule("manner with auf", lambda n: n.is_manner_with_auf, "attendant", "repariert es auf eigene Kosten"),
    Rule("point of view", _is_a_point_of_view, "setting", "ist vom Bahnhof aus zu Fuß erreichbar"),
    Rule("goal", lambda n: n.role_is(Rel.GOAL) | _is_a_path(n), "direction", "fährt heute nicht nach Bonn"),
    Rule(
        "shape of a movement",
        lambda n: n.marker_is("in") & n.lemma_is(words.COURSES),
        "direction",
        "dreht es langsam im Kreis",
    ),
    Rule("way that is taken", _is_the_way_that_is_taken, "direction", "fährt mit dem Rad den Hang hinunter"),
    Rule("event as a time", _is_an_event_in_time, "time", "startet nach dem Update nicht"),
    Rule("cause", lambda n: _marker_is(n, words.OF_CAUSE), "cause", "kommt wegen des Sturms nicht"),
    Rule(
        "manner",
        lambda n: _is_a(n, NounClass.MANNER) | n.lemma_is(words.MANNER_ADVERBS),
        "manner",
        "liest das Buch in Ruhe",
    ),
    Rule("place where an effect fails", _is_where_an_effect_fails, "setting", "stört im Büro nicht", habit=True),
    Rule("place that the verb needs", lambda n: _locates(n) & needs_a_place(n), "complement", "wohnt nicht in Bonn"),
    Rule("place of the event", _locates, "place", "liest heute im Garten"),
    Rule("action as purpose or means", _is_a_purpose_or_means, "cause", "gibt den Code zur Bestätigung erneut ein"),
    Rule("occasion", lambda n: _marker_is(n, "bei"), "cause", "startet bei Kälte nicht"),
    Rule("other prepositional phrase", otherwise, "attendant", "fährt heute mit dem Rad nach Bonn"),
)
