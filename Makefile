# Asked from /, so that pyenv does not insist on .python-version. That file is for hosts.
PYTHON ?= $(shell cd / && python3 -c 'import sys; print(sys.executable)' || echo python3)
override PORT := $(or $(strip $(PORT)),8000)
BIN = .venv/bin
NPM_BIN = .cache/node_modules/.bin
NPM_CI = npm ci --prefix .cache --silent
PRETTIER = $(NPM_BIN)/prettier --print-width 100 'static/**/*.{css,js}' 'tests/runner/*.mjs'
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 4
NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: run offline format lint quick test test-wider test-all bench venv

run: .venv/requirements.installed
	@echo "Last Coin is at http://localhost:$(PORT)"
	@$(BIN)/python -m webapp.command --bind 127.0.0.1:$(PORT)

# With no CDN. CLASSROOM=1 lets other computers in.
offline: .venv/requirements.installed
	@PORT=$(PORT) PACKAGES_DIR="$${PACKAGES_DIR:-.cache/packages}" $(BIN)/python -m webapp.command offline

format: $(BIN)/ruff $(NPM_BIN)/prettier
	$(BIN)/ruff format .
	$(PRETTIER) --write --log-level warn

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# For everyday work: no browser, compiler or server.
quick: lint
	$(PYTEST) -m "not wider" --ignore tests/browser --ignore tests/runner --ignore tests/server \
	  --ignore tests/checker/test_languages.py

test: lint
	$(BIN)/python -m tests.tools chromium compilers packages
	@$(MAKE) --silent .cache/npm.installed
	$(NPM_BIN)/eslint static tests/runner
	$(NPM_BIN)/tsc --noEmit --checkJs --strict --project static/jsconfig.json
	$(PRETTIER) --check
	$(PYTEST) -m "not wider"

# The slow tests and the long lists, Firefox, WebKit, Java, the HTML validator and the wheel.
test-wider: .venv/requirements-dev.installed
	$(BIN)/python -m tests.tools chromium compilers packages other-browsers java
	@$(MAKE) --silent .cache/npm.installed
	$(PYTEST) -m wider

test-all: test test-wider

bench: .venv/benchmarks/requirements.installed
	$(BIN)/python -m tests.tools chromium packages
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

$(BIN)/ruff: $(VENV)
	$(BIN)/pip install --quiet "$$(grep ^ruff requirements-dev.txt)"

.cache/package-lock.json: tests/npm/package-lock.json
	@mkdir -p .cache && cp tests/npm/package*.json .cache

$(NPM_BIN)/prettier: | .cache/package-lock.json
	$(NPM_CI) --omit dev

.cache/npm.installed: .cache/package-lock.json
	$(NPM_CI)
	@touch $@
