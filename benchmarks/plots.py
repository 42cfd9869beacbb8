"""Draws docs/performance.svg from the figures of the last `make bench`."""

import json

import matplotlib.pyplot as plt
import numpy as np

from benchmarks.conftest import FIGURES

figures = json.loads(FIGURES.read_text())
plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "", "axes.spines.top": False, "axes.spines.right": False}
figure, (stages, sizes, workers) = plt.subplots(1, 3, figsize=(12, 3.6), layout="constrained", width_ratios=(3, 3, 2))

for offset, lang, name in ((-0.28, "en", "English"), (0, "de", "German"), (0.28, "fr", "French")):
    times = figures[f"stages[{lang}]"]["microseconds_by_stage"]
    stages.barh(np.arange(len(times)) + offset, times.values(), 0.28, label=name)
stages.set(yticks=range(len(times)), yticklabels=times, xlabel="µs a sentence", title="Time by stage")
stages.invert_yaxis()
stages.legend(frameon=False)

batches = {int(name[11:-1]): one["sentences/s"] for name, one in figures.items() if name.startswith("batch_size")}
sizes.loglog(batches.keys(), batches.values(), "o-")
sizes.set(xlabel="rows in one call", ylabel="sentences a second", title="Batch size (French)")

runs = {"in process": "the_same_million_in_process", "1 worker": "job[1000000-1]", "2 workers": "job[1000000-2]"}
workers.bar_label(workers.bar(runs.keys(), [figures[name]["sentences/s"] for name in runs.values()]))
workers.set(ylabel="sentences a second", title="1 million French rows")
figure.savefig("docs/performance.svg", metadata={"Date": None, "Creator": None})
