"""The decider that knows: it answers from the treebank's words, to which each node is linked."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa

from models_onnx.treebank.gold import NUMBERS
from pipeline.forest.codes import Array, Kind, Mark, Pos
from pipeline.forms.schema import distinct_texts
from pipeline.grammar.choosing import Question
from pipeline.grammar.nodes import Nodes

UNKNOWN = -1
_FAR = 1 << 20
# The sides that are nearest to one that grammar does not allow here.
_INSTEAD = {
    "outer": ("early", "before", "inner"),
    "early": ("before", "inner"),
    "before": ("inner", "outer"),
    "inner": ("late", "after"),
    "late": ("inner",),
    "after": ("inner",),
}
_OWN_POSITION = {
    Kind.NEGATION: "neg_at",
    Kind.REFLEXIVE: "refl_at",
    Kind.EXPLETIVE: "expl_at",
    Kind.CORRELATE: "correlate_at",
}


# The decisions that are read off positions. The answer to any other is noted on a node.
POSITIONAL = frozenset(
    "extraposition landing_site fronting side order aggregation punctuation_before punctuation_after".split()
)


def noted_on(question: Question) -> Nodes:
    """What a relative pronoun was is noted on its clause; nothing is noted of any other mention."""
    n = question.nodes
    about_pronoun = n.is_relative & question.decision.name.startswith("relative")
    clause = n.only_if(about_pronoun).nearest(lambda n: n.is_clause & n.finite)
    return clause.otherwise(n.only_if(~n.referent.exists))


class Oracle:
    """For one batch, whose `gold` column lies parallel to its nodes."""

    def __init__(self, gold: pa.ChunkedArray | pa.Array, one_step: bool = False) -> None:
        lists = gold.combine_chunks() if isinstance(gold, pa.ChunkedArray) else gold
        nodes = lists.flatten()
        self._one_step = one_step
        # Row 0 is for "no node", as in `Forest.source`.
        self._numbers = {name: np.append(UNKNOWN, nodes.field(name).fill_null(UNKNOWN)) for name in NUMBERS}
        self._first = np.append(
            0, np.repeat(lists.offsets.to_numpy()[:-1] - lists.offsets[0].as_py(), lists.value_lengths())
        )
        answers = nodes.field("answers").cast(pa.list_(pa.struct([("key", pa.string()), ("value", pa.string())])))
        self._owner = answers.value_parent_indices().to_numpy() + 1
        self._names, self._name = distinct_texts(answers.flatten().field("key"))
        self._values, self._value = distinct_texts(answers.flatten().field("value"))

    def knows(self, decision: str) -> bool:
        return decision != "landing_site" or self._one_step

    def weigh(self, question: Question) -> Array:
        answers = self.answer(question)
        weights = np.zeros(question.applicable.shape, np.float32)
        known = np.flatnonzero(answers >= 0)
        weights[known, answers[known]] = 1
        return weights

    def answer(self, question: Question) -> Array:
        """The index of the right answer for each node, or UNKNOWN."""
        structural: dict[str, Callable[[Question], Array]] = {
            "extraposition": self._rises,
            "landing_site": self._lands,
            "fronting": self._fronted,
            "side": self._side,
            "order": self._precedes,
            "aggregation": self._dropped,
            "punctuation_before": self._mark_before,
            "punctuation_after": self._mark_after,
        }
        name = question.decision.name
        return (structural[name] if name in POSITIONAL else self._noted)(question).astype(np.intp)

    def _of(self, name: str, nodes: Nodes) -> Array:
        return self._numbers[name][nodes.source]

    def _noted(self, question: Question) -> Array:
        decision = question.decision
        codes = np.array(
            [decision.answers.index(v) if v in decision.answers else UNKNOWN for v in self._values], np.intp
        )
        noted = np.full(len(self._first), UNKNOWN)
        if decision.name in self._names:
            rows = self._name == self._names.index(decision.name)
            noted[self._owner[rows]] = codes[self._value[rows]]
        return noted[noted_on(question).source]

    def position(self, n: Nodes) -> Array:
        at, kind = self._of("at", n), n.kind
        for own, name in _OWN_POSITION.items():
            at = np.where(kind == own, self._of(name, n), at)
        return np.where(n.referent.exists, self._of("mention_at", n.parent), at)

    def site(self, clause: Nodes) -> Array:
        """The `source` of the node where each clause lands; 0 if it stays."""
        site = self._of("site", clause)
        return np.where(site >= 0, site + self._first[clause.source] + 1, 0)

    def _rises(self, question: Question) -> Array:
        site = self.site(question.nodes)
        return (site > 0) & (site != question.others["site"].source)

    def _lands(self, question: Question) -> Array:
        return self.site(question.nodes) == question.others["site"].source

    def _fronted(self, question: Question) -> Array:
        at, clause = self.position(question.nodes), question.nodes.parent
        fronted = (at < self._of("front_at", clause)) & (at > self._of("lead_at", clause))
        return np.where(at < 0, UNKNOWN, fronted)

    def _side(self, question: Question) -> Array:
        nodes, sides = question.nodes, question.decision.answers
        at = self.position(nodes)
        landmarks = {
            "outer": "outer_at",
            "early": "det_at",
            "before": "top_at",
            "inner": "second_at",
            "late": "late_at",
        }
        precedes = [at < self._of(name, nodes.parent) for name in landmarks.values()]
        real = np.select(precedes, [sides.index(side) for side in landmarks], sides.index("after"))
        answer = real.copy()
        for side, others in _INSTEAD.items():
            barred = (real == sides.index(side)) & ~question.applicable[:, sides.index(side)]
            for other in reversed(others):
                answer[barred & question.applicable[:, sides.index(other)]] = sides.index(other)
        return np.where(at < 0, UNKNOWN, answer)

    def _precedes(self, question: Question) -> Array:
        one, other = self.position(question.nodes), self.position(question.others["other"])
        return np.where((one < 0) | (other < 0), UNKNOWN, one < other)

    def _dropped(self, question: Question) -> Array:
        word, conjunct = question.nodes, question.nodes.parent
        says_verb = np.maximum(self._of("links", conjunct), 0) >> np.minimum(word.link, 15) & 1
        says_word = np.where(word.is_relative, self._of("wh_at", conjunct), self._of("lead_at", conjunct))
        return np.where(word.pos_is(Pos.VERB), says_verb == 0, says_word < 0)

    def _edge(self, phrase: Nodes, name: str, combine: np.ufunc, neutral: int) -> Array:
        f = phrase.forest
        own = self._numbers[name][f.source]
        counts = (f.kind == Kind.CONTENT) & (own >= 0)
        return f.subtree(np.where(counts, own, neutral), combine)[phrase.ids] % 8

    def _mark_before(self, question: Question) -> Array:
        return self._edge(question.nodes, "opening", np.minimum, _FAR) == Mark.COMMA

    def _mark_after(self, question: Question) -> Array:
        mark = self._edge(question.nodes, "closing", np.maximum, 0)
        return np.where(mark <= Mark.DASH, mark, Mark.NONE)
