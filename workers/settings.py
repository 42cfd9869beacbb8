"""All that decides a job's rows, beside its input. An option that changes them is a field here.

`read` loads it on the driver, `engine` applies it on a worker, and `identity` makes a change of it redo the shards.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import pyarrow as pa

import pipeline.lang
from models_onnx.runtime.bundle import MANIFEST, SHIPPED, Bundle, bundle_for, read_bundles
from pipeline.engine import Engine, Voice, result_schema
from pipeline.errors import AmalgamError
from pipeline.forms.glossary import Glossaries, read_glossary
from pipeline.forms.terminology import Terminology
from pipeline.lang import LANGUAGES
from pipeline.review.reviewing import Review
from pipeline.text.style import HouseStyle, read_style
from workers.options import Options
from workers.output.identity import Identity

GRAMMARS = Path(pipeline.lang.__file__).parent


@dataclass
class Settings:
    """It travels to the workers, which cannot see the driver's files. They load a language with its first row."""

    bundles: dict[str, Bundle]  # those given in place of the shipped ones
    checksums: dict[str, str]  # of each language's bundle
    glossaries: Glossaries
    spans: bool
    style: HouseStyle
    lang: str | None = None
    review: Review = field(default_factory=Review)

    @classmethod
    def read(cls, options: Options) -> "Settings":
        given = read_bundles(options.models)
        checksums = {lang: given[lang].checksum for lang in given} | dict(_shipped_checksums(without=given))
        review = Review.read(options.alternatives, options.approved)
        return cls(
            given,
            dict(sorted(checksums.items())),
            read_glossary(options.terms),
            options.spans,
            read_style(options.style),
            options.lang,
            review,
        )

    @property
    def result_schema(self) -> pa.Schema:
        return self.review.extended(result_schema(self.spans))

    def voices(self) -> Callable[[str], Voice]:
        return cache(self._voice)

    def engine(self, voices: Callable[[str], Voice] | None = None) -> Engine:
        return Engine(voices or self.voices(), self.spans)

    def identity(self, schema: pa.Schema) -> Identity:
        terms = {lang: _entries(lang, terminology) for lang, terminology in self.glossaries.items()}
        return {
            "release": version("amalgam-realizer"),
            "schema": [f"{column.name}: {column.type}" for column in schema],
            "--lang": self.lang,
            "--alternatives": self.review.alternatives or None,
            "approved sentences": self.review.approved and self.review.approved.digests(),
            "models": self.checksums,
            "grammars": {lang: _grammar_checksum(lang) for lang in LANGUAGES},
            "glossaries": {lang: _digest(entries) for lang, entries in terms.items()},
            "style": {lang: json.dumps(tables, sort_keys=True) for lang, tables in self.style.items()} or None,
            "terms": _digest([entry for entries in terms.values() for entry in entries]),
        }

    def _voice(self, lang: str) -> Voice:
        bundle = bundle_for(lang, self.bundles)
        if bundle.checksum != self.checksums[lang]:
            raise AmalgamError(f"this node's {lang} bundle is not the driver's; install the same release on both")
        return bundle.voice(self.glossaries.get(lang), self.style.get(lang))


def _entries(lang: str, terminology: Terminology) -> list[str]:
    """A glossary of format 1 has only the first sort, and keeps its digest."""
    entries = [repr((lang, entry)) for entry in terminology.terms[""].items()]
    for region, terms in terminology.terms.items():
        entries += [repr((lang, region, entry)) for entry in terms.items() if region]
    for region, preferences in terminology.preferences.items():
        entries += [repr((lang, region, word, preferred)) for word, preferred in preferences.items()]
    return entries


def _digest(lines: list[str]) -> str | None:
    return sha256("\n".join(sorted(lines)).encode()).hexdigest() if lines else None


def _shipped_checksums(without: Iterable[str]) -> Iterator[tuple[str, str]]:
    """From their manifests alone."""
    for lang in set(LANGUAGES).difference(without):
        if (manifest := SHIPPED / lang / MANIFEST).exists():
            yield lang, Bundle(json.loads(manifest.read_bytes()), {}).checksum


def _grammar_checksum(lang: str) -> str:
    """Of a language's rules, word lists and dictionaries, without importing them."""
    folder, digest = GRAMMARS / lang, sha256()
    for file in sorted([*folder.rglob("*.py"), *folder.glob("data/**/*.*")]):
        digest.update(sha256(file.read_bytes()).digest())
    return digest.hexdigest()
