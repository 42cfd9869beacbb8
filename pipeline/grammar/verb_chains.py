"""A clause's verbs as one chain: "must have been read". Each verb says which form the next one takes."""

from typing import NamedTuple

import numpy as np

from pipeline.forest.codes import SUPPORT_LINK, Array, Form, Kind, Pos
from pipeline.forest.runs import closes_run, combined, place_in_run
from pipeline.grammar.nodes import AGREEMENT, Nodes
from pipeline.grammar.rules import Rules

_ROOM = 8  # ranks for each verb of a cluster: its own, and those of what stands just before it

rules = Rules[Nodes]()


class Auxiliary(NamedTuple):
    lemma: str
    link: int  # its place in the chain; see `codes`
    governs: int  # a Form

    def add_to(self, clause: Nodes) -> None:
        clause.add(Kind.AUXILIARY, self.lemma, pos=Pos.VERB, link=self.link, governs=self.governs)

    def add_over(self, modal: Nodes) -> None:
        """As the modal's own auxiliary: "has had to wait"."""
        modal.parent.add(Kind.AUXILIARY, self.lemma, pos=Pos.VERB, link=modal.link + 1, governs=self.governs)


def rank_outwards(verb: Nodes, just_before: bool = False) -> Array:
    """In a cluster that starts with the main verb: "gelesen worden sein"."""
    return 2 * verb.link + (0 if just_before else 1)


def rank_inwards(link: Array | int, place_before: Array | int = _ROOM - 1) -> Array | int:
    """In a cluster that ends with the main verb: "have been read". Places 0 to 6 come just before that link."""
    return _ROOM * (SUPPORT_LINK - link) + place_before


@rules.rule(
    "kann gelesen worden sein: kann is finite, sein an infinitive, worden and gelesen are participles",
    lambda n: n.is_clause | n.is_helper,
    amends="person number gender polite tense mood",
)
def each_verb_governs_the_next(verb: Nodes) -> None:
    clause = verb.parent.only_if(verb.is_helper).otherwise(verb)
    inner_first = np.argsort(combined(clause.ids, verb.link), kind="stable")
    verb, clause = verb[inner_first], clause[inner_first]
    next_outer = verb.of(np.roll(verb.ids, -1))
    verb.set(form=next_outer.governs)
    verb.copy(clause, *AGREEMENT)

    is_top = closes_run(clause.ids)
    top, main = verb[is_top], clause[is_top]
    main.set(top_verb=top, chain=place_in_run(clause.ids)[is_top])
    top.copy(main, "tense", "mood")
    top.set(form=Form.INFINITIVE)
    top[main.participle].set(form=Form.PRESENT_PARTICIPLE)
    top[main.participle & main.passive & ~main.has_helpers].set(form=Form.PAST_PARTICIPLE)
    top[main.finite].set(form=Form.FINITE)
