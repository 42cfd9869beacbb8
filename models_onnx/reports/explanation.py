"""One sentence: its closest choices, the rules behind its words, and its way through the stages."""

from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import SequenceMatcher

import numpy as np
import pyarrow as pa

from models_onnx.evaluation.scoring import fold
from models_onnx.reports.drawing import Tree, tree_of
from models_onnx.reports.inspection import leaves
from models_onnx.reports.naming import Names
from models_onnx.reports.pages import render
from models_onnx.reports.provenance import Provenance, provenance
from models_onnx.runtime.model import Models
from pipeline.engine import Engine, Voice, batches
from pipeline.forms.notation import to_penman
from pipeline.forms.schema import SCHEMA
from pipeline.grammar import choosing
from pipeline.grammar.tracing import Tracer
from pipeline.grammar.work import Work
from pipeline.review.alternatives import SPARE_TRIES, rerun
from pipeline.review.rivals import rivals_of
from pipeline.stages.run import Hooks

CLOSEST = 5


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
class Rival:
    """An answer that lost, and the sentence that it gives."""

    choice: Choice
    answer: str
    odds: float
    key: int
    code: int
    sentence: str = ""

    @property
    def chance(self) -> float:
        """Between it and the answer that won."""
        return self.odds / (1 + self.odds)


@dataclass
class Step:
    name: str
    choices: list[Choice]
    tree: Tree | None  # None if it is as the stage before left it


@dataclass
class Explanation:
    key: object
    reference: str | None
    form: str = ""
    result: dict = field(default_factory=dict)
    closest: list[Rival] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    words: list[Provenance] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        """Without the close decisions, of which `closest` says more."""
        return [one for one in self.result["warnings"] if not one.startswith("close decision")]

    def is_reference(self, sentence: str) -> bool:
        return self.reference is not None and fold(sentence) == fold(self.reference)

    def compared(self, other: str) -> list[tuple[str, bool]]:
        """Another sentence in runs of words, each with whether it differs from this one."""
        ours, theirs = self.result["sentence"].split(" "), other.split(" ")
        runs = SequenceMatcher(None, list(map(fold, ours)), list(map(fold, theirs)), autojunk=False).get_opcodes()
        return [(" ".join(theirs[begin:end]), kind != "equal") for kind, _, _, begin, end in runs if end > begin]

    def html(self) -> str:
        return render("explanation.html", explanation=self)


class _Recorder:
    def __init__(self, explanation: Explanation, names: Names, voices: Callable[[str], Voice]) -> None:
        self.explanation, self.names, self.voices = explanation, names, voices
        self.tracer = Tracer()
        self.rivals: list[Rival] = []
        self._heard: list[Choice] = []
        self._drawn: Tree | None = None

    def listen(self, choice: choosing.Choice) -> None:
        question = choice.question
        leaf = self._leaves(question)
        made = [self._choice(choice, at, leaf.get(at)) for at in range(len(question.nodes))]
        self._heard += made
        for at, answer, odds in zip(*rivals_of(choice)):
            self.rivals.append(Rival(made[at], question.decision.answers[answer], odds, question.keys[at], answer))

    def _leaves(self, question: choosing.Question) -> dict[int, int]:
        """For each row that a single tree answered, its leaf."""
        decider = self.voices(question.nodes.language.code).decider
        shares = decider.shares(question) if isinstance(decider, Models) else ()
        return {
            row: leaf
            for model, rows in shares
            if "tree" in model.about
            for row, leaf in zip(rows.tolist(), leaves(model, question.rows(rows)).tolist())
        }

    def _choice(self, choice: choosing.Choice, at: int, leaf: int | None) -> Choice:
        question, weights = choice.question, choice.probabilities[at]
        f, answers = question.nodes.forest, question.decision.answers
        about = self.names.of(f, question.nodes.ids[at])
        for role, word in (("other", "before"), ("site", "at")):
            if role in question.others:
                about += f" {word} {self.names.of(f, question.others[role].ids[at])}"
        rule = "" if question.matched is None or question.matched[at] < 0 else question.rules[question.matched[at]].name
        best, other = choice.answers[at], choice.runners_up[at]
        runner_up = (answers[other], float(weights[other]), leaf) if other >= 0 else ("", 0.0, None)
        return Choice(question.decision.name, about, rule, answers[best], float(weights[best]), *runner_up)

    def watch(self, stage: str, work: Work) -> None:
        tree = tree_of(work.nodes, self.names)
        has_changed = not self._drawn or tree.shape != self._drawn.shape
        if self._drawn:
            tree.mark_changes(self._drawn)
        self.explanation.steps.append(Step(stage, self._heard, tree if has_changed else None))
        self.explanation.words = provenance(work.nodes, self.tracer.firings, self.names)
        self._heard, self._drawn = [], tree


def _closest(engine: Engine, batch: pa.RecordBatch, sentence: str, rivals: list[Rival]) -> list[Rival]:
    """Those of the alternatives that keep to the grammar's habits."""
    tries = sorted(rivals, key=lambda rival: -rival.odds)[: CLOSEST + SPARE_TRIES]
    keys, answers = np.array([one.key for one in tries], np.uint64), np.array([one.code for one in tries], np.intp)
    found: dict[str, Rival] = {}
    for rival, said in zip(tries, rerun(engine, batch, choosing.Forced(np.zeros_like(answers), keys, answers))):
        if said and said != sentence:
            rival.sentence = said
            found.setdefault(said, rival)
    return list(found.values())[:CLOSEST]


def explain(row: pa.Table, voices: Callable[[str], Voice]) -> Explanation:
    """Through the same engine as the batch job, so the sentence is the same."""
    form = row.select(SCHEMA.names).to_pylist()[0]
    reference = row["reference"][0].as_py() if "reference" in row.schema.names else None
    found = Explanation(form["id"], reference if reference and isinstance(reference, str) else None)
    engine, batch, recorder = Engine(voices), next(batches(row)), _Recorder(found, Names(form["nodes"]), voices)
    found.result = engine.realize_batch(batch, Hooks(recorder.listen, recorder.watch, recorder.tracer)).to_pylist()[0]
    if found.steps:
        found.form = to_penman(form)
    if found.result["sentence"]:
        found.closest = _closest(engine, batch, found.result["sentence"], recorder.rivals)
    return found
