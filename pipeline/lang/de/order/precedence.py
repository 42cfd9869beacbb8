"""The pairs of German siblings whose order is not a matter of taste."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Precedence
from pipeline.lang.de.codes import Case, Slot
from pipeline.lang.de.nodes import German


def _is_weak(n: German) -> Mask:
    """An unstressed pronoun in the middle field."""
    pronoun = (n.is_personal | n.lemma_is("man")) & n.is_bare_pronoun & ~n.preposition.exists & (n.case != Case.NONE)
    return (n.slot == Slot.INNER) & (pronoun | among(n.kind, Kind.REFLEXIVE, Kind.EXPLETIVE))


def _is_weak_subject(n: German) -> Mask:
    return _is_weak(n) & ((n.case == Case.NOM) | n.is_subject_es)


def _is_weak_accusative(n: German) -> Mask:
    return _is_weak(n) & (n.accusative | (n.kind == Kind.EXPLETIVE) & ~n.is_subject_es)


def _is_stressed_and_no_subject(n: German) -> Mask:
    return ~_is_weak(n) & ~n.is_subject


def _is_conjunction(n: German) -> Mask:
    return n.kind == Kind.CONJUNCTION


def _is_adjective_like(n: German) -> Mask:
    return among(n.category, Pos.ADJ, Pos.NUM, Pos.VERB)


def _follows_its_head(n: German) -> Mask:
    return (n.slot == Slot.AFTER) & ~n.is_extraposed


def _is_name_after_a_noun(n: German) -> Mask:
    return n.role_is(Rel.APPOS) & n.parent.nominal


def _is_genitive_after_a_noun(n: German) -> Mask:
    return n.role_is(Rel.POSS) & ~n.has_own_preposition & n.parent.nominal


PRECEDENCE: tuple[Precedence[German], ...] = (
    Precedence("pronoun subject first", _is_weak_subject, lambda n: ~_is_weak_subject(n), "weil er sich heute freut"),
    Precedence(
        "accusative pronoun before dative pronoun",
        _is_weak_accusative,
        lambda n: _is_weak(n) & (n.dative | n.genitive),
        "Er gibt es ihr.",
    ),
    Precedence("pronoun before all but the subject", _is_weak, _is_stressed_and_no_subject, "Er gibt ihr das Buch."),
    Precedence(
        "subject before weder", lambda n: n.is_subject, _is_conjunction, "weil das Kind weder Briefe liest noch"
    ),
    Precedence(
        "weder before the rest", _is_conjunction, _is_stressed_and_no_subject, "Sie kann weder Briefe lesen noch"
    ),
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
        "what is set beside comes last",
        lambda n: _follows_its_head(n) & (n.rel != Rel.PARATAXIS),
        lambda n: n.rel == Rel.PARATAXIS,
        "Sie bleibt, weil es regnet; er geht.",
    ),
    Precedence(
        "complement before adverbial clause",
        lambda n: _follows_its_head(n) & (n.rel == Rel.COMP),
        lambda n: among(n.rel, Rel.PURPOSE, Rel.ADVCL),
        "überlegt, was er tun kann, um zu helfen",
    ),
)
