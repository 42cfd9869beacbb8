"""What the manifest says, kept up to date as shards are committed."""

import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from workers.inputs import Source
from workers.output.identity import Identity
from workers.output.manifest import SURVEY_FIELDS, Manifest
from workers.output.receipts import Receipt, totals
from workers.output.shards import Shard


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


@dataclass
class Ledger:
    identity: Identity
    sources: list[Source]
    shards: list[Shard]
    receipts: dict[str, Receipt]
    started: float
    problems: dict[str, str]
    ray: str
    deleted: dict[str, dict[str, Any]] = field(default_factory=dict)  # by source: how many rows, and the reason
    approved: dict[str, Any] = field(default_factory=dict)  # how many entries of `--approved` have a form
    realized: int = 0
    timing: dict[str, float] = field(default_factory=dict)

    def manifest(self, state: str, exit_status: int | None = None) -> Manifest:
        now = time.time()
        schemas = {schema: at for at, schema in enumerate(dict.fromkeys(source.schema for source in self.sources))}
        return {
            "state": state,
            "exit_status": exit_status,
            "started": timestamp(self.started),
            "checked": timestamp(now),
            "seconds": round(now - self.started, 2),
            "rows": sum(source.rows for source in self.sources),
            **totals(self.receipts.values()),
            "rows_this_run": self.realized,
            "rows_per_second": round(self.realized / max(now - self.started, 1e-3)),
            "ray": self.ray,
            "timing": {name: round(value, 2) for name, value in self.timing.items()},
            "problems": self.problems,
            "deleted": self.deleted,
            "approved": self.approved,
            "identity": self.identity,
            "shards_planned": len(self.shards),
            "inputs": {
                source.name: {name: getattr(source, name) for name in SURVEY_FIELDS}
                | {"schema": schemas[source.schema]}
                for source in self.sources
            },
            "input_schemas": list(schemas),
            "shards": self.receipts,
        }
