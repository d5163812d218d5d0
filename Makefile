# Each goal first installs the packages that it lacks (see tools/setup).
JOBS := $(shell getconf _NPROCESSORS_ONLN)
BUILD := cmake --build build --parallel $(JOBS)
CXX_FILES = $(shell git ls-files --cached --others --exclude-standard '*.cpp' '*.hpp' '*.c' '*.h')
PYTHON_TOOLS := .venv/installed
VIEWER := apps/viewer
NPM := npm --prefix $(VIEWER) --silent
PAGE := $(VIEWER)/dist/main.js
PAGE_LIBRARIES := $(VIEWER)/node_modules/.libraries
PAGE_TOOLS := $(VIEWER)/node_modules/.tools
# Which sources clang-tidy gets (see tools/tidy).
TIDY := --all
PREFIX := /usr/local
FUZZ_SECONDS := 600

.PHONY: all mobwise page libraries install packages demo test test-viewer sanitize threads endurance bench fuzz lint format
.NOTPARALLEL:

all:
	@$(MAKE) --no-print-directory page || echo "Going on without the page of mobwise view, which needs Node.js 18." >&2
	@$(MAKE) --no-print-directory mobwise

# The program, with the viewer's page if that has been built.
mobwise:
	@tools/setup build
	@test -f build/build.ninja || cmake --preset release -DMOBWISE_TESTS=OFF
	$(BUILD) --target mobwise

page: $(PAGE)

demo: mobwise
	build/mobwise demo --png demo.png

libraries: mobwise
	$(BUILD) --target mobwise_c

install: all libraries
	cmake --install build --prefix "$(PREFIX)"

packages: libraries $(PYTHON_TOOLS)
	@tools/setup python
	tests/packages/run

test:
	@tools/setup test
	cmake --preset release
	$(BUILD)
	ctest --preset release --parallel $(JOBS)

test-viewer: $(PAGE_TOOLS) page mobwise
	@tools/setup browser
	$(NPM) test

sanitize:
	@tools/setup test
	cmake --preset sanitize
	cmake --build build-sanitize --parallel $(JOBS) --target unit_tests
	ctest --preset sanitize --parallel $(JOBS) --label-regex '^unit$$'

threads:
	@tools/setup threads
	cmake --preset threads
	cmake --build build-threads --parallel $(JOBS) --target mobwise unit_tests
	ctest --preset threads --parallel $(JOBS) --label-regex '^(unit|cases)$$'

endurance: mobwise
	MOBWISE_REQUESTS=1000000 python3 -B tests/cli/endurance_test.py

bench: $(PYTHON_TOOLS)
	@tools/setup bench
	cmake --preset release -DMOBWISE_BENCHMARKS=ON
	$(BUILD) --target bench interfaces_native
	.venv/bin/pip install --quiet --disable-pip-version-check .
	.venv/bin/python -B bench/interfaces/compare.py build

fuzz:
	@tools/setup fuzz
	cmake --preset fuzz
	cmake --build build-fuzz --parallel $(JOBS)
	fuzz/run $(FUZZ_SECONDS)

lint: $(PYTHON_TOOLS) $(PAGE_TOOLS) page
	@tools/setup lint
	@clang-format-19 --dry-run --Werror $(CXX_FILES)
	.venv/bin/ruff format --check
	.venv/bin/ruff check
	.venv/bin/mypy
	$(NPM) run lint
	tools/tidy $(TIDY)

format: $(PYTHON_TOOLS) $(PAGE_TOOLS)
	@tools/setup format
	@clang-format-19 -i $(CXX_FILES)
	.venv/bin/ruff check --select I --fix
	.venv/bin/ruff format
	$(NPM) run format

$(PYTHON_TOOLS): tools/requirements.txt
	@tools/setup format
	python3 -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

$(PAGE): $(PAGE_LIBRARIES) $(shell find $(VIEWER)/page)
	@tools/setup page
	$(NPM) run build

$(PAGE_LIBRARIES): $(VIEWER)/package-lock.json
	@tools/setup page
	npm --prefix $(VIEWER) ci --omit=dev
	@touch $@

$(PAGE_TOOLS): $(VIEWER)/package-lock.json
	@tools/setup page
	npm --prefix $(VIEWER) ci --include=dev
	@touch $(PAGE_LIBRARIES) $@
