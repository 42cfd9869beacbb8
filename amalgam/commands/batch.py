"""The batch job, and the commands around its output."""

import json
import re
import tempfile
import time
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer

from amalgam.commands.common import (
    Address,
    Inputs,
    JsonFile,
    Models,
    Style,
    Terms,
    TreeLang,
    load_voices,
    progress,
    show,
    show_table,
    warn,
    write_json,
)
from amalgam.commands.review import Alternatives, ApprovedFiles, show_approvals
from pipeline.errors import AmalgamError

Workers = Annotated[int | None, typer.Option(min=1, help="How many workers at most. Default: one for each core.")]
MinRows = Annotated[int, typer.Option(min=0, help="Fail if the folder holds fewer rows, of all runs together.")]
DELETIONS_SHOWN = 20


def realize(
    inputs: Inputs,
    output: Annotated[str, typer.Option(metavar="DIR", help="The folder for the Parquet dataset, local or s3://.")],
    models: Models = None,
    workers: Workers = None,
    address: Address = None,
    terms: Terms = None,
    style: Style = None,
    spans: Annotated[bool, typer.Option("--spans", help="Add each node's character ranges.")] = False,
    max_error_rate: Annotated[float, typer.Option(min=0, max=1, help="The share of rows that may fail.")] = 0.01,
    min_rows: MinRows = 0,
    local: Annotated[bool, typer.Option("--local", help="Run in this process, without Ray.")] = False,
    lang: TreeLang = None,
    alternatives: Alternatives = 0,
    approved: ApprovedFiles = None,
) -> None:
    """Realize logical forms on Ray. Run it again, and it does what is left.

    Exit status: 0 done; 1 incomplete; 2 wrong usage or no usable input; 3 complete, but too many rows failed.

    amalgam realize forms/ --output sentences/ --workers 4
    """
    from workers.job import Deadlock, run_job
    from workers.options import Observer, Options
    from workers.output.manifest import INCOMPLETE, TOO_MANY_ERRORS
    from workers.running.runner import RunnerError

    options = Options(
        inputs,
        output,
        models=models or (),
        terms=terms,
        style=style,
        spans=spans,
        lang=lang,
        alternatives=alternatives,
        approved=approved,
        workers=workers,
        address=address,
        local=local,
        max_error_rate=max_error_rate,
        min_rows=min_rows,
    )
    try:
        with progress() as report:
            manifest = run_job(options, Observer(warn, report))
    except (KeyboardInterrupt, RunnerError) as error:
        warn(f"{str(error) or 'interrupted'}; run the same command again")
        raise typer.Exit(INCOMPLETE) from None
    except Deadlock as deadlock:
        show(deadlock)
        _show_problems(deadlock.problems)
        raise typer.Exit(INCOMPLETE) from None
    _summarize(manifest)
    if manifest["exit_status"] == TOO_MANY_ERRORS:
        show(f"More rows failed than --max-error-rate {max_error_rate} allows; their `error` column says why.")
    raise typer.Exit(manifest["exit_status"])


def _summarize(manifest: dict[str, Any]) -> None:
    shards = f"{len(manifest['shards']):,} of {manifest['shards_planned']:,} shards"
    rows = f"{manifest['rows_committed']:,} of {manifest['rows']:,} rows"
    show(f"{manifest['state']}: {rows}, {shards}, {manifest['rows_failed']:,} rows failed")
    for code, count in manifest["errors"].items():
        show(f"  {code}: {count:,}")
    show_approvals(manifest.get("approved"))
    deleted = manifest.get("deleted", {})
    if manifest["rows_this_run"]:
        show("this run: {rows_this_run:,} rows in {seconds:.1f} s ({rows_per_second:,} a second)".format_map(manifest))
    elif manifest["state"] == "complete" and not deleted:
        show("nothing was left to do")
    for name, about in islice(deleted.items(), DELETIONS_SHOWN):
        show(f"deleted: {about['rows']:,} rows of {name}: {about['reason']}")
    if others := list(deleted.values())[DELETIONS_SHOWN:]:
        total = sum(about["rows"] for about in others)
        show(f"deleted: {total:,} rows of {len(others):,} more inputs, which `status --json` names")
    _show_problems(manifest["problems"])


def _show_problems(problems: dict[str, str]) -> None:
    for name, problem in problems.items():
        show(f"not done: {name}: {problem}")


def _duration(text: str) -> timedelta:
    units = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
    if not (found := re.fullmatch(r"([0-9]{1,8}(?:\.[0-9]+)?) ?([smhd])", text.strip().lower())):
        raise typer.BadParameter(f"{text!r} is not a duration such as 90m, 26h or 7d")
    return timedelta(**{units[found[2]]: float(found[1])})


def status(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="An output folder.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole manifest.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Exit as the job did, and with 1 if the folder is not whole.")
    ] = False,
    max_age: Annotated[
        timedelta | None, typer.Option(parser=_duration, metavar="26h", help="Fail if no job has run for so long.")
    ] = None,
    min_rows: MinRows = 0,
) -> None:
    """Show how far a job is, or how it ended. --max-age and --min-rows imply --check.

    amalgam status sentences/ --check --max-age 26h
    """
    from workers.output.health import ailments, read_status
    from workers.output.manifest import INCOMPLETE

    manifest = read_status(folder)
    if as_json:
        print(json.dumps(manifest, indent=1))
    else:
        _summarize(manifest)
        _show_details(manifest)
    if check or max_age is not None or min_rows:
        found = ailments(folder, manifest, max_age, min_rows)
        for ailment in found:
            (warn if as_json else show)(f"unwell: {ailment}")
        raise typer.Exit(INCOMPLETE if found else manifest["exit_status"])


