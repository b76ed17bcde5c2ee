# Each target creates .venv and installs what it needs.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# `make test FLAGS="slow data"` adds the cells that start many processes, and those that read real data.
FLAGS ?=
# `make bench BENCHMARKS=gradient` runs one.
BENCHMARKS ?= gradient features boosting tables grouping sweep

.PHONY: demo test lab bench export docs

demo: .venv/with-base
	"$(BIN)/aspect-analogy" demo

test: .venv/with-dev
	"$(BIN)/ruff" check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-cache
	OMP_NUM_THREADS=1 "$(BIN)/nbdev_test" --flags "$(FLAGS)" --do_print --timing

lab: .venv/with-lab
	"$(BIN)/jupyter" lab --notebook-dir="$(CURDIR)" nbs/index.ipynb

bench: .venv/with-bench
	mkdir -p results/benchmarks
	for name in $(BENCHMARKS); do \
		PATH="$(BIN):$$PATH" papermill nbs/benchmarks/$$name.ipynb results/benchmarks/$$name.ipynb \
			-p miniature False || exit; \
	done
	@echo "Results: results/benchmarks.json"

# Writes the library afresh, so that the module of a deleted notebook goes too.
export: .venv/with-dev
	"$(BIN)/nbdev_clean"
	find aspect_analogy \( -name '*.py' -o -name '*.ipynb' \) -delete
	"$(BIN)/nbdev_export"
	mkdir -p aspect_analogy/experiments
	cp nbs/experiments/*.ipynb aspect_analogy/experiments

docs: .venv/with-dev
	@quarto --version || { echo "The site needs Quarto: https://quarto.org"; exit 1; }
	PATH="$(BIN):$$PATH" nbdev_docs

# The tests run every benchmark in miniature, so they need its libraries.
extras-dev := [dev,cluster,gpu,bench]
extras-lab := [lab,dev,cluster]
extras-bench := [bench]

# The pip that comes with Python 3.11 cannot reconcile the CUDA toolkit extras of torch and numba-cuda.
.venv/pyvenv.cfg:
	$(PYTHON) -m venv --upgrade-deps .venv

.venv/with-%: settings.ini setup.py | .venv/pyvenv.cfg
	"$(BIN)/python" -m pip install --quiet --editable ".$(extras-$*)"
	touch $@
