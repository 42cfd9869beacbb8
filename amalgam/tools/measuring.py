"""Measuring speed: in one process by stage, and as a whole job by number of workers."""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import pyarrow as pa

from models_onnx.runtime.model import Model, Models
from pipeline.engine import Engine, Voice, batches
from pipeline.errors import AmalgamError
from pipeline.forest.codes import Array
from pipeline.stages.run import Hooks
from workers.job import run_job
from workers.options import Observer, Options
from workers.output.manifest import INCOMPLETE
from workers.running.worker import peak_megabytes
from workers.storage import Place


def time_by_stage(table: pa.Table, voices: Callable[[str], Voice]) -> dict[str, Any]:
    """One pass over the table on one core. Feature extraction and inference are part of their stages' times too."""
    stages, inside = defaultdict[str, float](float), defaultdict[str, float](float)
    mark = 0.0

    def lap(name: str, *_: object) -> None:
        nonlocal mark
        now = time.process_time()
        stages[name] += now - mark
        mark = now

    def timed(function: Callable[..., Array], name: str) -> Callable[..., Array]:
        def call(*arguments: Any) -> Array:
            start = time.process_time()
            result = function(*arguments)
            inside[name] += time.process_time() - start
            return result

        return call

    def timed_model(model: Model) -> Model:
        copy = replace(model, shortcut=model.shortcut and timed_model(model.shortcut))
        copy.predict = timed(model.predict, "inference")
        return copy

    def timed_models(models: Mapping[str, Model]) -> dict[str, Model]:
        return {name: timed_model(model) for name, model in models.items()}

    def timed_voice(voice: Voice) -> Voice:
        assert isinstance(voice.decider, Models)
        domains = [domain._replace(models=timed_models(domain.models)) for domain in voice.decider.domains]
        decider: Any = Models(timed_models(voice.decider.models), domains)
        decider.weigh = timed(decider.weigh, "deciding")
        return replace(voice, decider=decider)

    engine = Engine(cache(lambda lang: timed_voice(voices(lang))))
    words, mark = 0, time.process_time()
    for batch in batches(table):
        sentences = engine.realize_batch(batch, Hooks(watcher=lap))["sentence"]
        lap("Checking and spelling")
        words += sum(len(sentence.split()) for sentence in sentences.drop_null().to_pylist())
        mark = time.process_time()
    seconds = max(sum(stages.values()), 1e-9)
    parts = {"feature extraction": inside["deciding"] - inside["inference"], "ONNX inference": inside["inference"]}
    return {
        "sentences": len(table),
        "sentences_per_second": round(len(table) / seconds),
        "words_per_second": round(words / seconds),
        "microseconds_by_stage": {name: round(1e6 * spent / len(table), 1) for name, spent in stages.items()},
        "microseconds_within_stages": {name: round(1e6 * spent / len(table), 1) for name, spent in parts.items()},
        "peak_megabytes": peak_megabytes(),
    }


def _inside(location: str, name: str) -> str:
    """An object store's URL may end in options."""
    base, mark, settings = (location, "", "") if Place.of(location).is_local else location.partition("?")
    return f"{base.rstrip('/')}/{name}{mark}{settings}"


def time_jobs(options: Options, workers: Sequence[int], observer: Observer) -> list[dict[str, Any]]:
    """The whole job once for each number of workers, into scratch folders under `options.output`."""
    results = []
    for count in workers:
        scratch = _inside(options.output, f"amalgam-bench-{os.urandom(4).hex()}")
        try:
            manifest = run_job(replace(options, output=scratch, workers=count), observer)
        finally:
            if (place := Place.of(scratch)).listing():
                place.filesystem.delete_dir(place.path)
        if manifest["exit_status"] == INCOMPLETE:
            raise AmalgamError(f"the job did not complete: {manifest['problems']}")
        timing = manifest["timing"]
        results.append(
            {
                "workers": count,
                "sentences": manifest["rows"],
                "seconds": manifest["seconds"],
                "startup_seconds": round(manifest["seconds"] - timing["realizing_seconds"], 2),
                "sentences_per_second": round(manifest["rows"] / timing["realizing_seconds"]),
                "worker_peak_megabytes": timing["worker_peak_megabytes"],
            }
        )
    return results
