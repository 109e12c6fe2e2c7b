PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo web run test lint bench screenshots

demo: .venv/has-demo  ## play in the terminal
	@$(BIN)/recre demo

web: .venv/has-web  ## play in a browser
	@$(BIN)/recre demo --web

run: .venv/has-demo  ## connect to Discord
	@$(BIN)/recre

test: .venv/has-test
	$(BIN)/pytest -n 6 --dist worksteal $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-bench
	$(BIN)/python -m tools.bench $(ARGS)

screenshots: .venv/has-dev
	$(BIN)/python -m tools.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Récré needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

# One stamp for each extra, so that each command installs only what it needs, and only once.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv ($*)..." >&2
	@$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[$*]" </dev/null >&2
	@touch $@
