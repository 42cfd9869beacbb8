"""A bundle's model card."""

from typing import Any

from models_onnx.runtime.bundle import Bundle
from models_onnx.treebank.lang import module_for
from pipeline.lang import LANGUAGES


def _data(training: dict[str, Any]) -> list[str]:
    files = ", ".join(f"`{one['file']}`" for one in training["data"])
    licence = training["licence"] or "not stated; give it with `amalgam train --licence`"
    lines = [f"- {training['sentences']:,} sentences from {files}. Licence: {licence}."]
    return lines + ([f"{line} (Base bundle.)" for line in _data(training["base"])] if training["base"] else [])


def model_card(bundle: Bundle) -> str:
    language, manifest = LANGUAGES[bundle.lang], bundle.manifest
    lines = [f"# Amalgam bundle: {language.name}", "", "## Data and licences", "", *_data(manifest["training"])]
    lines += [f"- Lexicon: {module_for(bundle.lang).LEXICON_CREDIT}", "", "## Scores", ""]
    if scores := manifest["scores"]:
        lines += [
            f"On {scores['sentences']:,} sentences of held-out training documents, before the final refit: "
            f"BLEU {scores['bleu']}, chrF {scores['chrf']}, {scores['exact']}% exact "
            f"(`{scores['signatures']['bleu']}`).",
            "The lexicon has seen those documents. Use `amalgam evaluate` on other text for an independent score.",
            "",
        ]
    lines += [f"Extraposition strategy: {manifest['extraposition_strategy']}.", ""]
    lines += [
        "| decision | model | unforced examples | held-out accuracy | branching nodes | features |",
        "|---" * 6 + "|",
    ]
    for decision in language.decisions:
        if model := bundle.models.get(decision.name):
            about = model.about
            kind = "tree" if about["trees"] == 1 else f"{about['trees']} boosted trees"
            kind += ", from the base" * (decision.name in manifest["training"]["kept_from_base"])
            cells = f"{about['examples']:,} | {about['held_out_accuracy']:.2%} | {about['branching_nodes']:,}"
            lines.append(
                f"| {decision.name} | {kind} | {cells} | {len(about['importance'])} of {about['features_offered']} |"
            )
        else:
            lines.append(f"| {decision.name} | {'rule: ' + decision.rule if decision.rule else 'none'} | | | | |")
    return "\n".join(lines) + "\n"
