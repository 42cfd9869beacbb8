"""CoNLL-U as an input format: each sentence is a row, which is analysed where it is realized."""

from collections.abc import Callable
from typing import Any

import pyarrow as pa

from models_onnx.treebank.lang import module_for
from models_onnx.treebank.reading import Block, comments, parse
from models_onnx.treebank.steps import logical_form
from models_onnx.treebank.trees import Skipped
from pipeline.engine import Voice
from pipeline.errors import unknown
from pipeline.forms.language_tags import language_code
from pipeline.forms.schema import SCHEMA, UNREADABLE
from pipeline.lang import LANGUAGES

TREE = "amalgam_tree"  # the column that holds a sentence's lines until they are analysed
_ANALYSED = SCHEMA.append(pa.field(UNREADABLE, pa.string()))


def tree_batch(texts: list[str | Skipped]) -> pa.RecordBatch:
    """Rows that wait for `analysed`."""
    rows = [{TREE: text} if isinstance(text, str) else {UNREADABLE: text.cause} for text in texts]
    return pa.RecordBatch.from_pylist(rows, _ANALYSED.append(pa.field(TREE, pa.string())))


def analysed(
    table: pa.Table, voices: Callable[[str], Voice], lang: str | None, name: str = "", first: int = 0
) -> pa.Table:
    """The table with logical forms in the place of its trees, if it has any.

    `lang` serves the sentences that name no language. Those without an id are numbered after the file's `name`.
    """
    if TREE not in table.schema.names:
        return table
    rows = []
    for number, (text, fault) in enumerate(zip(table[TREE].to_pylist(), table[UNREADABLE].to_pylist()), first + 1):
        said = comments(text or "")
        row = {"id": said.get("sent_id") or f"{name}:{number}", "lang": said.get("lang") or lang}
        rows.append(row | ({UNREADABLE: fault} if fault else _form(text, row["lang"], voices)))
    forms = pa.Table.from_pylist(rows, _ANALYSED)
    for column in table.schema.names:
        if column not in (*_ANALYSED.names, TREE):
            forms = forms.append_column(column, table[column])
    return forms


def _form(text: str, tag: str | None, voices: Callable[[str], Voice]) -> dict[str, Any]:
    if not tag:
        return {UNREADABLE: "the tree has no language: give it a line `# lang = …`, or use --lang"}
    if (lang := language_code(tag)) not in LANGUAGES:
        return {UNREADABLE: unknown("language", tag, LANGUAGES)}
    try:
        sentence = parse(Block("", "", text), lemma_trees=True)
        return logical_form(sentence, module_for(lang).CONVENTIONS, voices(lang).morphology)
    except Skipped as reason:
        return {UNREADABLE: reason.cause}
