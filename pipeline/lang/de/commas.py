"""German commas, by the official rules. A phrase that no rule holds for is left to a model."""

from pipeline.forest.codes import Kind, Mask, Rel
from pipeline.grammar.rules import Rule, Table
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

_ARGUMENTS = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.POSS, Rel.QUANT, Rel.PRED, Rel.GOAL, Rel.AGENT)


def _contrasts(n: German) -> Mask:
    return n.has(lambda word: (word.kind == Kind.CONJUNCTION) & word.lemma_is(words.COMMA_CONJUNCTIONS))


def _is_infinitive(n: German) -> Mask:
    return n.is_infinitival & ~n.role_is(Rel.APPOS)


def _is_announced(n: German) -> Mask:
    on_noun = n.governor.nominal & n.is_complement
    return n.has_marker | on_noun | n.parent.expletive.exists & (n.slot != Slot.INNER)


COMMAS = Table[German](
    ("free", "always", "never"),
    Rule("contrast", _contrasts, "always", "klein, aber fein"),
    Rule("other conjunct", lambda n: n.is_conjunct, "free", "Sie liest[,] und er schreibt."),
    Rule("argument", lambda n: n.role_is(*_ARGUMENTS) & ~n.is_verbal, "never", "Sie liest das Buch."),
    Rule("first position", lambda n: (n.slot == Slot.FRONT) & ~n.is_verbal, "never", "Nach dem Essen liest sie."),
    Rule("other phrase", lambda n: ~n.is_verbal, "free", "Sie liest[,] vor allem abends."),
    Rule("infinitive in the verb cluster", lambda n: n.is_coherent, "never", "weil es zu regnen scheint"),
    Rule(
        "infinitive on a quantity",
        lambda n: _is_infinitive(n) & n.is_complement & n.governor.lemma_is(words.QUANTITY_PRONOUNS),
        "never",
        "nichts zu tun",
    ),
    Rule(
        "clause", lambda n: n.is_sentential & ~(n.quoted & n.role_is(Rel.APPOS)), "always", "Sie liest, weil es regnet."
    ),
    Rule("announced infinitive", lambda n: _is_infinitive(n) & _is_announced(n), "always", "der Plan, zu gehen"),
    Rule(
        "extended infinitive",
        lambda n: _is_infinitive(n) & n.is_extended_complement,
        "always",
        "Sie hat vor, das Bild zu bearbeiten.",
    ),
)
