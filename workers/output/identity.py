"""What a folder's shards were made with, and whether a shard is stale under something else."""

from collections.abc import Collection
from typing import Any

# By aspect, such as "release" or "models". A dict is by language, and concerns only the shards with rows of that
# language; any other value concerns all. A missing aspect equals None, so an option that is not used changes nothing.
Identity = dict[str, Any]

_ALL_TERMS = "terms"  # one digest of all glossaries, which is all that the first release recorded


def differences(old: Identity, new: Identity, languages: Collection[str] = ()) -> list[str]:
    """The aspects that make a shard with these languages stale."""
    if "glossaries" not in old:
        old = _upgraded(old, new)
    return [
        aspect
        for aspect in sorted((old.keys() | new.keys()) - {_ALL_TERMS})
        if _differs(old.get(aspect), new.get(aspect), languages)
    ]


def _differs(old: Any, new: Any, languages: Collection[str]) -> bool:
    if isinstance(old, dict) or isinstance(new, dict):
        return any((old or {}).get(lang) != (new or {}).get(lang) for lang in languages)
    return old != new


def _upgraded(old: Identity, new: Identity) -> Identity:
    """The first release knew its grammars by its number alone, and its glossaries only as a whole."""
    same_terms = old.get(_ALL_TERMS) == new[_ALL_TERMS]
    return old | {
        "grammars": {lang: new["grammars"].get(lang) for lang in old["models"]},
        "glossaries": new["glossaries"] if same_terms else dict.fromkeys(old["models"], "unknown"),
    }
