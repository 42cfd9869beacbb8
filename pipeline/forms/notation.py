"""Logical forms in PENMAN notation.

# ::lang fr
(v / travailler :pos VERB :Tense Pres :subj (i / pro :pos PRON :Person 1) :obl.avec (p / Paul :pos PROPN))
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import penman

from pipeline.errors import AmalgamError
from pipeline.forms.rows import Unreadable
from pipeline.forms.schema import MAX_NODES

_MARK_NAMES = {"(": "bracket", "-": "dash", ":": "colon", ";": "semicolon"}
_MARKS = {name: mark for mark, name in _MARK_NAMES.items()}
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_SYMBOL = re.compile(r"""[^\s"()/:~#]+""")


def _allow_depth() -> None:
    # The penman library recurses a few frames for each level of nesting.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 6 * MAX_NODES))


def _escaped(text: str) -> str:
    """Safe inside a role or a metadata key."""
    special = r"""[^\w '.-]|_"""
    return re.sub(special, lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text).replace(" ", "_")


def _unescaped(text: str) -> str:
    return unquote(text.replace("_", " "))


def _atom(text: str) -> str:
    return (
        text
        if _SYMBOL.fullmatch(text) and text.isprintable()
        else json.dumps(text, ensure_ascii=not text.isprintable())
    )


def _text(atom: str | None) -> str | None:
    return json.loads(atom, strict=False) if atom and atom.startswith('"') else atom


def _metadata_value(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    return text


def _metadata_text(value: Any) -> str:
    is_plain = isinstance(value, str) and value == value.strip() != "" and value.isprintable() and "::" not in value
    if is_plain and _metadata_value(value) == value:
        return value
    return json.dumps(value).replace("::", ":\\u003a")


def to_penman(row: dict[str, Any]) -> str:
    """For a row whose nodes can all be reached. Variables are numbered as the nodes are."""
    _allow_depth()
    leaving = defaultdict(list)
    for edge in row["edges"] or ():
        leaving[edge["head"]].append(edge)
    # A shared node is written out where it is nearest to the root.
    homes: dict[int, Any] = {row["root"]: None}
    for head in (queue := [row["root"]]):
        for edge in leaving[head]:
            if homes.setdefault(edge["dep"], edge) is edge:
                queue.append(edge["dep"])

    def node(at: int) -> tuple[str, list[tuple[str, Any]]]:
        own = row["nodes"][int(at)]
        pairs = [pair.strip().partition("=") for pair in (own.get("feats") or "").split("|")]
        branches: list[tuple[str, Any]] = [("/", _atom(own["lemma"] or "")), (":pos", _atom(own["pos"] or ""))]
        branches += [(f":{_escaped(name)}", _atom(value)) for name, _, value in pairs if name not in ("", "_")]
        for edge in leaving[at]:
            marker = edge.get("marker") and "." + (_MARK_NAMES.get(edge["marker"]) or _escaped(edge["marker"]))
            role = f":{_escaped(edge['rel'] or '')}{marker or ''}"
            branches.append((role, node(edge["dep"]) if homes[edge["dep"]] is edge else f"n{int(edge['dep'])}"))
        return f"n{int(at)}", branches

    extra = {name: value for name, value in row.items() if name not in ("root", "nodes", "edges")}
    metadata = {
        re.sub(r"[\s:%]", lambda c: f"%{ord(c[0]):02X}", name): _metadata_text(value) for name, value in extra.items()
    }
    return penman.format(penman.Tree(node(row["root"]), metadata), indent=4, compact=True)


def _bare(line: str) -> str:
    return "" if line.lstrip().startswith("#") else _STRING.sub("", line)


def records(lines: Iterable[str]) -> Iterator[str]:
    """One graph at a time, with its comments. After an empty line a new one starts even if brackets are open."""
    record: list[str] = []
    depth, started = 0, False
    for line in lines:
        if started and line[:1] in ("#", "(") and not record[-1].strip():
            yield "".join(record)
            record, depth, started = [], 0, False
        record.append(line)
        bare = _bare(line)
        depth, started = depth + bare.count("(") - bare.count(")"), started or bool(bare.strip())
        if started and depth <= 0:
            yield "".join(record)
            record, depth, started = [], 0, False
    if started:
        yield "".join(record)


def from_penman(text: str) -> dict[str, Any] | Unreadable:
    _allow_depth()
    comments = "\n".join(line for line in text.splitlines() if line.lstrip().startswith("#"))
    fields = {
        unquote(name): _metadata_value(value.strip())
        for name, value in penman.parse(comments + "\n()").metadata.items()
    }
    bare = "".join(map(_bare, text.splitlines()))
    try:
        if bare.count("(") > MAX_NODES:
            raise AmalgamError(f"more than {MAX_NODES} nodes")
        tree = penman.parse(text)
        if (
            bare.count("(") != len(tree.nodes())
            or bare.count(")") != bare.count("(")
            or not bare.rstrip().endswith(")")
        ):
            raise AmalgamError("expected one graph, with a variable in each pair of brackets and nothing after it")
        return fields | _form(tree)
    except penman.DecodeError as error:
        return Unreadable(f"PENMAN: {error.message} at {(error.text or '').strip()[:60]!r}", fields)
    except ValueError as error:
        return Unreadable(f"PENMAN: {error}", fields)


def _form(tree: penman.Tree) -> dict[str, Any]:
    variables = [str(variable) for variable, _ in tree.nodes()]
    numbered = [f"n{at}" for at in range(len(variables))]
    index = {variable: at for at, variable in enumerate(numbered if set(numbered) == set(variables) else variables)}
    if len(index) < len(variables):
        raise AmalgamError(f"the variable {max(variables, key=variables.count)!r} names two nodes")
    nodes: list[dict[str, Any]] = [{"lemma": None, "pos": None, "feats": ""} for _ in variables]
    edges = []
    for variable, branches in tree.nodes():
        node, feats = nodes[index[variable]], []
        for role, target in branches:
            rel, _, marker = role[1:].partition(".")
            dep = target[0] if isinstance(target, tuple) else target
            if role in ("/", ":pos") and dep is target:
                node["lemma" if role == "/" else "pos"] = _text(target)
            elif dep is target and (rel[:1].isupper() or target not in index):
                if not rel[:1].isupper() and re.fullmatch(r"[a-z]\d*", target or ""):
                    raise AmalgamError(f"{role} {target}: no node has that variable")
                feats.append(f"{_unescaped(rel)}={_text(target)}")
            else:
                marker = _MARKS.get(marker) or _unescaped(marker)
                edges.append(
                    {"head": index[variable], "rel": _unescaped(rel), "dep": index[dep], "marker": marker or None}
                )
        node["feats"] = "|".join(feats)
    return {"root": index[variables[0]], "nodes": nodes, "edges": edges}
