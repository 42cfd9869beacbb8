"""Learning what the inputs hold: on the driver where that is cheap, else on the workers."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from workers.inputs import READ_ERRORS, Reader, Source, surveyed
from workers.output.manifest import Manifest, recorded_source
from workers.output.shards import Shard, shards_of, tasks_of
from workers.running.runner import Runner, RunnerError
from workers.storage import cause

DRIVER_BYTES = 32 << 20  # the driver reads through no more than this


def as_recorded(source: Source, earlier: Manifest | None) -> Source | None:
    """With the survey that the manifest has of it, if the file has not changed since."""
    if source.error or not earlier or source.name not in earlier["inputs"]:
        return None
    known = recorded_source(earlier, source.name, source.place)
    return known if known.stamp == source.stamp and not known.is_outdated else None


def survey(sources: list[Source], earlier: Manifest | None, runner: Runner) -> list[Source]:
    sources = [as_recorded(source, earlier) or source for source in sources]
    new = _unsurveyed(sources)
    scan = sum(source.size for source in new) <= DRIVER_BYTES
    with ThreadPoolExecutor(1 if all(source.place.is_local for source in new) else 16) as pool:
        list(pool.map(lambda source: surveyed(source, scan), new))
    done: dict[str, Source] = {}
    if unindexed := _unsurveyed(new):
        size = len(unindexed) // 200 + 1
        groups = (unindexed[at : at + size] for at in range(0, len(unindexed), size))
        for group, results in runner.map(_survey_all, groups):
            if isinstance(results, RunnerError):
                results = [replace(source, error=str(results)) for source in group]
            done |= {source.name: source for source in results or ()}
    return [done.get(source.name, source) for source in sources]


def unreadable(sources: list[Source], runner: Runner) -> dict[str, str]:
    """Reads the files through, since a sound footer can stand behind damaged rows. Returns the causes by name."""
    tasks = tasks_of(shard for source in sources for shard in shards_of(source))
    if sum(source.size for source in sources) <= DRIVER_BYTES:
        return _read_through([shard for task in tasks for shard in task])
    faults: dict[str, str] = {}
    for task, found in runner.map(_read_through, tasks):
        if isinstance(found, RunnerError):
            found = {shard.source.name: str(found) for shard in task}
        faults |= found or {}
    return faults


def _unsurveyed(sources: list[Source]) -> list[Source]:
    return [source for source in sources if not source.schema and not source.error]


def _survey_all(sources: list[Source]) -> list[Source]:
    return [surveyed(source) for source in sources]


def _read_through(shards: list[Shard]) -> dict[str, str]:
    reader, faults = Reader(), dict[str, str]()
    for shard in shards:
        try:
            reader.rows(shard.source, shard.first, shard.rows)
        except READ_ERRORS as error:
            faults.setdefault(shard.source.name, f"rows from {shard.first}: {cause(error)}")
    return faults
