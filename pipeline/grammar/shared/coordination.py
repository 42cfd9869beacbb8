"""From a conjunction with conjuncts under it to a row of conjuncts with conjunctions between them."""

import numpy as np

from pipeline.forest.codes import Kind, Mask, Rel
from pipeline.forest.runs import closes_run, combined, opens_run
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


def _is_plain_object(n: Nodes) -> Mask:
    return (n.rel == Rel.OBJ) & n.is_object


def _has_only_an_object(verb: Nodes) -> Mask:
    return (verb.count(lambda n: n.is_phrase & ~n.is_subject) == 1) & ~verb.negated


def _repeats_its_neighbours_object(pronoun: Nodes) -> Mask:
    noun, later = pronoun.referent, pronoun.parent
    earlier = noun.parent
    adjacent = (earlier.op > 0) & (later.op == earlier.op + 1) & earlier.parent.same_as(later.parent)
    alike = _is_plain_object(noun) & ~noun.is_personal & pronoun.inflects_like(noun)
    adjacent &= ~earlier.wrapped
    return adjacent & alike & later.subject.is_gap & _has_only_an_object(earlier) & _has_only_an_object(later)


@rules.rule(
    "lit et affiche le fichier",
    lambda n: (n.kind == Kind.PRONOUN) & _is_plain_object(n),
    _repeats_its_neighbours_object,
    amends="kind silent parent governor",
)
def neighbouring_verbs_say_their_common_object_once(pronoun: Nodes) -> None:
    pronoun = pronoun.first_for_each(pronoun.referent)
    pronoun.leave_unsaid()
    after_its_verb = pronoun[pronoun.parent.verb_precedes_objects]
    after_its_verb.referent.move_under(after_its_verb.parent)


@rules.rule("A, B und C; weder A noch B", lambda n: n.is_conjunct & ~n.silent, amends="silent")
def a_conjunction_is_said_at_its_conjuncts(conjunct: Nodes) -> None:
    conjunct = conjunct[np.argsort(combined(conjunct.parent.ids, conjunct.op), kind="stable")]
    whole, pairs = conjunct.parent, conjunct.language.paired_conjunctions
    is_first, is_last = opens_run(whole.ids), closes_run(whole.ids)

    def half(lemma: str, first: int, paired: int) -> str:
        return pairs[lemma, "first" if first else "later"] if paired else lemma

    paired = whole.lemma_is(pairs.rows)
    repeated = whole.lemma_is(whole.language.repeated_conjunctions)
    said = ~whole.lemma_is(",") & (is_last | paired & is_first | repeated & ~is_first)
    words = whole.lemma.changed(half, is_first, paired)
    conjunct[said].add(Kind.CONJUNCTION, words[said], source=whole.source[said])
    whole.silence()
