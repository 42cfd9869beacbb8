"""A bundle: one language's models and lexicon, as a folder of checksummed files."""

import gzip
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from models_onnx.runtime.domains import Vocabulary
from models_onnx.runtime.model import SUFFIXES, Domain, Model, Models
from pipeline.engine import Voice
from pipeline.errors import AmalgamError
from pipeline.forest.codes import Array
from pipeline.forms.terminology import Terminology
from pipeline.grammar import word_tables
from pipeline.grammar.language import Lexicon
from pipeline.grammar.lexicon import morphology_of
from pipeline.lang import LANGUAGES
from pipeline.text.notes import EVIDENCE
from pipeline.text.style import HouseStyle, Tables

FORMAT_VERSION = 2  # in format 1 the lexicon held the dictionaries too, in positional fields
MANIFEST, LEXICON, CARD = "manifest.json", "lexicon.json.gz", "MODEL_CARD.md"
VOCABULARY, IMPLIED_TERMS = "vocabulary.npz", "implied-terms.csv"
SHIPPED = Path(__file__).parents[1] / "bundles"


def confidence(weights: Mapping[str, float], evidence: Array) -> Array:
    """A logistic model of whether the sentence is, word for word, what a person would have written."""
    score = weights.get("bias", 0.0) + sum(
        weights.get(name, 0.0) * column for name, column in zip(EVIDENCE, evidence.T)
    )
    return 1 / (1 + np.exp(-np.clip(score, -30, 30)))


def _prefix(domain: int) -> str:
    return f"earlier{domain}." if domain else ""


def _files_of(models: Mapping[str, Model]) -> dict[str, bytes]:
    return {name + suffix: data for name, model in models.items() for suffix, data in model.files().items()}


