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

# Many tests start forge, and each would compile it anew where Python keeps no bytecode.
test: $(DEV)
	$(BIN)/python -m compileall -q forge
	$(BIN)/python -m pytest -n auto --dist worksteal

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
APPLE_TREE := --view 320,336,80,80 --scale 3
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
	$(BIN)/forge render --phases --view 184,288,200,128 --scale 2 --walker none -o docs/images/phases.png
	$(BIN)/forge render --grid --plain --view 96,144,176,128 --scale 3 -o docs/images/grid.png
	$(BIN)/forge render $(APPLE_TREE) --walker 21,22 -o docs/images/depth-behind.png
	$(BIN)/forge render $(APPLE_TREE) --walker 22,24 -o docs/images/depth-in-front.png
	house=$$(mktemp -d) && $(BIN)/forge init $$house --minimal && \
		$(BIN)/forge render $$house --plain --view 16,0,112,80 --scale 3 -o docs/images/band.png && rm -r $$house
	street=$$(mktemp -d) && $(BIN)/forge init $$street --minimal && \
		$(BIN)/forge render $$street --time 08:00 --scale 3 -o docs/images/first-town.png && rm -r $$street
	sheets=$$(mktemp -d) && $(BIN)/forge seasons -o $$sheets && \
		$(BIN)/forge sheet $$sheets/path-spring.png -o docs/images/edges.png && rm -r $$sheets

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
