"""The docs' examples are run as they stand."""

import os
import re
import shutil
import subprocess

import pytest
import typer
import yaml

from amalgam.cli import app
from pipeline.forms.notation import from_penman
from tests.helpers import AMALGAM, ROOT, plain, run_here, sentences

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COMMANDS = typer.main.get_command(app).commands


def blocks(page, kind):
    return re.findall(f"^```{kind}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


RECIPES = blocks(ROOT / "docs/cookbook.md", "lisp")


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.splitlines()[1][8:])
def test_cookbook(realizer, recipe):
    row = from_penman(recipe)
    assert plain(sentences(realizer, [row])[0]) == row["snt"]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console") or blocks(page, "python")], ids=lambda page: page.name
)
def test_commands_and_programs(page, tmp_path):
    """In a `console` block, each unindented line after a command is part of what that command prints.

    A command must exit with 0, unless `$ echo $?` follows it and shows another status.
    """
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment = os.environ | {"PATH": f"{AMALGAM.parent}{os.pathsep}{os.environ['PATH']}"}
    options = {
        "cwd": tmp_path,
        "env": environment,
        "text": True,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
    }
    for step in re.split(r"^\$ (?!echo \$\?$)", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        step, _, status = step.partition("$ echo $?\n")
        command, *expected = re.split(r"\n(?! )", step.strip())
        done = subprocess.run(["bash", "-c", command], **options)
        assert done.returncode == int(status or 0), done.stdout
        for line in expected:
            assert line.strip("… ") in plain(done.stdout)
    for program in blocks(page, "python"):
        done = subprocess.run(["python", "-c", program], **options)
        assert done.returncode == 0, done.stdout
        for line in re.findall("# prints: (.*)", program):
            assert line in done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_help_shows_an_example(name):
    assert re.search(f"Example:\n +amalgam {name} ", run_here(name, "--help").stdout)


def test_the_scheduled_examples_use_real_options():
    entrypoint = yaml.safe_load((ROOT / "examples/kuberay/rayjob.yaml").read_text())["spec"]["entrypoint"]
    for text in (
        entrypoint,
        *((ROOT / "examples" / name).read_text() for name in ("crontab", "systemd/amalgam.service")),
    ):
        assert re.search("amalgam realize .*--output", text)
        for name, rest in re.findall("amalgam ([a-z]+) (.*)", text):
            options = {option for parameter in COMMANDS[name].params for option in parameter.opts}
            assert set(re.findall(r"--[a-z-]+", rest)) <= options


def test_the_scheduled_examples_avoid_the_hour_that_summer_time_skips():
    hours = re.findall(r"^\d+ ([\d,]+) ", (ROOT / "examples/crontab").read_text(), re.MULTILINE)
    hours += re.findall(r"OnCalendar=\S+ (\d+):", (ROOT / "examples/systemd/amalgam.timer").read_text())
    assert len(hours) == 3
    assert 2 not in map(int, ",".join(hours).split(","))


def test_the_help_groups_every_command_by_who_uses_it():
    text = run_here("--help").stdout
    assert re.search(r"For the reviewer:\n  export ", text)
    assert set(re.findall(r"^  (\w+)  ", text, re.MULTILINE)) == set(COMMANDS)
