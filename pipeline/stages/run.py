"""The eight stages, in order, over one language's rows of a batch."""

from collections.abc import Callable
from dataclasses import dataclass

from pipeline.forest.codes import Mask
from pipeline.forest.columns import Stage
from pipeline.forest.degraph import degraph
from pipeline.forms.graphs import Graphs
from pipeline.grammar.choosing import Chooser, Decider, Forced, Listener
from pipeline.grammar.language import Language, Morphology
from pipeline.grammar.tracing import Tracer
from pipeline.grammar.work import Work
from pipeline.stages.clean_up import clean_up
from pipeline.stages.conversion import convert
from pipeline.stages.flesh_out import flesh_out
from pipeline.stages.inflection import inflect
from pipeline.stages.movement import move
from pipeline.stages.ordering import order
from pipeline.stages.preprocess import preprocess
from pipeline.stages.punctuation import punctuate
from pipeline.text.conventions import Locale

STAGES: dict[str, Callable[[Work], None]] = {
    "Pre-processing": preprocess,
    "Flesh-out": flesh_out,
    "Conversion": convert,
    "Movement": move,
    "Ordering": order,
    "Clean-up": clean_up,
    "Punctuation": punctuate,
    "Inflection": inflect,
}
Watcher = Callable[[str, Work], None]


@dataclass(frozen=True)
class Hooks:
    """The ways to watch or steer a batch. Training, reports and reruns all go through the one path."""

    listener: Listener | None = None  # hears each choice
    watcher: Watcher | None = None  # sees the forest after each stage
    tracer: Tracer | None = None
    forced: Forced | None = None
    keeps_habits: bool = True  # see `grammar/rules.py`


NO_HOOKS = Hooks()


def run_stages(
    graphs: Graphs,
    rows: Mask,
    language: Language,
    locale: Locale,
    morphology: Morphology,
    decider: Decider,
    hooks: Hooks,
) -> Work:
    dtypes = {name: column.dtype for name, column in language.nodes.columns().items()}
    forest = degraph(graphs, rows, dtypes, language.slots)
    decisions = {decision.name: decision for decision in language.decisions}
    chooser = Chooser(forest.sentences, decisions, decider, hooks.listener, hooks.forced)
    work = Work(forest, language, morphology, chooser, locale, hooks.tracer, hooks.keeps_habits)
    for stage, (name, driver) in zip(Stage, STAGES.items()):
        if hooks.tracer:
            hooks.tracer.stage = stage
        driver(work)
        if hooks.watcher:
            hooks.watcher(name, work)
    return work
