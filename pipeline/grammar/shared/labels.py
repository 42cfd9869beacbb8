"""What sort of phrase or clause each node heads, and the markers that the logical form gives."""

from pipeline.forest.codes import Label, Mask, Pos, Rel, Shape
from pipeline.grammar.decisions import LABEL
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rule, Rules, Table, otherwise

rules = Rules[Nodes]()


def _may_not_agree(n: Nodes) -> Mask:
    return n.pos_is(Pos.ADJ) & n.is_modifier & ((n.shape != Shape.LOWER) | ~n.governor.nominal)


def _is_main_clause(verb: Nodes) -> Mask:
    stands_alone = verb.role_is(Rel.ROOT, Rel.PARATAXIS, Rel.ASIDE, Rel.APPOS, Rel.DEP)
    spoken = verb.quoted | verb.is_conjunct & verb.parent.quoted | verb.imperative
    return (stands_alone | spoken) & ~verb.has_marker_word


LABELS = Table[Nodes](
    LABEL,
    Rule("coordination", lambda n: n.is_coordination, "COORD", "A und B"),
    Rule("noun phrase", lambda n: n.nominal, "NP", "die Datei"),
    Rule("name-like or adverbial adjective", _may_not_agree, "AP|ADVP", "die Berliner Mauer; ça sent bon"),
    Rule("attribute", lambda n: n.pos_is(Pos.ADJ, Pos.DET, Pos.NUM), "AP", "drei neue Dateien"),
    Rule("adverbial", lambda n: ~n.pos_is(Pos.VERB), "ADVP", "heute"),
    Rule("participle", lambda verb: verb.participle, "PARTCL", "die gelöschte Datei"),
    Rule("infinitive", lambda verb: ~verb.finite, "INFCL", "um sie zu löschen"),
    Rule("relative clause", lambda verb: verb.role_is(Rel.RELCL), "RELCL", "die Datei, die fehlt"),
    Rule("main clause", _is_main_clause, "MAINCL", "Die Datei fehlt."),
    Rule(
        "complement clause",
        lambda verb: verb.role_is(Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED, Rel.IOBJ, Rel.POSS),
        "COMPCL",
        "dass die Datei fehlt",
    ),
    Rule("adverbial clause", otherwise, "SUBCL", "weil die Datei fehlt"),
)


@rules.rule("die Datei is an NP", lambda n: n.is_phrase)
def every_phrase_has_a_label(phrase: Nodes) -> None:
    phrase.set(label=LABELS.decide(phrase).as_codes(Label))


def _passes_its_marker_on(n: Nodes) -> Mask:
    return n.is_coordination & n.marker.same_as(n.child(lambda n: n.is_conjunct).marker)


@rules.rule(
    "mit der Datei; weil sie fehlt", lambda n: n.has_marker_word, lambda n: ~n.silent & ~_passes_its_marker_on(n)
)
def a_marker_is_a_preposition_or_subordinator(n: Nodes) -> None:
    phrase, clause = n[~n.is_clause], n[n.is_clause & ~n.is_complement]
    phrase.add_preposition(phrase.marker)
    clause.add_introducer(clause.marker)
