"""Commands that show why: scores, failure analysis, explanations, and a treebank's extraposition."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import pyarrow as pa
import pyarrow.compute as pc
import typer

from amalgam.commands.common import (
    Inputs,
    JsonFile,
    Lang,
    Models,
    Style,
    Terms,
    Treebanks,
    TreeLang,
    load_bundle,
    load_voices,
    progress,
    show,
    show_table,
    warn,
    write_json,
)
from pipeline.errors import AmalgamError

if TYPE_CHECKING:
    from models_onnx.reports.explanation import Branch, Step


def evaluate(treebanks: Treebanks, lang: Lang, models: Models = None, json_file: JsonFile = None) -> None:
    """Score sentences and decisions against a treebank, and show where the loss is.

    amalgam evaluate dev.conllu --lang fr --json scores.json
    """
    from models_onnx.evaluation import report as evaluation
    from models_onnx.treebank.analyzer import analyze

    bundle = load_bundle(lang, models)
    with progress() as report:
        found = evaluation.evaluate(analyze(treebanks, lang, bundle.lexicon, report), bundle, report)
    ours, oracle = found["models"], found["oracle"]
    groups = {"all": (ours, oracle)} | {
        f"{span} words": (one, oracle["by_length"][span]) for span, one in ours["by_length"].items()
    }
    scores = ("bleu", "chrf", "exact", "failed")
    show_table(
        "Sentences, with the models and with the oracle",
        ("", "sentences", "BLEU", "chrF", "exact %", "failed", "oracle BLEU", "chrF", "exact %", "failed"),
        (
            (name, both[0]["sentences"], *(one[score] for one in both for score in scores))
            for name, both in groups.items()
        ),
    )
    for signature in ours["signatures"].items():
        show("  {}: {}".format(*signature))
    _show_differences(found["same_words"], found["differences"])
    _show_decisions(found["decisions"])
    show_table(
        "Where the loss is: one decision handed to the oracle",
        ("", "BLEU", "gain"),
        (loss.values() for loss in found["losses"]),
    )
    rows = ((kind, *one.values()) for kind, one in found["extraposition"].items())
    show_table(
        "Extraposition: a wrong landing site is an error",
        ("", "clauses", "never %", "accuracy %", "errors removed %"),
        rows,
    )
    write_json(json_file, found)


def _show_differences(same_words: float, differences: list[dict[str, Any]]) -> None:
    show(f"\n{same_words}% of the sentences have the original's words, in any order.")
    rows = (
        (one["said"] or "(nothing)", one["wanted"] or "(nothing)", one["count"], *one["examples"][0].values())
        for one in differences
    )
    show_table("The commonest differences in words", ("said", "wanted", "times", "for example", "against"), rows)


def _show_decisions(decisions: dict[str, dict[str, Any]]) -> None:
    counts = ("examples", "accuracy", "baseline")
    learned = {name: one for name, one in decisions.items() if not one["rule"]}
    show_table(
        "Decisions, each with the earlier ones taken correctly",
        ("", "examples", "accuracy", "baseline", "unforced", "accuracy", "baseline", "branching", "features"),
        (
            (
                name,
                *(part[count] for part in (one, one["unforced"]) for count in counts),
                one["branching_nodes"],
                f"{one['features_used']} of {one['features_offered']}",
            )
            for name, one in learned.items()
        ),
    )
    show_table("Rules", ("", "why"), ((name, one["rule"]) for name, one in decisions.items() if one["rule"]))
    answers = (
        (name, answer, *scores.values()) for name, one in decisions.items() for answer, scores in one["answers"].items()
    )
    show_table("Answers", ("", "", "examples", "precision", "recall", "F"), answers)


def inspect(
    treebanks: Treebanks,
    lang: Lang,
    output: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the report.")],
    models: Models = None,
) -> None:
    """Write a browsable report of each tree and the sentences that it gets wrong.

    amalgam inspect dev.conllu --lang fr --output report/
    """
    from models_onnx.reports import inspection
    from models_onnx.treebank.analyzer import analyze

    inspection.check_folder(output)
    bundle = load_bundle(lang, models)
    with progress() as report:
        inspection.write_report(analyze(treebanks, lang, bundle.lexicon, report).table, bundle, output, report)
    show(f"Open {output / 'index.html'}")


def explain(
    inputs: Inputs,
    key: Annotated[str, typer.Option("--id", metavar="ID", help="The row's id.")],
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page that draws the trees.")] = None,
    models: Models = None,
    terms: Terms = None,
    style: Style = None,
    lang: TreeLang = None,
) -> None:
    """Show how one sentence came about: its form, its tree after each stage, and every decision.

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
    show(found.form)
    for number, step in enumerate(found.steps, 1):
        _show_step(number, step)
    show("\nThe rules behind each word")
    for word in found.words:
        show(f"  {word.word}")
        for aspect, rules in word.rules.items():
            for rule in rules:
                show(f"    {aspect}: {rule}")
    show(f"\n{found.result['sentence']}")
    show("; ".join([f"confidence {found.result['confidence']:.2f}", *found.result["warnings"]]))


def _lines(branch: "Branch", lead: str, indent: str) -> Iterator[str]:
    word = f"({branch.word})" if branch.is_silent else "+" * branch.is_new + branch.word
    yield f"{lead}{word}  {branch.relation}  {branch.notes}".rstrip()
    for child in branch.children:
        is_last = child is branch.children[-1]
        yield from _lines(child, indent + ("└─ " if is_last else "├─ "), indent + ("   " if is_last else "│  "))


def _show_step(number: int, step: "Step") -> None:
    show(f"\n{number}. {step.name}")
    show("\n".join(_lines(step.branches[0], "  ", "  ")))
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


def profile(treebanks: Treebanks, json_file: JsonFile = None) -> None:
    """Show how often each treebank extraposes a clause. Any language will do.

    amalgam profile german.conllu english.conllu
    """
    from models_onnx.evaluation import extraposition

    with progress() as report:
        found = {str(path): extraposition.profile(path, report) for path in treebanks}
    header = ["", *(title for kind in extraposition.CLAUSE_TYPES for title in (kind, "moved %"))]
    rows = ([path, *(value for one in kinds.values() for value in one.values())] for path, kinds in found.items())
    show_table("Clauses on nouns, pronouns and adjectives, and the share that is extraposed", header, rows)
    write_json(json_file, found)
