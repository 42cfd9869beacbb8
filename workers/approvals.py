"""Matching approved sentences with a job's forms, before the output is touched."""

from dataclasses import replace
from typing import Any

from pipeline.review.matching import matches
from pipeline.review.reviewing import Review
from workers.inputs import READ_ERRORS, Reader, Source
from workers.inputs.trees import as_forms
from workers.output.shards import Shard, shards_of, tasks_of
from workers.running.runner import InProcess, Runner, RunnerError
from workers.settings import Settings
from workers.survey import DRIVER_BYTES

UNMATCHED_NAMED = 20


def match_approved(sources: list[Source], settings: Settings, runner: Runner) -> dict[str, Any]:
    """The counts for the manifest. Raises if a sentence has lost a literal or tag of its form."""
    approved = settings.review.approved
    if not approved:
        return {}
    sources = [source for source in sources if not source.error]
    if sum(source.size for source in sources) <= DRIVER_BYTES:
        runner = InProcess()
    tasks = tasks_of(shard for source in sources for shard in shards_of(source) if approved.sentences)
    keys, lighter = frozenset(approved.sentences), replace(settings, review=Review())
    protected: dict[str, list[str]] = {}
    for _, found in runner.map(_search, ((keys, lighter, shards) for shards in tasks)):
        if isinstance(found, RunnerError):
            raise found
        protected |= found or {}
    approved.check(protected)
    unmatched = [origin for key, origin in approved.origins.items() if key not in protected]
    return {"used": len(protected), "unmatched": len(unmatched), "first_unmatched": unmatched[:UNMATCHED_NAMED]}


def _search(task: tuple[frozenset[str], Settings, list[Shard]]) -> dict[str, list[str]]:
    """The literals and tags of each form that has one of the keys."""
    keys, settings, shards = task
    reader, voices, found = Reader(), settings.voices(), dict[str, list[str]]()
    for shard in shards:
        try:
            rows = reader.rows(shard.source, shard.first, shard.rows)
        except READ_ERRORS:  # realizing the shard will say why
            continue
        forms = as_forms(rows, shard.source, shard.first, voices, settings.lang)
        found |= {match.key: match.protected for match in matches(forms, keys)}
    return found
