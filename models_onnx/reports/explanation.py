"""One sentence, stage by stage."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from models_onnx.reports.inspection import leaves
from models_onnx.reports.pages import render
from models_onnx.reports.provenance import Provenance, provenance
from models_onnx.reports.wording import node_in_words
from models_onnx.runtime.model import Models
from pipeline.engine import Engine, Voice, batches
from pipeline.forest.codes import Kind, Label, Mark, Rel
from pipeline.forms.notation import to_penman
from pipeline.forms.schema import SCHEMA
from pipeline.grammar import choosing
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.tracing import Tracer
from pipeline.grammar.work import Work
from pipeline.stages.run import Hooks

_MARKS = dict(zip(range(len(Mark.names())), ("", ",", "–", ";", ":")))


@dataclass
class Choice:
    decision: str
    about: str
    rule: str  # that left these answers open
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
    words: list[Provenance]

    def html(self) -> str:
        return render("explanation.html", explanation=self)


def _code_name(n: Nodes, column: str, node: int) -> str:
    codes, code = n.columns()[column].codes, n.forest.buffers[column][node]
    return codes.names()[code] if codes and code else ""


def _branch(n: Nodes, node: int, depth: int, known: int) -> Branch:
    f = n.forest
    own = [_code_name(n, column, node) for column in n.columns() if column not in Nodes.columns()]
    is_function = f.rel[node] == Rel.FUNCTION
    relation = (Kind.names()[f.kind[node]] if is_function else Rel.names()[f.rel[node]]).lower().replace("_", " ")
    relation += str(f.op[node]) * int(f.rel[node] == Rel.OP)
    notes = [
        f.strings.texts[f.marker[node]] * int(not f.label[node]),
        Label.names()[f.label[node]] * int(f.label[node] > 0),
        *(name.lower() for name in own if name),
        f"= {node_in_words(f, f.referent[node])}" * int(f.referent[node] > 0),
        "extraposed" * int(f.origin[node] > 0),
        "" if is_function else _code_name(n, "slot", node).lower(),
    ]
    word = f.strings.texts[f.text[node] or f.lemma[node]]
    word = " ".join(filter(None, (_MARKS[f.mark_before[node]], word, _MARKS[f.mark_after[node]])))
    return Branch(
        word, relation, " ".join(filter(None, notes)), depth, 0 < known <= node, bool(f.silent[node] | f.fused[node])
    )


def _tree(n: Nodes, known: int) -> tuple[list[Branch], float]:
    """The branches, each in a column of its own: in word order once there is one, else heads first."""
    f = n.forest
    branches: dict[int, Branch] = {}
    is_ordered = bool(f.end.any())
    children: list[list[int]] = [[] for _ in range(f.size)]
    for node in np.argsort(f.start, kind="stable").tolist():
        children[f.parent[node]] += [node] * (node > 0)
    stack = [(children[0][0], 0)]
    while stack:
        node, depth = stack.pop()
        branches[node] = _branch(n, node, depth, known)
        if depth:
            branches[int(f.parent[node])].children.append(branches[node])
        stack += [(child, depth + 1) for child in reversed(children[node])]
    width = 0.0
    for node in sorted(branches, key=lambda node: (f.at[node], not f.silent[node])) if is_ordered else branches:
        branch = branches[node]
        column = 14 + max(8.2 * len(branch.word), 6.2 * len(branch.relation), 6.2 * len(branch.notes))
        branch.x, width = width + column / 2, width + column
    return list(branches.values()), width


def _choice(choice: choosing.Choice, at: int, leaf: int | None) -> Choice:
    question, weights = choice.question, choice.probabilities[at]
    f, answers = question.nodes.forest, question.decision.answers
    about = node_in_words(f, question.nodes.ids[at])
    for role, word in (("other", "before"), ("site", "at")):
        if role in question.others:
            about += f" {word} {node_in_words(f, question.others[role].ids[at])}"
    rule = "" if question.matched is None or question.matched[at] < 0 else question.rules[question.matched[at]].name
    best, other = choice.answers[at], choice.runners_up[at]
    runner_up = (answers[other], float(weights[other]), leaf) if other >= 0 else ("", 0.0, None)
    return Choice(question.decision.name, about, rule, answers[best], float(weights[best]), *runner_up)


def explain(row: pa.Table, voices: Callable[[str], Voice]) -> Explanation:
    """Through the same engine as the batch job, so the sentence is the same."""
    steps: list[Step] = []
    heard: list[Choice] = []
    words: list[Provenance] = []
    known, tracer = 0, Tracer()

    def listen(choice: choosing.Choice) -> None:
        question = choice.question
        decider = voices(question.nodes.language.code).decider
        model = decider.models.get(question.decision.name) if isinstance(decider, Models) else None
        leaf = leaves(model, question).tolist() if model and "tree" in model.about else None
        heard.extend(_choice(choice, at, leaf[at] if leaf else None) for at in range(len(question.nodes)))

    def watch(stage: str, work: Work) -> None:
        nonlocal known
        steps.append(Step(stage, heard[:], *_tree(work.nodes, known)))
        words[:] = provenance(work.nodes, tracer.firings)
        known = work.forest.size
        heard.clear()

    result = Engine(voices).realize_batch(next(batches(row)), Hooks(listen, watch, tracer)).to_pylist()[0]
    form = row.select(SCHEMA.names).to_pylist()[0]
    return Explanation(form["id"], to_penman(form) if steps else "", result, steps, words)
