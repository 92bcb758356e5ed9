PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# Many tests start the program afresh, and each start would otherwise compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow lint integrations

demo: .venv/installed
	$(BIN)/bedside demo

test: .venv/installed
	$(PYTEST) -m "not slow"

# Real models, browsers, kills, Ray, Inspect and verifiers, and sweeps of the whole library.
test-slow: .venv/installed
	$(PYTEST) -m slow

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Inspect and verifiers need an environment each. Their tests skip until these are there.
integrations: .venv/inspect/installed .venv/verifiers/installed

.venv/%/installed: tests/environments/%.txt .venv/installed
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(@D) --constraint $< --editable '.[$*]' openai
	touch $@

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bedside needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
