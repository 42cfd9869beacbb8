"""The eight stages, in order, over one language's rows of a batch."""

from collections.abc import Callable

from pipeline.forest.codes import Mask
from pipeline.forms.graphs import Graphs
from pipeline.grammar.choosing import Asker, Decider, Listener
from pipeline.grammar.language import Language, Morphology, Rule, Work
from pipeline.stages.clean_up import clean_up
from pipeline.stages.conversion import convert
from pipeline.stages.degraph import degraph
from pipeline.stages.flesh_out import flesh_out
from pipeline.stages.inflection import inflect
from pipeline.stages.movement import move
from pipeline.stages.ordering import order
from pipeline.stages.preprocess import preprocess
from pipeline.stages.punctuation import punctuate

STAGES: dict[str, Rule] = {
    "Pre-processing": preprocess,
    "Flesh-out": flesh_out,
    "Conversion": convert,
    "Movement": move,
    "Ordering": order,
    "Clean-up": clean_up,
    "Punctuation": punctuate,
    "Inflection": inflect,
}
Watcher = Callable[[str, Work], None]  # sees the forest after each stage


def run_stages(
    graphs: Graphs,
    rows: Mask,
    language: Language,
    morphology: Morphology,
    decider: Decider,
    listener: Listener | None = None,
    watcher: Watcher | None = None,
) -> Work:
    forest = degraph(graphs, rows)
    asker = Asker(forest, {decision.name: decision for decision in language.decisions}, decider, listener)
    work = Work(forest, language, morphology, asker)
    for name, stage in STAGES.items():
        stage(work)
        if watcher:
            watcher(name, work)
    return work
