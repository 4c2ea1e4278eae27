PYTHON ?= python3
OLDEST_PYTHON ?= python3.11
NEWEST_PYTHON ?= python3.14

# `make lint VENV=` uses the tools on PATH and installs nothing.
VENV ?= .venv
BIN := $(if $(VENV),$(VENV)/bin/)
INSTALLED := $(if $(VENV),$(VENV)/.installed)
INSTALLED_SPARK := $(if $(VENV),$(VENV)/.installed-spark)
INSTALLED_DEV := $(if $(VENV),$(VENV)/.installed-dev $(VENV)/duckdb-1.4/.installed)

# Another dbt project's variables must not redirect these commands.
DBT_PROJECT := --project-dir . --profiles-dir .
SQL ?= models tests/data

.PHONY: run test test-python test-dbt test-spark test-versions lint format check-python

run: $(INSTALLED)
	$(BIN)dbt run $(DBT_PROJECT)
	$(BIN)python -m tagtide report demo.duckdb --output demo.html

test: test-python test-dbt

test-python: $(INSTALLED_DEV)
	$(BIN)pytest --numprocesses auto --maxprocesses 4 --dist loadfile

# Builds under target/, apart from any warehouse of yours.
test-dbt: $(INSTALLED_DEV)
	$(BIN)dbt build $(DBT_PROJECT) --target-path target/test --vars '{output: target/test/demo.duckdb, evaluate: true}'

# Needs Java 17 or later.
test-spark: $(INSTALLED_DEV) $(INSTALLED_SPARK)
	$(BIN)pytest tests/spark

# The package's tests at both ends of the supported ranges of Python and dbt.
test-versions:
	$(call test_with,$(OLDEST_PYTHON),1.11.2)
	$(call test_with,$(NEWEST_PYTHON),1.12.0)

define test_with
	$(1) -m venv target/dbt-$(2)
	target/dbt-$(2)/bin/pip install --quiet --disable-pip-version-check --editable . pytest dbt-core==$(2)
	target/dbt-$(2)/bin/pytest tests/python/package
endef

lint: $(INSTALLED_DEV)
	$(BIN)ruff check .
	$(BIN)ruff format --check .
	$(BIN)mypy
	$(BIN)sqlfluff lint $(SQL)
	$(BIN)sqlfluff lint --templater placeholder tagtide

format: $(INSTALLED_DEV)
	$(BIN)ruff check --fix-only .
	$(BIN)ruff format .
	$(BIN)sqlfluff fix $(SQL)

check-python:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("Needs Python 3.11 to 3.14: make PYTHON=python3.14")'

$(VENV)/bin/pip:
	@$(MAKE) --no-print-directory check-python
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/bin/pip
	$(BIN)pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(VENV)/bin/pip
	$(BIN)pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.installed

# After the other, since two installs into one environment cannot run at once.
$(VENV)/.installed-spark: pyproject.toml | $(VENV)/.installed-dev
	$(BIN)pip install --quiet --disable-pip-version-check --editable '.[spark]'
	@touch $@

# The oldest client that must open a warehouse.
$(VENV)/duckdb-1.4/.installed: | $(VENV)/bin/pip
	$(BIN)python -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check duckdb==1.4.5
	@touch $@
