"""What a run keeps, deletes and does. Rows are deleted only when their input is known to be gone or replaced."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.errors import AmalgamError
from pipeline.output import carried, output_schema
from workers.inputs import Source, schema_of
from workers.inputs.finding import Found
from workers.output import folder, receipts
from workers.output.identity import Identity, differences
from workers.output.manifest import Manifest, recorded_source
from workers.output.receipts import Receipt
from workers.output.shards import Shard, shards_of
from workers.settings import Settings
from workers.storage import Place

GONE, CHANGED, DAMAGED = "it is no longer among the inputs", "it has changed", "a shard was damaged"
MISREAD = "an earlier release may have misread its values"


@dataclass
class Plan:
    sources: list[Source]  # the readable inputs, and those on hold
    schema: pa.Schema
    identity: Identity
    problems: dict[str, str]
    # Inputs that cannot be read but are not known to be gone. They stand in the plan as they were, and keep their rows.
    on_hold: set[str]
    shards: list[Shard]
    kept: dict[str, Receipt] = field(default_factory=dict)
    doomed: list[str] = field(default_factory=list)  # files of the output folder
    deleted: dict[str, dict[str, Any]] = field(default_factory=dict)  # the same by source: rows, and the reason
    deadlock: set[str] = field(default_factory=set)  # what has changed under rows that cannot be redone

    @property
    def left(self) -> list[Shard]:
        return [one for one in self.shards if one.name not in self.kept and one.source.name not in self.on_hold]


def make_plan(found: Found, settings: Settings, output: Place, earlier: Manifest | None) -> Plan:
    """Raises AmalgamError if there is nothing to work on, or the inputs do not fit into one table."""
    files = folder.data_files(output, earlier) if earlier else {}
    committed = _committed(earlier, files) if earlier else {}
    readable = {source.name: source for source in found.sources if not source.error}
    problems = found.problems
    doubts = found.doubts([name for name in committed if name not in readable])
    # A file that was cut to nothing is far more often an accident than a delivery.
    for name in committed.keys() & readable.keys():
        if readable[name].is_text and not readable[name].rows:
            doubts[name] = (name, "the file had rows and is now empty")
            del readable[name]
    if not readable and (not doubts or found.is_all_absent):
        raise AmalgamError("no usable input")

    rows_on_hold: dict[tuple[str, str], int] = {}
    for name, doubt in doubts.items():
        rows_on_hold[doubt] = rows_on_hold.get(doubt, 0) + sum(shard.rows for shard in committed[name])
    for (place, problem), rows in sorted(rows_on_hold.items()):
        problems[place] = f"{problem}; {rows:,} earlier rows are kept"

    sources = [*readable.values(), *(committed[name][0].source for name in doubts)]
    sources.sort(key=lambda source: source.name.split("/"))
    schema = _schema(sources, settings)
    shards = [shard for source in sources for shard in shards_of(source)]
    plan = Plan(sources, schema, settings.identity(schema), problems, set(doubts), shards)
    if earlier:
        _take_stock(plan, output, earlier, committed, files)
    return plan


def _committed(earlier: Manifest, files: dict[str, int]) -> dict[str, list[Shard]]:
    """The shards that are in the folder, by the name of their source."""
    planned = {name: shards_of(recorded_source(earlier, name, Place.named(name))) for name in earlier["inputs"]}
    present = {name: [shard for shard in shards if shard.name in files] for name, shards in planned.items()}
    return {name: shards for name, shards in present.items() if shards}


def _schema(sources: list[Source], settings: Settings) -> pa.Schema:
    # A file without rows has no say in the types, unless no file has any.
    speaking = [source for source in sources if source.rows] or sources[:1]
    first_with: dict[str, str] = {}
    for source in speaking:
        first_with.setdefault(source.schema, source.name)
    schema = output_schema({name: carried(schema_of(one)) for one, name in first_with.items()}, settings.result_schema)
    for column in schema:
        try:
            pq.write_table(pa.schema([column]).empty_table(), pa.BufferOutputStream())
        except pa.ArrowException:
            raise AmalgamError(f"column {column.name!r} has type {column.type}, which Parquet cannot store") from None
    return schema


def _take_stock(
    plan: Plan, output: Place, earlier: Manifest, committed: dict[str, list[Shard]], files: dict[str, int]
) -> None:
    """Sort the committed shards into those that are kept and those that are deleted."""
    stamps = {source.name: source.stamp for source in plan.sources}
    everywhere = differences(earlier["identity"], plan.identity)

    def judge(shard: Shard) -> tuple[Receipt | None, list[str], str]:
        """Its receipt if it is kept; else the aspects that make it stale, or another reason."""
        if shard.source.name not in stamps:
            return None, [], GONE
        if stamps[shard.source.name] != shard.source.stamp:
            return None, [], CHANGED
        if shard.source.is_outdated and shard.source.name not in plan.on_hold:
            return None, [], MISREAD
        if everywhere:
            return None, everywhere, ""
        receipt = earlier["shards"].get(shard.name)
        if not receipt or receipt["bytes"] != files[shard.name] or not receipts.is_whole(receipt):
            receipt = folder.read_receipt(output / shard.name, files[shard.name])
        if not receipt or receipt["rows"] != shard.rows:
            return None, [], DAMAGED
        stale = differences(earlier["identity"], plan.identity, receipt["languages"])
        return None if stale else receipt, stale, ""

    shards = [shard for some in committed.values() for shard in some]
    with ThreadPoolExecutor(16) as pool:
        verdicts = list((map if output.is_local else pool.map)(judge, shards))
    for shard, (receipt, stale, reason) in zip(shards, verdicts):
        if receipt:
            plan.kept[shard.name] = receipt
            continue
        if shard.source.name in plan.on_hold:
            plan.deadlock.update(stale)
        plan.doomed.append(shard.name)
        entry = {"rows": 0, "reason": reason or f"made with other {' and '.join(stale)}"}
        plan.deleted.setdefault(shard.source.name, entry)["rows"] += shard.rows
    if folder.EMPTY in files and (plan.shards or everywhere):
        plan.doomed.append(folder.EMPTY)
