"""The command that explains one sentence, and its text."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import pyarrow as pa
import pyarrow.compute as pc
import typer

from amalgam.commands.common import Inputs, Models, Style, Terms, TreeLang, load_voices, show, show_table, warn
from pipeline.errors import AmalgamError

if TYPE_CHECKING:
    from models_onnx.reports.explanation import Explanation, Step
    from models_onnx.reports.provenance import Provenance


def explain(
    inputs: Inputs,
    key: Annotated[str, typer.Option("--id", metavar="ID", help="The row's id.")],
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page, which has it all.")] = None,
    word: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="Show this word's rules, with file and line. Repeatable.")
    ] = None,
    stages: Annotated[bool, typer.Option("--stages", help="Add each stage's tree and decisions.")] = False,
    models: Models = None,
    terms: Terms = None,
    style: Style = None,
    lang: TreeLang = None,
) -> None:
    """Show how one sentence came about: its closest choices, its form, and the rules behind each word.

    amalgam explain forms.arrow --id 42 --html 42.html
    """
    from models_onnx.reports import explanation
    from pipeline.forms.schema import as_text
    from workers.inputs import forms, readable_sources

    voices = load_voices(models, terms, style)
    matches = [
        table[row : row + 1]
        for source in readable_sources(inputs)
        for _, table in forms(source, voices, lang)
        for row in pc.indices_nonzero(pc.equal(as_text(pa.concat_arrays(table["id"].chunks)), key)).to_pylist()
    ]
    if not matches:
        raise AmalgamError(f"no row has the id {key!r}")
    if len(matches) > 1:
        warn(f"{len(matches):,} rows have this id; this is the first")
    found = explanation.explain(matches[0], voices)
    if html:
        html.parent.mkdir(parents=True, exist_ok=True)
        html.write_text(found.html(), encoding="utf-8")
    if found.result["error"]:
        show(f"{found.result['error_code']}: {found.result['error']}")
        raise typer.Exit(1)
    asked = [one for text in word or () for one in _called(text, found.words)]
    _show_head(found)
    show(f"\n{found.form}")
    if asked:
        _show_rules_in_full(asked)
    else:
        _show_rules(found.words)
    if stages:
        for number, step in enumerate(found.steps, 1):
            _show_step(number, step)
    else:
        show("\n--word gives a word's rules with file and line, and --stages each stage's tree and decisions.")


def _called(text: str, words: list["Provenance"]) -> list["Provenance"]:
    if not (found := [one for one in words if text.lower() in (one.word.lower(), one.text.lower())]):
        raise AmalgamError(f"--word: the sentence has no {text!r}, only {', '.join(one.word for one in words)}")
    return found


def _show_head(found: "Explanation") -> None:
    show(found.result["sentence"])
    show("; ".join([f"confidence {found.result['confidence']:.2f}", *found.warnings]))
    if found.reference:
        show(f"reference: {'the same' if found.is_reference(found.result['sentence']) else found.reference}")
    show("\nThe closest choices" if found.closest else "\nNo choice was close.")
    for rival in found.closest:
        choice = rival.choice
        leaf = "" if choice.leaf is None else f", leaf {choice.leaf}"
        odds = f"{choice.answer} {1 - rival.chance:.0%}, {rival.answer} {rival.chance:.0%}"
        show(f"  {choice.decision}, {choice.about}: {odds}{leaf}")
        show(f"    {rival.sentence}{'  (the reference)' if found.is_reference(rival.sentence) else ''}")


def _show_rules(words: list["Provenance"]) -> None:
    show("\nThe rules behind each word")
    width = min(max(len(word.word) for word in words), 24)
    for word in words:
        parts = (f"{aspect}: {'; '.join(one.name for one in rules)}" for aspect, rules in word.telling.items() if rules)
        show(f"  {word.word:{width}}  {' | '.join(parts)}".rstrip())


def _show_rules_in_full(words: list["Provenance"]) -> None:
    for word in words:
        show(f"\nThe rules behind {word.word}")
        for aspect, rules in word.rules.items():
            for rule in rules:
                show(f"  {aspect}: {rule}")


def _show_step(number: int, step: "Step") -> None:
    show(f"\n{number}. {step.name}{'' if step.tree else ': the same tree'}")
    for line in step.tree.lines() if step.tree else ():
        show(f"  {line}")
    if chosen := [one for one in step.choices if one.runner_up]:
        rows = (
            (one.decision, one.about, one.answer, one.probability, one.runner_up, one.runner_up_probability, one.leaf)
            for one in chosen
        )
        show_table("", ("decision", "about", "answer", "p", "runner-up", "p", "leaf"), rows)
    fixed: dict[str, list[str]] = {}
    for one in step.choices:
        if not one.runner_up:
            fixed.setdefault(one.decision, []).append(f"{one.about}: {one.answer} ({one.rule})")
    for decision, answers in fixed.items():
        show(f"  {decision}, by grammar: {', '.join(answers)}")
