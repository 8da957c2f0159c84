PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
RUNTIME := $(VENV)/.runtime-installed
DEV := $(VENV)/.dev-installed

.PHONY: town test lint check dev pictures bench bench-engines portability godot

# Builds the sample town into out/, and checks it.
town: $(RUNTIME)
	$(BIN)/forge build
	$(BIN)/forge check --strict

# Checks out/ as it stands.
check: $(RUNTIME)
	$(BIN)/forge check --strict

test: $(DEV)
	$(BIN)/python -m pytest -n auto

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

dev: $(DEV)

# The README opens with one view by day and by night, without and with the baked light.
OPENING := --view 56,0,552,432 --scale 2
BY_DAY := $(OPENING) --time 08:00
BY_NIGHT := $(OPENING) --time 22:00
pictures: $(RUNTIME)
	$(BIN)/forge render $(BY_DAY) -o docs/images/day.png
	$(BIN)/forge render $(BY_NIGHT) -o docs/images/night.png
	unlit=$$(mktemp -d) && cp -R recipes town $$unlit && \
		grep -Ev '^(sun|lamplight):' recipes/light.yaml > $$unlit/recipes/light.yaml && \
		$(BIN)/forge render $$unlit $(BY_DAY) -o docs/images/day-unlit.png && \
		$(BIN)/forge render $$unlit $(BY_NIGHT) -o docs/images/night-unlit.png && rm -r $$unlit
	$(BIN)/forge render --season all -o docs/images/seasons.png
	$(BIN)/forge render --heights -o docs/images/heights.png
	$(BIN)/forge render --time 18:30 --weather heavy_rain --view 208,144,416,224 --scale 2 \
		--animate weather --seconds 2 --fps 15 -o docs/images/rain.gif
	$(BIN)/forge render --map house-mine-room --time 22:30 --scale 2 -o docs/images/room.png
	world=$$(mktemp -d) && $(BIN)/forge init $$world --generate 80x60 --seed 2 && \
		$(BIN)/forge render $$world --time 08:30 -o docs/images/generated.png && rm -r $$world

# An installed package has its bytecode, so the checkout gets its own before it is timed.
bench: $(DEV)
	$(BIN)/python -m compileall -q forge
	$(BIN)/python -m benchmarks $(BENCH)

bench-engines: $(DEV)
	$(BIN)/python -m benchmarks.web_games
	$(BIN)/python -m benchmarks.godot

portability: $(RUNTIME)
	$(BIN)/python -m tools.portability

# Runs the add-on's tests and the export's proof in Godot.
# Without GODOT=..., it unpacks Debian's build.
GODOT ?= .godot-bin/godot
godot: $(DEV) $(filter .godot-bin/%,$(GODOT))
	GODOT=$(GODOT) $(BIN)/python -m pytest tests/godot
	GODOT=$(GODOT) $(BIN)/python -m tools.godot_proof

.godot-bin/godot:
	sh tools/unpack_godot.sh .godot-bin

$(RUNTIME): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(DEV): $(RUNTIME)
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
