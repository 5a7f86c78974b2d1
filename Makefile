# Needs Python 3.11 or later. Everything else is installed into .venv, or cached outside the tree.
PYTHON ?= python3
BOARD ?=
PORT ?=
LANGUAGE_FILE ?=
WEB_PORT ?= 8000
BIN := .venv/bin
DEV := PYTHONPATH=tools $(BIN)/python -m papessa_dev
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal
# A flag and a variable's value, if it has one. The value reaches `papessa` as typed, ~ included.
option = $(if $(value $2),$1 '$(subst ','\'',$(value $2))')
OPTIONS := $(call option,--board,BOARD) $(call option,--language,LANGUAGE_FILE)

.PHONY: play web install uf2 test quick lint soak bench pictures

play: .venv/.play
	$(BIN)/papessa play $(OPTIONS)

web: .venv/.play
	$(BIN)/papessa web build/web $(OPTIONS)
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory build/web $(WEB_PORT)

install: .venv/.play
	$(BIN)/papessa install $(OPTIONS) $(call option,--port,PORT)

uf2: .venv/.play
	$(DEV).uf2 $(OPTIONS)

test: lint
	$(DEV).rig
	$(PYTEST) -m "not soak"
	$(PYTEST) --linked host_tests/game

quick: lint
	$(PYTEST)

lint: .venv/.test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

soak: .venv/.test
	$(DEV).rig
	$(PYTEST) -m soak -rP

bench: .venv/.test
	$(DEV).bench

pictures: .venv/.test
	$(DEV).pictures docs/pictures
	$(DEV).browser.phone_picture docs/pictures/phone.jpg

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Papessa needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# One stamp for each extra; `play` is the package with none.
.venv/.play .venv/.test: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(if $(filter play,$*),,[$*])'
	@touch $@
