"""The language and the region in a tag such as `de-CH`, `fr_CA.UTF-8` or `de-Latn-AT`."""

import re
from functools import cache

_REGION = re.compile(r"[a-z]+(?:[-_][a-z]{4})?[-_]([a-z]{2}|[0-9]{3})(?![a-z0-9])")


def language_code(tag: str) -> str:
    return re.split("[-_]", tag.strip().lower())[0]


def region_code(tag: str) -> str:
    """Empty if the tag has none."""
    found = _REGION.match(tag.strip().lower())
    return found[1].upper() if found else ""


@cache
def cldr_regions(lang: str) -> frozenset[str]:
    from babel.localedata import locale_identifiers

    names = [name for name in locale_identifiers() if language_code(name) == lang]
    return frozenset(region for name in names if name == f"{lang}_{(region := region_code(name))}")
