"""The pairs of German siblings whose order is not a matter of taste."""

from collections.abc import Callable
from typing import cast

from pipeline.forest.codes import Degree, Mask, Pos, Rel, Shape, among
from pipeline.grammar.rules import Precedence
from pipeline.grammar.shared.comparison import STANDARD_LAST
from pipeline.grammar.word_data import WordList
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order import middle_field, plain


def _is_adjective_like(n: German) -> Mask:
    return among(n.category, Pos.ADJ, Pos.NUM, Pos.VERB)


def _is_attribute(n: German) -> Mask:
    return (n.slot == Slot.BEFORE) & n.is_modifier & n.parent.nominal & among(n.category, Pos.ADJ, Pos.VERB)


def _is_number(n: German) -> Mask:
    return n.role_is(Rel.QUANT) & among(n.category, Pos.NUM, Pos.DET)


def _refers(n: German) -> Mask:
    is_superlative = (n.degree == Degree.SUP) & n.lemma_is(words.REFERRING_SUPERLATIVES)
    return _is_attribute(n) & (n.lemma_is(words.REFERRING_ADJECTIVES) | is_superlative | (n.shape == Shape.ORDINAL))


def _describes(n: German) -> Mask:
    return _is_attribute(n) & ~_refers(n)


def _extends_an_attribute(n: German) -> Mask:
    situates = n.lemma_is(words.PLACE_ADVERBS, words.TIME_ADVERBS, words.PRONOMINAL_ADVERBS, words.CONNECTIVES)
    return situates | n.role_is(Rel.OBL, Rel.GOAL, Rel.AGENT, Rel.OBJ, Rel.IOBJ)


def _singles_out(n: German) -> Mask:
    return n.lemma_is(words.SITUATING_ADJECTIVES) | (n.degree == Degree.SUP)


def _is_an_amount(n: German) -> Mask:
    return n.role_is(Rel.OBL) & n.marker_is("von", "über", "in Höhe von") & middle_field.is_a_measure(n)


def _is_one_of(*classes: WordList) -> Callable[[German], Mask]:
    return lambda n: _is_attribute(n) & n.lemma_is(*classes) & (n.degree != Degree.SUP)


def _follows_its_head(n: German) -> Mask:
    return (n.slot == Slot.AFTER) & ~n.is_extraposed


def _is_adverbial_clause(n: German) -> Mask:
    return among(n.rel, Rel.PURPOSE, Rel.ADVCL)


def _comments_on_the_whole(n: German) -> Mask:
    return _is_adverbial_clause(n) & n.first_conjunct.marker_is(words.COMMENTING_MARKERS)


def _is_name_after_a_noun(n: German) -> Mask:
    return n.role_is(Rel.APPOS) & n.parent.nominal


def _is_genitive_after_a_noun(n: German) -> Mask:
    return n.role_is(Rel.POSS) & ~n.has_own_preposition & n.parent.nominal