@dataclass
class Bundle:
    """Held as bytes, so that it can travel to workers that cannot see the folder."""

    manifest: dict[str, Any]
    files: dict[str, bytes]

    @property
    def lang(self) -> str:
        return self.manifest["language"]

    @property
    def checksum(self) -> str:
        """Of all that can change a sentence or its confidence, the language's dictionaries and word data included."""
        words = word_tables.checksum(morphology_of(LANGUAGES[self.lang].morphology).DATA)
        parts = [self.manifest["files"], self.manifest["confidence"], words]
        return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    @cached_property
    def lexicon(self) -> Lexicon:
        return json.loads(gzip.decompress(self.files[LEXICON]))

    @cached_property
    def models(self) -> dict[str, Model]:
        return {name: self._model(name) for name in self.manifest["decisions"]}

    def _model(self, stem: str) -> Model:
        return Model.from_files({suffix: self.files[stem + suffix] for suffix in SUFFIXES}, LANGUAGES[self.lang].nodes)

    @cached_property
    def domains(self) -> list[Domain]:
        """The texts that it was trained on, the latest first. A bundle of format 1 does not say."""
        return [
            Domain(
                Vocabulary.from_bytes(self.files[_prefix(number) + VOCABULARY]),
                {name: self._model(_prefix(number) + name) for name in replaced},
            )
            for number, replaced in enumerate(self.manifest.get("domains", ()))
        ]

    def voice(self, terminology: Terminology | None = None, style: Tables | None = None) -> Voice:
        terminology, morphology = terminology or Terminology(), LANGUAGES[self.lang].morphology
        by_region = {region: morphology(self.lexicon, terms) for region, terms in terminology.terms.items()}
        return Voice(
            by_region[""],
            Models(self.models, self.domains),
            lambda evidence: confidence(self.manifest["confidence"], evidence),
            style or {},
            terminology,
            by_region,
        )

    @classmethod
    def of(
        cls,
        lang: str,
        lexicon: Lexicon,
        models: Mapping[str, Model],
        about: dict[str, Any],
        domains: Sequence[Domain] = (),
    ) -> "Bundle":
        files = _files_of(models)
        for number, domain in enumerate(domains):
            own = _files_of(domain.models) | {VOCABULARY: domain.vocabulary.to_bytes()}
            files |= {_prefix(number) + name: data for name, data in own.items()}
        about = about | {"domains": [list(domain.models) for domain in domains]}
        files[LEXICON] = gzip.compress(json.dumps(lexicon, ensure_ascii=False, separators=(",", ":")).encode(), mtime=0)
        checksums = {name: sha256(data).hexdigest() for name, data in sorted(files.items())}
        manifest = {"format": FORMAT_VERSION, "language": lang, "decisions": list(models), **about, "files": checksums}
        return cls(manifest, files)

    @classmethod
    def read(cls, folder: Path) -> "Bundle":
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            if manifest["format"] > FORMAT_VERSION:
                raise AmalgamError(
                    f"bundle {folder} has format {manifest['format']}, and this release reads up to {FORMAT_VERSION}: "
                    "upgrade Amalgam"
                )
            if manifest["language"] not in LANGUAGES:
                raise AmalgamError(f"bundle {folder} is for the unknown language {manifest['language']!r}")
            names = [LEXICON, *(name + suffix for name in manifest["decisions"] for suffix in SUFFIXES)]
            for number, replaced in enumerate(manifest.get("domains", ())):
                own = [VOCABULARY, *(name + suffix for name in replaced for suffix in SUFFIXES)]
                names += [_prefix(number) + name for name in own]
            files = {name: (folder / Path(name).name).read_bytes() for name in names}
            for name, data in files.items():
                if sha256(data).hexdigest() != manifest["files"][name]:
                    raise AmalgamError(f"bundle {folder} is damaged: {name} does not match its checksum")
            manifest["confidence"] = {name: float(weight) for name, weight in manifest["confidence"].items()}
        except AmalgamError:
            raise
        except OSError as error:
            state = "is damaged" if (folder / MANIFEST).exists() else "is not a bundle"
            raise AmalgamError(f"{folder} {state}: {Path(error.filename).name}: {error.strerror}") from None
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise AmalgamError(f"bundle {folder} is damaged: {MANIFEST} is not readable ({error!r})") from None
        return cls(manifest, files)

    def write(self, folder: Path, card: str) -> None:
        """The manifest goes last, and an earlier bundle's files go first."""
        folder.mkdir(parents=True, exist_ok=True)
        for name in replaceable_files(folder):
            (folder / name).unlink(missing_ok=True)
        for name, data in self.files.items():
            (folder / name).write_bytes(data)
        (folder / CARD).write_text(card, encoding="utf-8")
        (folder / MANIFEST).write_text(json.dumps(self.manifest, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def replaceable_files(folder: Path) -> list[str]:
    """The files of the bundle in a folder that training is to write. Any other content is refused."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return []
    try:
        return [
            MANIFEST,
            CARD,
            IMPLIED_TERMS,
            *(Path(name).name for name in json.loads((folder / MANIFEST).read_bytes())["files"]),
        ]
    except (OSError, ValueError, KeyError, TypeError):
        raise AmalgamError(f"{folder} is neither empty nor a bundle; choose another --output") from None


def read_bundles(folders: Sequence[Path]) -> dict[str, Bundle]:
    """The given bundles by language. A folder may also hold one bundle for each of several languages."""
    bundles: dict[str, Bundle] = {}
    for folder in folders:
        inner = [] if (folder / MANIFEST).exists() else sorted(path.parent for path in folder.glob(f"*/{MANIFEST}"))
        for bundle in map(Bundle.read, inner or [folder]):
            if bundles.setdefault(bundle.lang, bundle) is not bundle:
                raise AmalgamError(f"two bundles for {bundle.lang!r} were given; the second is in {folder}")
    return bundles


def bundle_for(lang: str, given: Mapping[str, Bundle]) -> Bundle:
    return given.get(lang) or Bundle.read(SHIPPED / lang)


def voices(
    given: Mapping[str, Bundle], glossaries: Mapping[str, Terminology], style: HouseStyle | None = None
) -> Callable[[str], Voice]:
    """Each language is loaded when first needed, from the shipped bundle unless another is given."""
    return cache(lambda lang: bundle_for(lang, given).voice(glossaries.get(lang), (style or {}).get(lang)))