def _show_details(manifest: dict[str, Any]) -> None:
    ending = "" if manifest["exit_status"] is None else f", exit status {manifest['exit_status']}"
    show(f"started {manifest['started']}, {len(manifest['inputs']):,} input files{ending}")
    show("models: " + ", ".join(f"{lang} {checksum[:12]}" for lang, checksum in manifest["identity"]["models"].items()))
    if manifest.get("mean_confidence") is not None:
        warnings = manifest.get("warnings", {})
        show(f"mean confidence {manifest['mean_confidence']:.2f}, {sum(warnings.values()):,} warnings")
        for kind, count in warnings.items():
            show(f"  {kind}: {count:,}")


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="An output folder.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Another, of the same input.")],
    limit: Annotated[int, typer.Option(min=0, help="How many changed sentences to print.")] = 50,
    json_file: JsonFile = None,
) -> None:
    """Compare two output folders word by word, and score both where there is a `reference` column.

    amalgam diff sentences/ sentences-new/ --limit 20
    """
    from amalgam.tools.comparison import compare
    from workers.output.health import read_status

    for folder in (old, new):
        if (state := read_status(folder)["state"]) != "complete":
            warn(f"{folder} is {state}")
    found = compare(old, new)
    marks = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
    for change in found["changes"][:limit]:
        show(f"{change['id']}: " + " ".join(marks[kind].format(words) for kind, words in change["words"]))
    show(
        f"{found['changed']:,} of {found['compared']:,} sentences changed"
        + f" ({limit} shown)" * (found["changed"] > limit)
    )
    if found["only_old"] or found["only_new"]:
        show(f"{found['only_old']:,} rows are only in OLD, and {found['only_new']:,} only in NEW")
    if found["scores"]:
        rows = (
            (lang, side, *(scores[name] for name in ("sentences", "bleu", "chrf", "exact", "failed")))
            for lang, both in found["scores"].items()
            for side, scores in both.items()
        )
        show_table("Against `reference`", ("", "", "sentences", "BLEU", "chrF", "exact %", "failed"), rows)
    write_json(json_file, found)


def bench(
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="[INPUT]...", help="Your forms. Default: generated ones.")
    ] = None,
    address: Address = None,
    workers: Annotated[
        list[int] | None, typer.Option(min=1, help="A number of workers to try. Repeatable. Default: 1 and all cores.")
    ] = None,
    scratch: Annotated[
        str | None, typer.Option(metavar="DIR", help="Where jobs may write; on a cluster, storage that all nodes see.")
    ] = None,
    rows: Annotated[int, typer.Option(min=2, help="How many forms to generate, without INPUT.")] = 120_000,
    volume: Annotated[int, typer.Option(min=1, help="Project the time for this many sentences.")] = 10_000_000,
    models: Models = None,
    json_file: JsonFile = None,
) -> None:
    """Measure speed, start-up and memory on this machine or a cluster.

    amalgam bench forms/ --workers 1 --workers 4 --volume 50000000 --json bench.json
    """
    from amalgam.tools.conversion import write_tables
    from amalgam.tools.measuring import time_by_stage, time_jobs
    from amalgam.tools.samples import generated_forms
    from models_onnx.runtime.bundle import bundle_for, read_bundles
    from pipeline.lang import LANGUAGES
    from workers.inputs import readable_sources, sample
    from workers.options import Observer, Options
    from workers.running.cores import usable_cores
    from workers.running.runner import RunnerError

    with tempfile.TemporaryDirectory(dir=scratch if scratch and "://" not in scratch else None) as local:
        if not inputs:
            show("No INPUT was given: measuring generated forms.")
            given = read_bundles(models or ())
            table = generated_forms({lang: bundle_for(lang, given).lexicon for lang in LANGUAGES}, rows)
            write_tables(Path(local, "forms.arrow"), table.schema, [table])
        locations = inputs or [f"{local}/forms.arrow"]
        forms = sample(readable_sources(locations), 40_000)
        started, voices = time.perf_counter(), load_voices(models, None)
        for lang in LANGUAGES:
            voices(lang)
        results: dict[str, Any] = {"generated": not inputs, "load_seconds": round(time.perf_counter() - started, 2)}
        results["in_process"] = alone = time_by_stage(forms, voices)
        options = Options(locations, scratch or local, models or (), address=address, max_error_rate=1)
        try:
            with progress() as report:
                results["jobs"] = jobs = time_jobs(
                    options, workers or sorted({1, usable_cores()}), Observer(warn, report)
                )
        except RunnerError as error:
            raise AmalgamError(str(error)) from None
    for job in jobs:
        job["speedup"] = round(job["sentences_per_second"] / jobs[0]["sentences_per_second"], 2)
        job["projected_seconds"] = round(job["startup_seconds"] + volume / job["sentences_per_second"])
    rates = f"{alone['sentences_per_second']:,} sentences and {alone['words_per_second']:,} words a second"
    show(f"One core, from cold caches, on {alone['sentences']:,} sentences: {rates}")
    show(f"Loading the models: {results['load_seconds']} s. Peak memory: {alone['peak_megabytes']:,} MB")
    within = {f"(of these, {name})": value for name, value in alone["microseconds_within_stages"].items()}
    show_table("Time by stage", ("", "µs a sentence"), (alone["microseconds_by_stage"] | within).items())
    columns = (
        "workers",
        "sentences_per_second",
        "speedup",
        "startup_seconds",
        "worker_peak_megabytes",
        "projected_seconds",
    )
    header = ("workers", "sentences/s", "speed-up", "start-up s", "MB a worker", f"projected s for {volume:,}")
    show_table(
        f"The whole job, {jobs[0]['sentences']:,} sentences", header, ([job[name] for name in columns] for job in jobs)
    )
    write_json(json_file, results | {"volume": volume})