PRECEDENCE: tuple[Precedence[German], ...] = (
    *middle_field.PRECEDENCE,
    *plain.PRECEDENCE,
    Precedence(
        "determiner before adjectives",
        lambda n: n.pos_is(Pos.DET) & n.role_is(Rel.QUANT) & n.determines,
        _is_adjective_like,
        "alle drei neuen Dateien",
    ),
    Precedence(
        "genitive name before adjectives",
        lambda n: n.role_is(Rel.POSS) & (n.slot == Slot.BEFORE),
        _is_adjective_like,
        "Annas neues Haus",
    ),
    Precedence(
        "measure before adjectives",
        lambda n: n.role_is(Rel.QUANT) & n.pos_is(Pos.NOUN),
        lambda n: n.is_modifier & _is_adjective_like(n),
        "ein Glas kaltes Wasser",
    ),
    Precedence(
        "adverb before attributes",
        lambda n: (n.slot == Slot.BEFORE) & n.pos_is(Pos.ADV) & n.lemma_is(words.FOCUS_PARTICLES),
        _is_adjective_like,
        "nur drei neue Dateien",
    ),
    Precedence(
        "so next to its word",
        lambda n: (n.slot == Slot.BEFORE) & ~n.parent.nominal & ~n.lemma_is("so", "zu", "sehr"),
        lambda n: n.is_modifier & n.lemma_is("so", "zu", "sehr"),
        "längst nicht so gut; viel zu groß",
    ),
    Precedence(
        "focus before degree",
        lambda n: (n.slot == Slot.BEFORE) & ~n.parent.nominal & n.lemma_is(words.RESTRICTING, "auch", "noch", "schon"),
        lambda n: n.is_modifier & n.lemma_is(words.DEGREE_ADVERBS),
        "nur ein wenig teurer",
    ),
    Precedence(
        "distance before its starting point",
        lambda n: (n.slot == Slot.BEFORE) & n.parent.lemma_is("entfernt") & ~n.has_marker,
        lambda n: n.marker_is("von"),
        "200 Meter vom Strand entfernt",
    ),
    Precedence("number before adjectives", _is_number, _describes, "drei neue Dateien"),
    Precedence(
        "reference before a number",
        lambda n: _refers(n) & n.parent.article.exists,
        lambda n: _is_number(n) & n.pos_is(Pos.NUM),
        "die nächsten zehn Minuten",
    ),
    Precedence(
        "years of age before other attributes",
        lambda n: _is_attribute(n) & n.lemma.only_if(n.pos_is(Pos.ADJ)).test(lambda word: word.endswith("-jährig")),
        lambda n: _describes(n) & n.is_alone,
        "der 54-jährige ehemalige Manager",
    ),
    Precedence(
        "halb next to its unit",
        lambda n: _is_attribute(n) & ~n.lemma_is("halb"),
        lambda n: _is_attribute(n) & n.lemma_is("halb") & n.parent.lemma_is(words.SPANS, words.UNITS),
        "eine knappe halbe Stunde",
    ),
    Precedence("reference before description", _refers, lambda n: _describes(n) & n.is_alone, "die erste neue Datei"),
    Precedence(
        "size before age and colour",
        _is_one_of(words.SITUATING_ADJECTIVES, words.SIZE_ADJECTIVES),
        _is_one_of(words.AGE_ADJECTIVES, words.COLOUR_ADJECTIVES),
        "ein großes altes Haus",
    ),
    Precedence(
        "extended attribute before a plain one",
        lambda n: _is_attribute(n) & n.has(_extends_an_attribute),
        lambda n: _describes(n) & (n.is_alone | n.is_coordination) & ~_singles_out(n),
        "alle zwischen den Parteien getroffenen mündlichen Vereinbarungen",
    ),
    Precedence(
        "participle before age and colour",
        lambda n: _is_attribute(n) & n.participle,
        _is_one_of(words.AGE_ADJECTIVES, words.COLOUR_ADJECTIVES),
        "die bestellten schwarzen Schuhe",
    ),
    Precedence(
        "kind next to its noun",
        lambda n: _is_attribute(n) & ~n.lemma_is(words.CLASSIFYING_ADJECTIVES) & (n.shape == Shape.LOWER),
        _is_one_of(words.CLASSIFYING_ADJECTIVES),
        "eine neue technische Anlage",
    ),
    Precedence(
        "name next to its noun",
        lambda n: _follows_its_head(n) & _is_name_after_a_noun(n),
        lambda n: ~n.role_is(Rel.APPOS, Rel.ASIDE),
        "die Datei README des Pakets",
    ),
    Precedence(
        "genitive before prepositional phrases",
        lambda n: _follows_its_head(n) & _is_genitive_after_a_noun(n),
        lambda n: ~n.role_is(Rel.APPOS, Rel.ASIDE) & ~_is_genitive_after_a_noun(n),
        "die Version des Pakets von 2020",
    ),
    Precedence(
        "a noun's amount before its other phrases",
        lambda n: _follows_its_head(n) & _is_an_amount(n),
        lambda n: n.role_is(Rel.OBL, Rel.GOAL) & n.parent.nominal & ~_is_an_amount(n),
        "eine Größe von 25 MB für Anhänge",
    ),
    Precedence(
        "a noun's own complement before its other phrases",
        lambda n: _follows_its_head(n) & n.is_governed_by(n.parent) & (n.words <= 2),
        lambda n: n.role_is(Rel.OBL, Rel.GOAL) & n.parent.nominal & ~n.is_governed_by(n.parent) & ~n.marker_is("von"),
        "der Mangel an Fachkräften in der Pflege",
    ),
    cast(Precedence[German], STANDARD_LAST),
    Precedence(
        "prepositional phrase before a relative clause",
        lambda n: _follows_its_head(n) & n.role_is(Rel.OBL, Rel.GOAL, Rel.POSS) & ~n.is_verbal,
        lambda n: n.role_is(Rel.RELCL, Rel.COMP) & n.is_verbal,
        "der Zug nach Bonn, der ausfällt",
    ),
    Precedence(
        "relative clause before other clauses",
        lambda n: n.is_extraposed & (n.slot == Slot.AFTER),
        lambda n: among(n.rel, Rel.PURPOSE, Rel.ADVCL, Rel.PARATAXIS),
        "hat den Brief gelesen, der fehlte, weil es regnete",
    ),
    Precedence(
        "what is set beside comes last",
        lambda n: _follows_its_head(n) & (n.rel != Rel.PARATAXIS),
        lambda n: n.rel == Rel.PARATAXIS,
        "Sie bleibt, weil es regnet; er geht.",
    ),
    Precedence(
        "time or purpose before a reason",
        lambda n: _follows_its_head(n) & _is_adverbial_clause(n) & ~_comments_on_the_whole(n),
        _comments_on_the_whole,
        "Warten Sie, solange es lädt, da sonst Daten fehlen.",
    ),
    Precedence(
        "complement before a comment on the whole",
        lambda n: _follows_its_head(n) & (n.rel == Rel.COMP),
        lambda n: (n.rel == Rel.RELCL) & n.governor.is_clause,
        "erlaubt mir, zu Hause zu arbeiten, was Zeit spart",
    ),
    Precedence(
        "complement before adverbial clause",
        lambda n: _follows_its_head(n) & (n.rel == Rel.COMP),
        lambda n: among(n.rel, Rel.PURPOSE, Rel.ADVCL),
        "überlegt, was er tun kann, um zu helfen",
    ),
)
