PYTHON ?= python3
BIN := .venv/bin
# Installs without compiling, which `build` would only do again.
INSTALL := CC=false $(BIN)/python -m pip install --quiet
PLAYING := tests/browser/test_game.py tests/browser/test_logic.py

.PHONY: play site test test-browser test-engines test-site lint bench build

play: .venv/.play build
	$(BIN)/nurikabe play

site: build
	$(BIN)/python -m tools.site $(ARGS)

test: .venv/.test node_modules build
	$(BIN)/python -m pytest -q -n 2 --dist worksteal
	$(BIN)/python -m pytest -q -n 2 --dist worksteal $(PLAYING)
	NURIKABE_INTERPRETED=1 $(BIN)/python -m pytest -q -n 2 --dist worksteal -m kernel

test-browser: .venv/.test node_modules build
	$(BIN)/python -m pytest -q -n 2 --dist worksteal tests/browser $(PLAYING:%=--ignore %)

test-engines: .venv/.test node_modules build
	$(BIN)/python -m pytest -q tests/engines

test-site: .venv/.test node_modules site
	$(BIN)/python -m pytest -q -n 2 --dist worksteal tests/site
	NURIKABE_BACK_END=browser $(BIN)/python -m pytest -q -n 2 --dist worksteal -rf tests/browser

lint: .venv/.lint node_modules build
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.words check
	$(BIN)/python tools/api_spec.py | npm run --silent types
	npm run --silent lint

bench: .venv/.bench build
	$(if $(RECORDS),,$(error usage: make bench RECORDS=puzzles.jsonl [REFEREE=referee.py] [ARGS=...]))
	$(BIN)/python -m bench.solve "$(RECORDS)" $(if $(REFEREE),--referee "$(REFEREE)") --chart build/solver.svg $(ARGS)

# A stale extension silently shadows an edited .py, so everything that runs code rebuilds first.
build: .venv/.play
	@$(BIN)/python setup.py --quiet build_ext --inplace
	@$(BIN)/python -m compileall -q src

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(INSTALL) -c constraints.txt setuptools babel -e '.[pictures]'
	@touch $@

.venv/.test .venv/.lint: pyproject.toml | $(BIN)/python
	$(INSTALL) -c constraints.txt -e '.[test,lint]'
	@touch .venv/.play .venv/.test .venv/.lint

.venv/.bench: .venv/.play
	$(INSTALL) -e '.[bench]'
	@touch $@

# Without Node, the few tests that need it skip and say so.
node_modules: package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent && touch $@; fi
