"""What the manifest records of each committed shard, and the totals over all of them."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from pipeline.forms.language_tags import language_code
from pipeline.forms.terminology import REPLACED

Receipt = dict[str, Any]
COLUMNS = ["lang", "error_code", "warnings", "confidence"]


def receipt_of(shard: pa.Table, size: int) -> Receipt:
    codes = {language_code(tag) for tag in shard["lang"].unique().drop_null().to_pylist()}
    kinds = pc.list_element(pc.split_pattern(pc.list_flatten(shard["warnings"]), ": ", max_splits=1), 0)
    return {
        "rows": len(shard),
        "bytes": size,
        "errors": _counts(shard["error_code"]),
        "warnings": _counts(kinds),
        "confidence_sum": round(pc.sum(shard["confidence"], min_count=0).as_py(), 4),
        # Also those that no grammar has yet: their rows are redone when one comes.
        "languages": sorted(code for code in codes if re.fullmatch("[a-z]{2,3}", code)),
    }


def joined(parts: Collection[Receipt], size: int) -> Receipt:
    """Of a shard that was written in pieces."""
    counts = {
        name: dict(sum((Counter(part[name]) for part in parts), Counter[str]())) for name in ("errors", "warnings")
    }
    return {
        "rows": sum(part["rows"] for part in parts),
        "bytes": size,
        **counts,
        "confidence_sum": round(sum(part["confidence_sum"] for part in parts), 4),
        "languages": sorted({code for part in parts for code in part["languages"]}),
    }


def is_whole(receipt: Receipt) -> bool:
    """The first release recorded only rows, bytes and errors."""
    return "languages" in receipt


def totals(receipts: Collection[Receipt]) -> dict[str, Any]:
    errors, warnings = Counter[str](), Counter[str]()
    for receipt in receipts:
        errors.update(receipt["errors"])
        warnings.update(receipt["warnings"])
    rows = sum(receipt["rows"] for receipt in receipts)
    sentences = rows - errors.total()
    confidence = sum(receipt["confidence_sum"] for receipt in receipts)
    return {
        "rows_committed": rows,
        "rows_failed": errors.total(),
        "errors": dict(errors.most_common()),
        "warnings": dict(warnings.most_common()),
        "replacements": warnings[REPLACED],
        "mean_confidence": round(confidence / sentences, 4) if sentences else None,
    }


def _counts(values: pa.ChunkedArray) -> dict[str, int]:
    return {one["values"]: one["counts"] for one in values.drop_null().value_counts().to_pylist()}
