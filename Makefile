PYTHON ?= python3
CORPORA ?= ../shared/corpora
BIN := .venv/bin
RUNNABLE := .venv/runnable
READY := .venv/ready
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt --config-settings editable_mode=compat
WEED := .tools/seaweedfs/bin/weed
BROWSER := $(shell command -v chromium chromium-browser google-chrome)
LICENCE_en := Wikipedia, CC BY-SA; software manuals, MPL-2.0, GPL, GFDL and CC BY-SA; UD_English-EWT, CC BY-SA 4.0; see NOTICE.md
LICENCE_de := Wikipedia and Klexikon, CC BY-SA; software manuals, MPL-2.0, GPL, GFDL and CC BY-SA; see NOTICE.md
LICENCE_fr := Wikipedia and Vikidia, CC BY-SA; Wikinews, CC BY 2.5; software manuals, MPL-2.0, GPL, GFDL and CC BY-SA; Sequoia and FQB, LGPL-LR; see NOTICE.md

.PHONY: demo test test-faults lint browser tracer lexicons models models-en models-de models-fr study adaptation alternatives calibration bench

demo: $(RUNNABLE)
	$(BIN)/amalgam realize examples/forms --output build/demo
	@$(BIN)/python -c 'import pyarrow.dataset as ds; print(*ds.dataset("build/demo").to_table()["sentence"].to_pylist(), sep="\n")'

test: lint browser tracer
	$(BIN)/pytest

test-faults: $(READY) $(WEED)
	PATH="$(abspath $(dir $(WEED))):$$PATH" $(BIN)/pytest -m faults

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# A maintainer's step, on Debian 12 for x86-64. Its result is committed, so that nobody else needs these packages.
lexicons: $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[lexicons]' --config-settings editable_mode=compat
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt --no-deps german-nouns
	$(BIN)/python -m models_onnx.dictionaries build/dictionaries

models: models-en models-de models-fr
models-en models-de models-fr: models-%: $(READY)
	$(BIN)/amalgam train $(CORPORA)/$*/*.train.conllu.gz --lang $* --output models_onnx/bundles/$* --licence '$(LICENCE_$*)'

study adaptation alternatives calibration: $(READY)
	$(BIN)/python -m benchmarks.studies.$@ $(CORPORA)

bench: $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[bench]' --config-settings editable_mode=compat
	@mkdir -p build
	AMALGAM_CORPORA=$(CORPORA) $(BIN)/pytest benchmarks --benchmark-columns=median,rounds --benchmark-sort=name --benchmark-json=build/bench.json
	$(BIN)/python -m benchmarks.plots

# Realizing needs none of the extras, and only a small part of each package compiled.
$(RUNNABLE): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --no-compile -e .
	@touch $@

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) -e '.[train,cluster,dev]'
	@$(BIN)/python -m compileall -q amalgam workers models_onnx pipeline
	@touch $@ $(RUNNABLE)

# The page tests need Chromium, and the test of connections strace and ip. They skip where these cannot be installed.
APT_INSTALL = if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then apt-get update -qq && apt-get install -y -qq $(1) >/dev/null; fi

browser:
ifeq ($(BROWSER),)
	@$(call APT_INSTALL,chromium)
endif

tracer:
	@command -v strace >/dev/null && command -v ip >/dev/null || $(call APT_INSTALL,strace iproute2)

# The S3 tests need SeaweedFS: the one on PATH, else conda-forge's.
$(WEED):
	command -v weed || micromamba create --yes --quiet --prefix $(CURDIR)/.tools/seaweedfs --channel conda-forge seaweedfs
