"""An output folder's rows, with the keys and tags of their forms, as a review file."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from amalgam.tools.conversion import replacing
from pipeline.errors import AmalgamError, unknown
from pipeline.forest.codes import Index
from pipeline.forms.casting import python_values
from pipeline.forms.language_tags import language_code
from pipeline.forms.rows import RENAMED
from pipeline.forms.schema import OUTPUT_COLUMNS
from pipeline.forms.values import id_text
from pipeline.lang import LANGUAGES
from pipeline.review import json_rows, spreadsheets, xliff
from pipeline.review.approved import format_of
from pipeline.review.entries import Outgoing, fingerprint
from pipeline.review.matching import matches
from workers.inputs import READ_ERRORS, Reader, Source
from workers.inputs.trees import as_forms
from workers.output.folder import data_files
from workers.output.identity import Identity, differences
from workers.output.manifest import Manifest, recorded_source
from workers.output.shards import Shard, shards_of
from workers.settings import Settings
from workers.storage import Place, cause

# A reviewer reads from the left. The pass-through columns come between the two.
_FIRST = ("id", "lang", "source", "sentence", "approved", "confidence", "warnings", "alternatives", "error")
_LAST = ("key", "fingerprint")
# The job's columns if its identity has these aspects; else the user's own.
_ON_REQUEST = {"alternatives": "--alternatives", "approved": "approved sentences"}


@dataclass
class Selection:
    worst: Fraction | int | None = None  # a share, or a number of rows
    lang: str | None = None
    source: str | None = None  # the column with the source text
    source_lang: str = "und"


class Export:
    def __init__(self, folder: Place, manifest: Manifest, selection: Selection, settings: Settings) -> None:
        self._folder, self._selection, self._settings = folder, selection, settings
        files = data_files(folder, manifest)
        sources = [recorded_source(manifest, name, Place.of(name)) for name in manifest["inputs"]]
        self._shards = [shard for source in sources for shard in shards_of(source) if shard.name in files]
        _refuse_changed(list({shard.source.name: shard.source for shard in self._shards}.values()))
        if any(source.format == "conllu" for source in sources):
            _refuse_other_words(manifest["identity"], settings.identity(pa.schema([])))
        self._passed = self._pass_through(manifest["identity"])
        self._places, self.languages = self._choose()

    def __len__(self) -> int:
        return len(self._places)

    def write(self, path: Path) -> None:
        kind, rows = format_of(path), self._rows()
        with replacing(path) as draft, open(draft, "w", encoding="utf-8", newline="") as file:
            if kind == "xliff":
                target = self.languages[0] if len(self.languages) == 1 else "mul"
                xliff.write(file, self._selection.source_lang if self._selection.source else target, target, rows)
            elif kind == "csv":
                spreadsheets.write(file, self._columns(), rows)
            else:
                json_rows.write(file, rows)

    def _pass_through(self, identity: Identity) -> dict[str, str]:
        """Each column's name in the folder and in the file."""
        names = self._read(self._shards[0]).schema.names if self._shards else []
        own = [name for name, aspect in _ON_REQUEST.items() if identity.get(aspect) is not None]
        names = [name for name in names if name not in ("id", "lang", *OUTPUT_COLUMNS, *own)]
        if (source := self._selection.source) and self._shards and source not in names:
            fault = unknown("column", source, names) if names else "the input has no pass-through column"
            raise AmalgamError(f"--source: {fault}")
        passed = {source: "source"} if source else {}
        for name in names:
            shown = name
            while shown in (*_FIRST, *_LAST) or (shown != name and shown in names):
                shown = RENAMED + shown
            passed.setdefault(name, shown)
        return passed

    def _columns(self) -> list[str]:
        first = [name for name in _FIRST if name != "source" or self._selection.source]
        return [*first, *(name for name in self._passed.values() if name != "source"), *_LAST]

    def _read(self, shard: Shard, columns: list[str] | None = None) -> pa.Table:
        try:
            with (self._folder / shard.name).open() as file:
                return pq.ParquetFile(file).read(columns)
        except READ_ERRORS as error:
            raise AmalgamError(f"{self._folder / shard.name}: {cause(error)}; run the job again") from None

    def _choose(self) -> tuple[Index, list[str]]:
        """The rows to write, in their order and counted through the shards; and their languages."""
        confidence, tag, tags = [np.zeros(0, np.float32)], [np.zeros(0, np.int32)], dict[str, int]()
        for shard in self._shards:
            table = self._read(shard, ["lang", "confidence"])
            encoded = table["lang"].combine_chunks().fill_null("").dictionary_encode()
            spelled = (one.strip().replace("_", "-") for one in encoded.dictionary.to_pylist())
            tag.append(np.array([tags.setdefault(one, len(tags)) for one in spelled], np.int32)[encoded.indices])
            confidence.append(table["confidence"].to_numpy())
        language, names = np.concatenate(tag), list(tags)
        is_wanted = np.array([self._selection.lang in (None, language_code(name)) for name in names], bool)
        places = np.flatnonzero(is_wanted[language])
        if (worst := self._selection.worst) is not None:
            count = math.ceil(worst * len(places)) if isinstance(worst, Fraction) else worst
            places = places[np.argsort(np.concatenate(confidence)[places], kind="stable")[:count]]
        return places, _languages([names[at] for at in np.unique(language[places])])

    def _rows(self) -> Iterator[Outgoing]:
        """Only `--worst` holds its rows in memory, to put the most doubtful first."""
        if self._selection.worst is None:
            yield from self._in_folder_order(self._places)
        else:
            rows = list(self._in_folder_order(np.sort(self._places)))
            yield from (rows[at] for at in np.argsort(np.argsort(self._places)))

    def _in_folder_order(self, places: Index) -> Iterator[Outgoing]:
        reader, voices, first, columns = Reader(), self._settings.voices(), 0, self._columns()
        for shard in self._shards:
            begin, end = np.searchsorted(places, [first, first + shard.rows])
            rows, first = places[begin:end] - first, first + shard.rows
            if not len(rows):
                continue
            try:
                forms = reader.rows(shard.source, shard.first, shard.rows)
            except READ_ERRORS as error:
                raise AmalgamError(f"{shard.source.name}: {cause(error)}") from None
            _refuse_changed([shard.source])
            forms = as_forms(forms, shard.source, shard.first, voices, self._settings.lang)
            known, table = {form.row: form for form in matches(forms)}, self._read(shard).take(rows)
            values = {self._passed.get(name, name): python_values(table[name]) for name in table.schema.names}
            for row, cells in zip(rows.tolist(), zip(*values.values())):
                key, tags = (known[row].key, known[row].tags) if row in known else (None, [])
                yield Outgoing(_cells(dict(zip(values, cells)), key, columns), tags)


