PYTHON ?= python3
override PORT := $(or $(strip $(PORT)),8000)
BIN = .venv/bin
PRETTIER = .cache/node_modules/.bin/prettier --print-width 100 'static/**/*.{css,js}'
NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: run format lint quick test bench venv

run: .venv/requirements.installed
	@echo "Last Coin is at http://localhost:$(PORT)"
	@$(BIN)/python -m webapp.server --bind 127.0.0.1:$(PORT)

format: .venv/requirements-dev.installed
	$(BIN)/python -m tests.tools
	$(BIN)/ruff format .
	$(PRETTIER) --write --log-level warn

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# For everyday work: no browser, compiler or server.
quick: lint
	$(BIN)/pytest --numprocesses 2 --ignore tests/browser --ignore tests/server \
	  --ignore tests/checker/test_languages.py --ignore tests/test_html.py

test: lint
	$(BIN)/python -m tests.tools
	.cache/node_modules/.bin/eslint static
	$(PRETTIER) --check
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

bench: .venv/requirements-dev.installed .venv/benchmarks/requirements.installed
	$(BIN)/python -m tests.tools
	$(BIN)/python -m benchmarks $(ONLY)

# A .venv that is too old or half made counts as missing.
ifneq ($(shell test -x $(BIN)/pip && $(BIN)/python $(NEW_ENOUGH) 2>/dev/null && echo usable),usable)
VENV = venv
endif

venv:
	@$(PYTHON) $(NEW_ENOUGH) || { \
	  echo "Last Coin needs Python 3.11 or later, and $(PYTHON) is $$($(PYTHON) --version 2>&1)."; \
	  echo "Install a newer one and point at it, as in: make run PYTHON=python3.12"; exit 1; } >&2
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }

.venv/%.installed: %.txt requirements.txt $(VENV)
	$(BIN)/pip install --quiet -r $<
	@mkdir -p $(@D) && touch $@
