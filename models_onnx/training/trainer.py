"""The whole of training: lexicon, analysis, examples, models, calibration."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from os import cpu_count

import numpy as np
import pyarrow as pa
from sklearn.linear_model import LogisticRegression

from models_onnx.evaluation.scoring import Scorer
from models_onnx.runtime.bundle import Bundle, bundle_for
from models_onnx.runtime.domains import Vocabulary
from models_onnx.runtime.model import Domain, Model, Models
from models_onnx.training import linked
from models_onnx.training.examples import Examples, collect
from models_onnx.training.fitting import Fitted, accuracy, fit
from models_onnx.training.material import Material
from models_onnx.treebank.analyzer import Progress, silent
from models_onnx.treebank.evidence import build_lexicon
from pipeline.engine import Voice
from pipeline.forest.codes import Array, Mask
from pipeline.forest.strings import stable_hash
from pipeline.forms.schema import distinct_texts
from pipeline.grammar.language import Lexicon
from pipeline.grammar.work import Work
from pipeline.lang import LANGUAGES
from pipeline.text import notes

HELD_OUT = 0.3
SCORED_SENTENCES = 8_000
MOVEMENT = {"multi-step": "extraposition", "one-step": "landing_site"}
UNCALIBRATED = {"bias": 1.0, "doubt": -1.0}


@dataclass
class Corpus:
    """Analysed sentences, split by document."""

    lang: str
    lexicon: Lexicon
    table: pa.Table

    def __post_init__(self) -> None:
        names = self.table["document"].combine_chunks().dictionary_encode()
        hashes = np.array([stable_hash(name) >> 8 for name in names.dictionary.to_pylist()], np.int64)
        self.documents: Array = hashes[names.indices.to_numpy()]
        self.held_out: Mask = (self.documents >> 16) % 1000 < 1000 * HELD_OUT
        if not 0.1 < self.held_out.mean() < 0.6:  # too few documents: blocks of sentences stand in for them
            self.documents = np.arange(len(self.table)) // max(1, len(self.table) // 200)
            self.held_out = self.documents // 5 % 10 < 10 * HELD_OUT

    def voice(self, models: dict[str, Model]) -> Voice:
        return Voice(LANGUAGES[self.lang].morphology(self.lexicon, {}), Models(models), lambda evidence: evidence[:, 0])


def train(
    material: Material,
    base: Bundle | None = None,
    strategy: str = "one-step",
    licence: str = "",
    progress: Progress = silent,
) -> Bundle:
    lang, inherited = material.lang, base.lexicon if base else None
    lexicon = build_lexicon(material.treebanks, lang, progress, inherited)
    analysis = material.linked(lexicon, lambda: base or bundle_for(lang, {}), progress)
    corpus = Corpus(lang, lexicon, analysis.table)
    models, tuned = fit_models(corpus, base, strategy, progress)
    progress("calibrating", 0, 1)
    weights, scores = _calibrate(corpus, tuned)
    progress("calibrating", 1, 1)
    about = {
        "extraposition_strategy": next((name for name, decision in MOVEMENT.items() if decision in models), strategy),
        "training": {
            "data": material.described(),
            "sentences": len(corpus.table),
            "skipped": dict(analysis.skipped),
            "licence": licence,
            "base": base and {"checksum": base.checksum, **base.manifest["training"]},
            "kept_from_base": [name for name in models if base and models[name] is base.models.get(name)],
        },
        "scores": scores,
        "confidence": weights or (base.manifest["confidence"] if base else UNCALIBRATED),
    }
    return Bundle.of(lang, lexicon, models, about, _domains(corpus, models, base))


def _domains(corpus: Corpus, models: dict[str, Model], base: Bundle | None) -> list[Domain]:
    """The base's replaced models stay, for sentences like the base's text."""
    lemmas, lemma = distinct_texts(corpus.table["nodes"].combine_chunks().flatten().field("lemma"))
    own = Domain(Vocabulary.of(np.fromiter(map(stable_hash, lemmas), np.uint64)[lemma]), {})
    if not base:
        return [own]
    replaced = {name: model for name, model in base.models.items() if models.get(name, model) is not model}
    # A bundle of format 1 has no vocabulary; the shipped one's general text stands in.
    earlier = base.domains or bundle_for(corpus.lang, {}).domains[:1]
    if not replaced or not earlier:
        return earlier or [own]
    return [own, Domain(earlier[0].vocabulary, replaced), *earlier[1:]]


def fit_models(
    corpus: Corpus, base: Bundle | None, strategy: str, progress: Progress
) -> tuple[dict[str, Model], dict[str, Model]]:
    """The models to ship, and their counterparts that have not seen the held-out documents."""
    progress("collecting examples", 0, 1)
    examples = collect(corpus.table, corpus.voice({}), strategy == "one-step")
    progress("collecting examples", 1, 1)
    unused = {decision for name, decision in MOVEMENT.items() if name != strategy}
    decisions = [one for one in LANGUAGES[corpus.lang].decisions if not one.rule and one.name not in unused]
    inherited = base.models if base else {}

    def settle(at: int) -> tuple[Model, Model] | None:
        decision = decisions[at]
        own, old = examples.pop(decision.name, None), inherited.get(decision.name)
        new = own and fit(decision, own, corpus.documents, corpus.held_out)
        if (
            own
            and new
            and not (old and _holds_its_own(old, new, own.rows(corpus.held_out[own.sentence]), decision.answers))
        ):
            return new.final, new.tuned
        return (old, old) if old else None

    settled = {}
    # Single trees grow side by side; an ensemble uses all cores by itself.
    for boosted, threads in ((False, cpu_count()), (True, 1)):
        group = [at for at, decision in enumerate(decisions) if decision.ensemble == boosted]
        with ThreadPoolExecutor(threads) as pool:
            for at, pair in zip(group, pool.map(settle, group)):
                settled[at] = pair
                progress("growing trees", len(settled), len(decisions))
    pairs = {decisions[at].name: pair for at, pair in sorted(settled.items()) if pair}
    return {name: pair[0] for name, pair in pairs.items()}, {name: pair[1] for name, pair in pairs.items()}


def _holds_its_own(old: Model, new: Fitted, held_out: Examples, answers: tuple[str, ...]) -> bool:
    """A new model must win by more than one example: a tie goes to the one that has seen more text."""
    if not len(held_out):
        return True
    return accuracy(new.tuned, held_out, answers) - accuracy(old, held_out, answers) <= 1.5 / len(held_out)


def _calibrate(corpus: Corpus, tuned: dict[str, Model]) -> tuple[dict[str, float], dict[str, object]]:
    """Confidence weights and scores, from held-out documents."""
    rows = np.sort(np.random.default_rng(0).permutation(np.flatnonzero(corpus.held_out))[:SCORED_SENTENCES])
    if not len(rows):
        return {}, {}
    table, evidence = corpus.table.take(rows), []

    def watch(stage: str, work: Work) -> None:
        if stage == "Inflection":
            evidence.append(notes.evidence(work))

    sentences = linked.run(table, corpus.voice(tuned), watcher=watch)["sentence"].to_pylist()
    scorer = Scorer(table["reference"].to_pylist())
    exact = scorer.exact(sentences)
    if min(sum(exact), len(exact) - sum(exact)) < 20:
        return {}, scorer.scores(sentences)
    fitted = LogisticRegression(max_iter=1000).fit(np.concatenate(evidence), exact)
    weights = zip(("bias", *notes.EVIDENCE), (*fitted.intercept_, *fitted.coef_[0]))
    return {name: round(float(weight), 3) for name, weight in weights}, scorer.scores(sentences)