def _cells(row: dict[str, Any], key: str | None, columns: list[str]) -> dict[str, Any]:
    own = {
        "source": id_text(row.get("source")),
        "approved": row.get("approved") or False,
        "confidence": round(row["confidence"], 3),
        "alternatives": row.get("alternatives") or [],
        "key": key,
        "fingerprint": fingerprint(row["sentence"] or ""),
    }
    return {name: own[name] if name in own else row[name] for name in columns}


def _languages(tags: list[str]) -> list[str]:
    """Of the rows that can have a sentence: their one tag, or else their languages."""
    tags = [tag for tag in tags if language_code(tag) in LANGUAGES]
    return tags if len(tags) == 1 else sorted(set(map(language_code, tags)))


def _refuse_other_words(then: Identity, now: Identity) -> None:
    """The form of a tree depends on the lexicon."""
    if {"models", "glossaries"}.intersection(differences(then, now, LANGUAGES)):
        raise AmalgamError("the job read trees, so their keys need the same --models and --terms that it had")


def _refuse_changed(sources: list[Source]) -> None:
    if changed := [source.name for source in sources if not source.is_unchanged()]:
        others = f" (and {len(changed) - 1:,} more inputs)" if changed[1:] else ""
        raise AmalgamError(
            f"{changed[0]}{others} has changed or gone since it was realized, so the keys of its forms "
            "cannot be made; run the job again first"
        )
