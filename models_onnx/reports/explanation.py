"""One sentence, stage by stage."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from models_onnx.reports.inspection import leaves
from models_onnx.reports.pages import render
from models_onnx.reports.wording import node_in_words
from models_onnx.runtime.model import Models
from pipeline.engine import Engine, Voice, batches
from pipeline.forest.codes import Array, Case, Kind, Label, Mark, Rel, Slot
from pipeline.forest.forest import Forest
from pipeline.forms.graphs import language_code
from pipeline.forms.notation import to_penman
from pipeline.forms.schema import SCHEMA
from pipeline.grammar.choosing import Question
from pipeline.grammar.language import Work

_MARKS = dict(zip(range(len(Mark.names())), ("", ",", "–", ";", ":")))


@dataclass
class Choice:
    decision: str
    about: str
    answer: str
    probability: float
    runner_up: str  # empty where grammar left no other answer
    runner_up_probability: float
    leaf: int | None


@dataclass
class Branch:
    """A node as one stage left it. `x` and `depth` place it in a drawing."""

    word: str
    relation: str
    notes: str
    depth: int
    is_new: bool
    is_silent: bool
    children: list["Branch"] = field(default_factory=list)
    x: float = 0


@dataclass
class Step:
    name: str
    choices: list[Choice]
    branches: list[Branch]  # the root first
    width: float


@dataclass
class Explanation:
    key: object
    form: str
    result: dict
    steps: list[Step]

    def html(self) -> str:
        return render("explanation.html", explanation=self)


def _branch(f: Forest, node: int, depth: int, known: int) -> Branch:
    is_function = f.rel[node] == Rel.FUNCTION
    relation = (Kind.names()[f.kind[node]] if is_function else Rel.names()[f.rel[node]]).lower().replace("_", " ")
    relation += str(f.op[node]) * int(f.rel[node] == Rel.OP)
    notes = [
        f.strings.texts[f.marker[node]] * int(not f.label[node]),
        Label.names()[f.label[node]] * int(f.label[node] > 0),
        Case.names()[f.case[node]].lower() * int(f.case[node] > 0),
        f"= {node_in_words(f, f.referent[node])}" * int(f.referent[node] > 0),
        "extraposed" * int(f.origin[node] > 0),
        Slot.names()[f.slot[node]].lower() * int(f.slot[node] > 0 and not is_function),
    ]
    word = f.strings.texts[f.text[node] or f.lemma[node]]
    word = " ".join(filter(None, (_MARKS[f.mark_before[node]], word, _MARKS[f.mark_after[node]])))
    return Branch(
        word, relation, " ".join(filter(None, notes)), depth, 0 < known <= node, bool(f.silent[node] | f.fused[node])
    )


def _tree(f: Forest, known: int) -> tuple[list[Branch], float]:
    """The branches, each in a column of its own: in word order once there is one, else heads first."""
    branches: dict[int, Branch] = {}
    is_ordered = bool(f.end.any())
    children: list[list[int]] = [[] for _ in range(f.size)]
    for node in np.argsort(f.start, kind="stable").tolist():
        children[f.parent[node]] += [node] * (node > 0)
    stack = [(children[0][0], 0)]
    while stack:
        node, depth = stack.pop()
        branches[node] = _branch(f, node, depth, known)
        if depth:
            branches[int(f.parent[node])].children.append(branches[node])
        stack += [(child, depth + 1) for child in reversed(children[node])]
    width = 0.0
    for node in sorted(branches, key=lambda node: (f.at[node], not f.silent[node])) if is_ordered else branches:
        branch = branches[node]
        column = 14 + max(8.2 * len(branch.word), 6.2 * len(branch.relation), 6.2 * len(branch.notes))
        branch.x, width = width + column / 2, width + column
    return list(branches.values()), width


def explain(row: pa.Table, voices: Callable[[str], Voice]) -> Explanation:
    """Through the same engine as the batch job, so the sentence is the same."""
    steps: list[Step] = []
    heard: list[Choice] = []
    known = 0

    def listen(question: Question, probabilities: Array) -> None:
        f, answers = question.forest, question.decision.answers
        decider = voices(language_code(row["lang"][0].as_py())).decider
        model = decider.models.get(question.decision.name) if isinstance(decider, Models) else None
        leaf = leaves(model, question).tolist() if model and "tree" in model.about else None
        for at, weights in enumerate(probabilities):
            best, *others = (
                one for one in np.argsort(-weights, kind="stable").tolist() if question.applicable[at, one]
            )
            about = node_in_words(f, question.nodes[at])
            for role, word in (("other", "before"), ("site", "at")):
                about += f" {word} {node_in_words(f, question.others[role][at])}" if role in question.others else ""
            runner_up, its_weight = (answers[others[0]], float(weights[others[0]])) if others else ("", 0.0)
            heard.append(
                Choice(
                    question.decision.name,
                    about,
                    answers[best],
                    float(weights[best]),
                    runner_up,
                    its_weight,
                    leaf[at] if leaf and others else None,
                )
            )

    def watch(stage: str, work: Work) -> None:
        nonlocal known
        steps.append(Step(stage, heard[:], *_tree(work.forest, known)))
        known = work.forest.size
        heard.clear()

    result = Engine(voices).realize_batch(next(batches(row)), listen, watch).to_pylist()[0]
    form = row.select(SCHEMA.names).to_pylist()[0]
    return Explanation(form["id"], to_penman(form) if steps else "", result, steps)
