"""python -m models_onnx.dictionaries DOWNLOADS [LANGUAGE...]"""

import gzip
import json
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pipeline.lang
from models_onnx.dictionaries import lang
from models_onnx.dictionaries.sources import Sources
from pipeline.errors import AmalgamError
from pipeline.grammar.word_tables import FORMAT_VERSION, MANIFEST, SUFFIX, as_lines


def compile_language(code: str, downloads: Path) -> None:
    """The same sources give the same bytes."""
    sources, folder = Sources(downloads), Path(pipeline.lang.__file__).parent / code / "data"
    tables = import_module(f"{lang.__name__}.{code}").compile_tables(sources)
    for old in folder.glob("*" + SUFFIX):
        old.unlink()
    for name, rows in tables.items():
        header, lines = as_lines(rows)
        text = "".join(f"{lemma}\t{line}".rstrip("\t") + "\n" for lemma, line in [("lemma", header), *lines.items()])
        (folder / (name + SUFFIX)).write_bytes(gzip.compress(text.encode(), mtime=0))
    sizes = {name: len(rows) for name, rows in tables.items()}
    manifest = {"format": FORMAT_VERSION, "sources": sources.used, "tables": sizes}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1, sort_keys=True) + "\n", encoding="utf-8")
    print(code, sizes)


if __name__ == "__main__":
    try:
        for code in sys.argv[2:] or [module.name for module in iter_modules(lang.__path__)]:
            compile_language(code, Path(sys.argv[1]))
    except AmalgamError as error:
        sys.exit(str(error))
