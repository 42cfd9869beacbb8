"""Amalgam turns logical forms into English, German and French sentences. This package is the only promised import."""

from importlib.util import find_spec
from pathlib import Path


def _refuse_shadowing() -> None:
    for name in ("pipeline", "workers", "models_onnx"):
        spec = find_spec(name)
        if spec and spec.origin and Path(spec.origin).resolve().parent != Path(__file__).resolve().parents[1] / name:
            raise ImportError(
                f"Amalgam has a package named {name!r}, but {spec.origin} shadows it. "
                "Rename that file or folder, or run from another directory."
            )


_refuse_shadowing()

from amalgam.realizer import Realizer  # noqa: E402
from pipeline.errors import AmalgamError  # noqa: E402
from pipeline.forms.schema import MARKUP_SCHEMA, SCHEMA  # noqa: E402

__all__ = ["MARKUP_SCHEMA", "SCHEMA", "AmalgamError", "Realizer"]
