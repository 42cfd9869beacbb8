"""Logical forms in PENMAN notation.

# ::lang fr
(v / travailler :pos VERB :Tense Pres :subj (i / pro :pos PRON :Person 1) :obl.avec (p / Paul :pos PROPN))
"""

import json
import logging
import re
import sys
from collections import defaultdict
from typing import Any
from urllib.parse import unquote

import penman

from pipeline.errors import AmalgamError
from pipeline.forms.penman_text import is_comment, read_metadata, without_strings, written_metadata
from pipeline.forms.rows import Unreadable
from pipeline.forms.schema import MARKUP, MAX_NODES, MAX_ROW_BYTES

_MARK_NAMES = {"(": "bracket", "-": "dash", ":": "colon", ";": "semicolon"}
_MARKS = {name: mark for mark, name in _MARK_NAMES.items()}
_OWN_FIELDS = {"/": "lemma", ":pos": "pos"} | {f":{name}": name for name in MARKUP}
_ALIGNMENT = re.compile(r"~(?:[a-z]\.?)?[0-9,]+$")
_UNDECODED = re.compile("[\udc80-\udcff]")  # what the error handler surrogateescape makes of a stray byte
_SYMBOL = re.compile(r"""[^\s"()/:~#]+""")

logging.getLogger("penman").setLevel(logging.ERROR)  # what it warns of comes out as the row's error


def _allow_depth() -> None:
    # The penman library recurses a few frames for each level of nesting.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 6 * MAX_NODES))


def _escaped(text: str) -> str:
    """Safe inside a role or a metadata key."""
    special = r"""[^\w '.-]|_"""
    return re.sub(special, lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text).replace(" ", "_")


def _unescaped(text: str) -> str:
    return unquote(text.replace("_", " "))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _atom(text: str) -> str:
    return text if _SYMBOL.fullmatch(text) and text.isprintable() else _quoted(text)


def _text(atom: str | None) -> str | None:
    return json.loads(atom, strict=False) if atom and atom.startswith('"') else atom


def _role(edge: dict[str, Any]) -> str:
    role = f":{_escaped(edge['rel'] or '')}"
    if marker := edge.get("marker"):
        role += "." + _MARK_NAMES.get(marker, _escaped(marker))
        if marker in _MARKS:  # the word "dash", not the sign
            role = f"{role[:-1]}%{ord(role[-1]):02X}"
    return re.sub("-of$", "%2Dof", role)  # not an inverted role


def _layout(tree: penman.Tree) -> str:
    return penman.format(tree, indent=4, compact=True)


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
        branches += [(f":{name}", _quoted(tag)) for name in MARKUP if isinstance(tag := own.get(name), str) and tag]
        for edge in leaving[at]:
            target = node(edge["dep"]) if homes[edge["dep"]] is edge else f"n{int(edge['dep'])}"
            branches.append((_role(edge), target))
        return f"n{int(at)}", branches

    return _layout(penman.Tree(node(row["root"]), written_metadata(row)))


def from_penman(text: str) -> dict[str, Any] | Unreadable:
    """One row: a graph with its comments."""
    lines = re.split(r"\r\n?|\n", text)
    fields = read_metadata(filter(is_comment, lines))
    graph = "\n".join(line for line in lines if not is_comment(line)).strip()
    try:
        if len(text) > MAX_ROW_BYTES:
            raise AmalgamError(f"the graph is longer than {MAX_ROW_BYTES >> 20} MB")
        if _UNDECODED.search(graph + json.dumps(fields, ensure_ascii=False)):
            raise AmalgamError("not UTF-8")
        return fields | _form(_parse(graph), graph)
    except penman.DecodeError as error:
        return Unreadable(f"PENMAN: {error.message} at {(error.text or '').strip()[:60]!r}", fields)
    except (ValueError, RecursionError) as error:
        return Unreadable(f"PENMAN: {error}", fields)


def _parse(graph: str) -> penman.Tree:
    if not graph:
        raise AmalgamError("there is no graph")
    bare = "".join(map(without_strings, graph.split("\n")))
    opened, closed = bare.count("("), bare.count(")")
    if opened > MAX_NODES:
        raise AmalgamError(f"more than {MAX_NODES} nodes")
    if opened != closed:
        raise AmalgamError(f"{opened} opening brackets but {closed} closing ones, or a quote that is not closed")
    _allow_depth()
    tree = penman.parse(graph)
    if opened != len(tree.nodes()) or not bare.endswith(")"):
        raise AmalgamError("expected one graph, with a variable in each pair of brackets and nothing after it")
    return tree


def _unaligned(token: str) -> str:
    """Katze~e.1 is Katze. The ~ of "a~1" is inside its quotes, and stays."""
    return _ALIGNMENT.sub("", token)


def _node_numbers(tree: penman.Tree) -> dict[str, int]:
    """Variables n0, n1, … give their nodes those numbers; other nodes are numbered as they come."""
    variables = [str(variable) for variable, _ in tree.nodes()]
    numbered = [f"n{at}" for at in range(len(variables))]
    index = {variable: at for at, variable in enumerate(numbered if set(numbered) == set(variables) else variables)}
    if len(index) < len(variables):
        raise AmalgamError(f"the variable {max(variables, key=variables.count)!r} names two nodes")
    return index


def _has_literal_of(tree: penman.Tree, index: dict[str, int], graph: str) -> bool:
    """The first release's `convert` did not escape a marker that ends in -of. Its graphs are known by their layout."""
    roles = [role for _, branches in tree.nodes() for role, _ in branches if role.endswith("-of")]
    return (
        bool(roles)
        and all("." in role for role in roles)
        and all(variable == f"n{at}" for variable, at in index.items())
        and graph == _layout(tree)
    )


def _form(tree: penman.Tree, graph: str) -> dict[str, Any]:
    index = _node_numbers(tree)
    inverts = not _has_literal_of(tree, index, graph)
    nodes: list[dict[str, Any]] = [{"lemma": None, "pos": None, "feats": ""} for _ in index]
    edges = []
    for variable, branches in tree.nodes():
        node, feats = nodes[index[variable]], []
        for aligned_role, target in branches:
            role, is_nested = _unaligned(aligned_role), isinstance(target, tuple)
            value = target[0] if is_nested else target and _unaligned(target)
            is_feature = role[1:2].isupper()
            if role in _OWN_FIELDS and not is_nested:
                name = _OWN_FIELDS[role]
                if node.get(name) not in (None, _text(value)):
                    raise AmalgamError(f"{variable} has two values of {role}")
                node[name] = _text(value)
            elif is_nested or (value in index and not is_feature):
                edges.append(_edge(index[variable], role, index[value], inverts))
            elif not is_feature and re.fullmatch(r"[a-z]\d*", value or ""):
                raise AmalgamError(f"{role} {value}: no node has that variable")
            else:
                feats.append(f"{_unescaped(role[1:])}={_text(value) or ''}")
        node["feats"] = "|".join(feats)
    return {"root": index[tree.node[0]], "nodes": nodes, "edges": edges}


def _edge(head: int, role: str, dep: int, inverts: bool) -> dict[str, Any]:
    if inverts and role.endswith("-of"):
        head, role, dep = dep, role.removesuffix("-of"), head
    rel, _, marker = role[1:].partition(".")
    return {"head": head, "rel": _unescaped(rel), "dep": dep, "marker": _MARKS.get(marker, _unescaped(marker)) or None}
