"""Clefts whose parts are all hung on "être"."""

from pipeline.forest.codes import Mask, Pos, Rel, among
from pipeline.grammar.rules import Rules
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_a_cleft(verb: French) -> Mask:
    found = verb.lemma_is("être")
    found[found] = verb[found].has(lambda n: (n.rel == Rel.SUBJ) & n.lemma_is("ce"))
    return found


def _stressed(cleft: French) -> French:
    return cleft.child(lambda n: (n.rel == Rel.PRED) & n.pos_is(Pos.NOUN, Pos.PROPN, Pos.PRON) & ~n.has_marker)


@rules.rule(
    "C'est vous qui décidez, with the relative clause on être",
    lambda n: (n.rel == Rel.RELCL) & n.parent.is_clause,
    lambda n: (
        _is_a_cleft(n.parent) & n.has(lambda n: n.referent.exists & n.referent.same_as(_stressed(n.parent.parent)))
    ),
)
def the_relative_of_a_cleft_hangs_on_what_it_stresses(clause: French) -> None:
    clause.move_under(_stressed(clause.parent))


@rules.rule(
    "C'est parce qu'il pleut que je reste, with the reason as advcl",
    lambda n: n.marker_is("parce que"),
    lambda n: _is_a_cleft(n.parent) & n.parent.has(lambda n: n.rel == Rel.COMP),
    lambda n: ~n.parent.has(lambda n: among(n.rel, Rel.PRED, Rel.OBL)),
)
def a_cleft_may_stress_a_reason(reason: French) -> None:
    reason.set(rel=Rel.PRED)


def _is_ce_with_a_relative(n: French) -> Mask:
    return (n.rel == Rel.SUBJ) & n.lemma_is("ce") & n.has(lambda clause: clause.rel == Rel.RELCL)


@rules.rule(
    "Ce qui m'énerve, c'est qu'il ment: with the clause as comp",
    lambda n: (n.rel == Rel.COMP) & n.parent.lemma_is("être"),
    lambda n: n.parent.has(_is_ce_with_a_relative) & ~n.parent.has(lambda n: among(n.rel, Rel.PRED, Rel.OBL)),
)
def the_clause_of_a_pseudo_cleft_is_its_predicative(clause: French) -> None:
    clause.set(rel=Rel.PRED)
