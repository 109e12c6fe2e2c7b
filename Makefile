PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# The tests start the bot dozens of times; let it keep its bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo web check run test dev lint bench screenshots

demo: $(VENV)/has-demo  ## play in the terminal
	@$(BIN)/recre demo

web: $(VENV)/has-web  ## play in a browser
	@$(BIN)/recre demo --web

check: $(VENV)/has-demo  ## check the set-up, and print the invite link
	@$(BIN)/recre check $(ARGS)

run: $(VENV)/has-demo  ## connect to Discord
	@$(BIN)/recre

test: $(VENV)/has-test
	$(BIN)/pytest -n 5 --dist worksteal $(ARGS)

dev: $(VENV)/has-dev  ## install the checks, and what the browser test needs

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/has-bench
	$(BIN)/python -m tools.bench $(ARGS)

screenshots: dev
	$(BIN)/python -m tools.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Récré needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -m venv $(VENV)

# One stamp for each extra, so that each command installs only what it needs, and only once.
$(VENV)/has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into $(VENV) ($*)..." >&2
	@$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[$*]" </dev/null >&2
	@touch $@
