"""Commands that show why: scores, failure analysis, and a treebank's extraposition."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from amalgam.commands.common import (
    Corrections,
    JsonFile,
    Lang,
    Lessons,
    Models,
    Treebanks,
    load_bundle,
    progress,
    show,
    show_skipped,
    show_table,
    warn,
    write_json,
)
from models_onnx.runtime.bundle import Bundle

if TYPE_CHECKING:
    from models_onnx.treebank.analyzer import Analysis, Progress


def _linked(inputs: list[str], bundle: Bundle, approved: list[Path] | None, report: "Progress") -> "Analysis":
    from amalgam.tools.material import read_material

    analysis = read_material(inputs, bundle.lang, approved or (), warn).linked(bundle.lexicon, lambda: bundle, report)
    show_skipped(analysis.skipped, len(analysis.table))
    return analysis


def evaluate(
    inputs: Lessons, lang: Lang, models: Models = None, json_file: JsonFile = None, approved: Corrections = None
) -> None:
    """Score sentences and decisions against a treebank or reference sentences, and show where the loss is.

    amalgam evaluate dev.conllu --lang fr --json scores.json
    """
    from models_onnx.evaluation import report as evaluation

    bundle = load_bundle(lang, models)
    with progress() as report:
        found = evaluation.evaluate(_linked(inputs, bundle, approved, report), bundle, report)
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
    inputs: Lessons,
    lang: Lang,
    output: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the report.")],
    models: Models = None,
    approved: Corrections = None,
) -> None:
    """Write a browsable report of each tree and the sentences that it gets wrong.

    amalgam inspect dev.conllu --lang fr --output report/
    """
    from models_onnx.reports import inspection

    inspection.check_folder(output)
    bundle = load_bundle(lang, models)
    with progress() as report:
        inspection.write_report(_linked(inputs, bundle, approved, report).table, bundle, output, report)
    show(f"Open {output / 'index.html'}")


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
