"""House style: the user's TOML file, and the locale that it and a region make of a language."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from pipeline.errors import AmalgamError, unknown
from pipeline.forest.codes import Mask
from pipeline.forms.graphs import Graphs
from pipeline.forms.language_tags import cldr_regions, language_code, region_code
from pipeline.grammar.language import Language, Spelling
from pipeline.lang import LANGUAGES
from pipeline.text.conventions import QUOTES, Locale, Style, Value

MAX_BYTES = 1 << 20

Tables = Mapping[str, Style]  # of one language, by region; "" for the language's own table
HouseStyle = Mapping[str, Tables]  # by language


def read_style(path: Path | None) -> HouseStyle:
    if path is None:
        return {}
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise AmalgamError(f"a style file may have {MAX_BYTES >> 20} MB")
        return _house_style(tomllib.loads(data.decode("utf-8-sig")))
    except OSError as error:
        raise AmalgamError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise AmalgamError(f"{path}: not UTF-8; save it as that") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise AmalgamError(f"{path}: not TOML: {error}") from None
    except ValueError as error:
        raise AmalgamError(f"{path}: {error}") from None


def _house_style(document: Mapping[str, object]) -> HouseStyle:
    house: dict[str, dict[str, Style]] = {}
    for name, table in document.items():
        if not isinstance(table, dict):
            raise AmalgamError(f"{name[:40]!r} must stand under the name of a language or region, in square brackets")
        language, region = _named_by(name)
        tables = house.setdefault(language.code, {})
        if region in tables:
            raise AmalgamError(f"[{name}] repeats an earlier table")
        for key, value in table.items():
            if fault := _fault(language, key, value):
                raise AmalgamError(f"[{name}]: {fault}")
        tables[region] = table
    return house


def _named_by(name: str) -> tuple[Language, str]:
    code, region = language_code(name), region_code(name)
    if code not in LANGUAGES:
        raise AmalgamError(unknown("language", name, LANGUAGES))
    language = LANGUAGES[code]
    is_plain = name.lower() == code
    if not (is_plain or region in language.conventions.regions or region in cldr_regions(code)):
        raise AmalgamError(unknown("region", name, (f"{code}-{known}" for known in sorted(cldr_regions(code)))))
    return language, region


def _fault(language: Language, key: str, value: object) -> str | None:
    keys = language.conventions.all_keys
    if key not in keys:
        return unknown("key", key, keys)
    allowed = [one for one in keys[key] if one is not None]
    if any(type(one) is type(value) and one == value for one in allowed):
        return None
    if isinstance(allowed[0], bool):
        return f"{key} is true or false, without quotation marks"
    return unknown(f"value of {key}", str(value), map(str, allowed))


def locale_of(language: Language, region: str = "", tables: Tables | None = None) -> Locale:
    """Each wins over the last: the language's defaults, its table, the region's conventions, the region's table."""
    conventions, tables = language.conventions, tables or {}
    style: dict[str, Value] = {key: values[0] for key, values in conventions.all_keys.items()}
    for layer in (tables.get("", {}), conventions.regions.get(region, {}), tables.get(region, {})):
        if "quotes" in layer:
            style["inner_quotes"] = None
        style |= layer
    return Locale(language.code, region, style, conventions.spelling(_with_quotes(language.spelling, style), style))


def _with_quotes(spelling: Spelling, style: Style) -> Spelling:
    outer, inner = style["quotes"], style["inner_quotes"]
    if isinstance(outer, str) and outer != "".join(mark.strip() for mark in spelling.quotes):
        spelling = replace(spelling, quotes=(outer[0], outer[1]))
        inner = inner or QUOTES[outer]
    if isinstance(inner, str):
        spelling = replace(spelling, inner_quotes=(inner[0], inner[1]))
    return spelling


def by_region(graphs: Graphs, code: str, named: Collection[str]) -> Iterator[tuple[str, Mask]]:
    """A language's rows, in as few groups as can be: a region counts if it is `named`, or if a row has a `Format`."""
    rows = graphs.lang == code
    plain = rows.copy()
    for region in sorted(set(graphs.region[rows]) - {""}):
        own = rows & (graphs.region == region)
        if region not in named:
            own &= np.bincount(graphs.row[graphs.feature("Format") > 0], minlength=len(rows)) > 0
        if own.any() and (region in named or region in cldr_regions(code)):
            plain &= ~own
            yield region, own
    if plain.any():
        yield "", plain
