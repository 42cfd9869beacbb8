"""French commas that are not a matter of taste. A phrase that no rule holds for is left to a model."""

from pipeline.forest.codes import Mask, Rel, among
from pipeline.grammar.rules import Rule, Table
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

_ARGUMENTS = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.POSS, Rel.QUANT, Rel.PRED, Rel.COMP, Rel.AGENT)


def _is_among_the_verbs(n: French) -> Mask:
    return among(n.slot, Slot.INNER, Slot.LATE) & n.precedes_head


COMMAS = Table[French](
    ("free", "always", "never"),
    Rule("conjunct", lambda n: n.is_conjunct, "free", "Il lit[,] et elle écrit."),
    Rule("fronted clause", lambda n: (n.slot == Slot.FRONT) & n.is_verbal, "always", "Quand il pleut, je reste."),
    Rule(
        "between subject and verb",
        lambda n: (n.slot == Slot.BEFORE) & n.parent.finite & n.parent.is_clause,
        "always",
        "Paul, lui aussi, part.",
    ),
    Rule("clause among the verbs", lambda n: _is_among_the_verbs(n) & n.is_verbal, "always", "a, pressé, fini"),
    Rule("phrase among the verbs", _is_among_the_verbs, "never", "a dans un premier temps été évoquée"),
    Rule("argument", lambda n: n.role_is(*_ARGUMENTS), "never", "Il lit le livre."),
    Rule("clitic or question word", lambda n: n.clitic | (n.slot == Slot.WH), "never", "Où y va-t-il ?"),
)
