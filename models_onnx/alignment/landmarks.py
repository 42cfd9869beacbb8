"""From matched words to the positions that the oracle answers from; see `treebank.gold`."""

from itertools import pairwise
from typing import Any

import numpy as np

from models_onnx.alignment.matching import Node
from models_onnx.alignment.reference import Reference
from pipeline.forest.codes import Kind, Mark, Rel, Slot, among
from pipeline.grammar.nodes import Nodes

_POSITION_OF = {
    Kind.PREPOSITION: "lead_at",
    Kind.SUBORDINATOR: "lead_at",
    Kind.INFINITIVE_MARKER: "lead_at",
    Kind.ARTICLE: "det_at",
    Kind.NEGATION: "neg_at",
    Kind.REFLEXIVE: "refl_at",
    Kind.EXPLETIVE: "expl_at",
    Kind.CORRELATE: "correlate_at",
}


class Landmarks:
    """For one batch. Each list has an item for every node of its forest."""

    def __init__(self, nodes: Nodes) -> None:
        n = nodes.of(np.arange(nodes.forest.size))
        self.source, self.link = n.source.tolist(), n.link.tolist()
        self.is_clause, self.is_fused = n.is_clause.tolist(), n.fused.tolist()
        self.article, self.wh, self.first_conjunct = (
            n.article.ids.tolist(),
            n.wh.ids.tolist(),
            n.first_conjunct.ids.tolist(),
        )
        self.head = n.governor.only_if(n.is_extraposed).otherwise(n.parent).ids.tolist()
        self.may_move = among(n.rel, Rel.RELCL, Rel.COMP).tolist()
        self.verb_leads = ((n.head_slot == Slot.HEAD) | (n.top_verb.slot == Slot.HEAD)).tolist()
        # What grammar, and no model, puts between the first position and the verb; or after the verb, but inside.
        self.opens = (n.stands_before(Slot.HEAD) & ~n.stands_before(Slot.SUBJECT) & (n.slot != Slot.BEFORE)).tolist()
        fixed = n.is_function_word | n.role_is(Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.PRED)
        unbounded = ~n.parent.may_end_in_verb & ~n.is_verbal & ~n.is_set_apart  # no verb closes the middle field
        self.is_inner = ((n.slot == Slot.INNER) & fixed | unbounded).tolist()

    def describe(self, nodes: list[Node], owners: list[Node | None], reference: Reference) -> dict[int, dict[str, Any]]:
        """By `source`. A landing site is a `source` too."""
        by_id = {node.id: node for node in nodes}
        at = {node.id: reference.positions[node.found[0]] for node in nodes if node.found}
        spoken = sorted((node for node in nodes if node.words or self.is_fused[node.id]), key=lambda node: node.at)
        for before, node in pairwise(spoken):
            if self.is_fused[node.id] and before.id in at:
                at[node.id] = at[before.id]
        at |= {
            node.id: at[first] for node in nodes if (first := self.first_conjunct[node.id]) != node.id and first in at
        }

        gold: dict[int, dict[str, Any]] = {self.source[node.id]: {} for node in nodes}
        for node in nodes:
            if node.id in at and node.kind in _POSITION_OF:
                gold[self.source[node.id]].setdefault(_POSITION_OF[node.kind], at[node.id])
            elif node.id in at and node.kind == Kind.PRONOUN and node.parent:
                gold[self.source[node.parent.id]]["mention_at"] = at[node.id]
        for node in nodes:
            if node.kind == Kind.CONTENT and node.id in at:
                own = gold[self.source[node.id]]
                own |= {"at": at[node.id], "top_at": at[node.id], "outer_at": own.get("lead_at")}
                own |= {"det_at": at.get(self.article[node.id]), "wh_at": at.get(self.wh[node.id])}
                own |= _edges(node, owners, reference)
                if self.is_clause[node.id]:
                    own |= self._of_a_clause(node, at, own["outer_at"])
                if self.may_move[node.id]:
                    own["site"] = self._landing_site(node, by_id, owners)
        return gold

    def _of_a_clause(self, clause: Node, at: dict[int, int], lead: int | None) -> dict[str, Any]:
        said = [child for child in clause.children if child.id in at]
        helpers = [child for child in said if self.link[child.id]]
        links = {"links": sum({1 << min(self.link[helper.id], 15) for helper in helpers})}
        if not self.verb_leads[clause.id]:
            return links | {"top_at": -1, "second_at": at[clause.id]}
        particles = [child for child in said if child.kind == Kind.PARTICLE]
        top, *later = sorted(at[verb.id] for verb in (clause, *helpers, *particles))
        front = min([top, *(at[child.id] for child in said if self.opens[child.id])])
        inner_end = 1 + max([top, *(at[child.id] for child in said if self.is_inner[child.id])])
        marks = {"front_at": front, "top_at": top, "second_at": later[0] if later else inner_end}
        return links | marks | {"late_at": at[clause.id], "outer_at": front if lead is None else lead}

    def _landing_site(self, clause: Node, by_id: dict[int, Node], owners: list[Node | None]) -> int | None:
        """The lowest ancestor under which the clause crosses no other phrase; None if that is its own head."""

        def ancestry(node: int) -> list[int]:
            line = [node]
            while self.head[line[-1]]:
                line.append(self.head[line[-1]])
            return line

        head, *above = ancestry(clause.id)[1:]
        noun = by_id[self.first_conjunct[head]]
        first = next((place for place, owner in enumerate(owners) if owner and clause.id in ancestry(owner.id)), 0)
        between = [ancestry(owner.id) for owner in owners[noun.found.stop : first] if owner]
        site = next(site for site in (head, *above) if all(site in line for line in between))
        return self.source[site] if noun.found and site != head else None


def _edges(node: Node, owners: list[Node | None], reference: Reference) -> dict[str, int]:
    """Where the node and its function words begin and end, with the marks there."""
    served = (child for child in node.children if child.kind not in (Kind.CONTENT, Kind.CONJUNCTION))
    places = [place for word in (node, *served) for place in word.found]
    if not places:
        return {}
    first, last = min(places), max(places)
    # A word that no node says is most likely an article or preposition of what follows.
    while first > 0 and not owners[first - 1] and reference.mark_before(first) == Mark.NONE:
        first -= 1
    conjunctions = (child.found for child in node.children if child.kind == Kind.CONJUNCTION and child.found)
    first = min([first, *(found[0] for found in conjunctions)])
    return {
        "opening": 8 * reference.positions[first] + reference.mark_before(first),
        "closing": 8 * reference.positions[last] + reference.mark_before(last + 1),
    }
