"""Reading `_manifest.json`, which nothing else then has to distrust."""

import json
from datetime import datetime, timedelta
from types import NoneType
from typing import Any

from pipeline.errors import AmalgamError
from workers.inputs import Source, schema_of
from workers.storage import NOT_UTF8, STORAGE_ERRORS, Place, is_utf8

FORMAT_VERSION = 1
MANIFEST = "_manifest.json"
SURVEY_FIELDS = ("size", "modified", "partition", "format", "rows", "entries")
DONE, INCOMPLETE, USAGE, TOO_MANY_ERRORS = 0, 1, 2, 3

Manifest = dict[str, Any]

# A shape is a type, a tuple of types, a list of one shape, or a dict of shapes in which `str` stands for every key.
# A key that ends in "?" is one that the first release did not write.
_NUMBER, _COUNTS = (int, float), {str: int}
_SHAPE = {
    "state": str,
    "exit_status": (int, NoneType),
    "started": str,
    "checked?": str,
    "seconds": _NUMBER,
    **dict.fromkeys(("rows", "rows_committed", "rows_failed", "rows_this_run", "rows_per_second"), int),
    "errors": _COUNTS,
    "warnings?": _COUNTS,
    "replacements?": int,
    "mean_confidence?": (*_NUMBER, NoneType),
    "problems": {str: str},
    "deleted?": {str: {"rows": int, "reason": str}},
    "approved?": {"used?": int, "unmatched?": int, "first_unmatched?": [str]},
    "identity": {"models": {str: str}, "grammars?": dict, "glossaries?": dict},
    "shards_planned": int,
    "inputs": {
        str: {
            **dict.fromkeys(("size", "modified", "rows", "schema"), int),
            "partition?": {str: (str, NoneType)},
            "format": str,
            "entries": [[int]],
        }
    },
    "input_schemas": [str],
    "shards": {
        str: {
            "rows": int,
            "bytes": int,
            "errors": _COUNTS,
            "warnings?": _COUNTS,
            "confidence_sum?": _NUMBER,
            "languages?": [str],
        }
    },
}


def read_manifest(folder: Place) -> Manifest | None:
    if not is_utf8(folder.path):
        raise AmalgamError(f"{folder}: {NOT_UTF8}")
    data = (folder / MANIFEST).read()
    if data is None:
        return None
    try:
        manifest = json.loads(data)
        if (version := manifest["amalgam_output_format"]) <= FORMAT_VERSION:
            _check(manifest, _SHAPE)
            last_run(manifest).timestamp()
            for about in manifest["inputs"].values():
                schema_of(manifest["input_schemas"][about["schema"]])
            return manifest
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError, *STORAGE_ERRORS):
        raise AmalgamError(
            f"{folder / MANIFEST} is damaged, or was not written by Amalgam; restore it, or realize into a new folder"
        ) from None
    raise AmalgamError(f"{folder} has output format {version}, and this release reads up to {FORMAT_VERSION}")


def last_run(manifest: Manifest) -> datetime:
    """When a job last wrote to the folder, or found nothing left to do in it."""
    if "checked" in manifest:
        return datetime.fromisoformat(manifest["checked"])
    return datetime.fromisoformat(manifest["started"]) + timedelta(seconds=manifest["seconds"])


def recorded_source(manifest: Manifest, name: str, place: Place) -> Source:
    """An input as it was when its shards were made."""
    about = manifest["inputs"][name]
    survey = {field: about[field] for field in SURVEY_FIELDS if field in about}
    return Source(place, schema=manifest["input_schemas"][about["schema"]], **survey)


def _check(value: Any, shape: Any) -> None:
    kind: Any = type(shape) if isinstance(shape, dict | list) else shape
    if not isinstance(value, kind):
        raise TypeError
    if isinstance(shape, list):
        for item in value:
            _check(item, shape[0])
    elif isinstance(shape, dict):
        for key, inner in shape.items():
            if key is str:
                _check(list(value.values()), [inner])
            elif not key.endswith("?") or key[:-1] in value:
                _check(value[key.removesuffix("?")], inner)
