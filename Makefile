PORT ?= 8080
# More flags for the server: make run SERVE_FLAGS='--workers 4'
SERVE_FLAGS ?=
# More flags for every build.
SWIFT_FLAGS ?=
# Which benchmarks to run; by default, all: make bench SCENARIOS='layout memory'
SCENARIOS ?=
# Which fuzzers to run, by default all, and for how many seconds each: make fuzz FUZZERS='http lima' FUZZ_SECONDS=60
FUZZERS ?=
FUZZ_SECONDS ?= 600
# Where make install puts the command, and where make dist puts its archive.
PREFIX ?= /usr/local
DIST ?= .build/dist

INSTALL := Deploy/install-packages
RELEASE := swift build --configuration release --static-swift-stdlib $(SWIFT_FLAGS)
SERVER := .build/release/framewright
VENV := .build/venv
RACES := .build/races
YOGA := .build/yoga
PLAYGROUND := Sources/Playground/Page
WEB_CLIENT := Sources/Clients/Web
# Debian's own Node looks here for modules, but one from elsewhere must be told.
NODE_TOOL := NODE_PATH=/usr/share/nodejs
SWIFT_FILES := Package.swift Sources Tests Benchmarks
PYTHON_FILES := Tests/EndToEnd Tests/Fuzz/Driver Benchmarks/kiwi_feed.py Sources/Data/SystemFont/Tools
C_FOLDERS := Sources/System/* Sources/Data/* Sources/Playground
C_WARNINGS := -fsyntax-only -Wall -Wextra -Werror $(addprefix -I,$(wildcard $(C_FOLDERS:=/include)))

.PHONY: help run build install dist test races schemathesis limits soak lint format bench instructions fuzz yoga promtool clean
.DELETE_ON_ERROR:
.NOTPARALLEL:

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile

run: ## Build the server and start it
	@$(INSTALL) build run
	@$(MAKE) --no-print-directory build
	@printf '\nOpen http://localhost:$(PORT)/view#shop/Home.xml or, in another terminal, in this folder, try:\n\n  %s\n\n' \
		"curl --compressed --data-binary @Examples/Login.xml 'localhost:$(PORT)/v1/frames?device=iphone-15'"
	@exec $(SERVER) serve --port $(PORT) --mount shop=Examples/Shop $(SERVE_FLAGS)

build: ## Build .build/release/framewright
	@$(INSTALL) build
	$(RELEASE) --product framewright

install: build ## Install the command in PREFIX/bin, with the packages that it needs
	@$(INSTALL) run
	install --strip -D $(SERVER) $(DESTDIR)$(PREFIX)/bin/framewright

dist: build ## Pack the command for another Debian 12 machine
	name=$$($(SERVER) --version | tr ' ' -)-linux-$$(uname -m) && folder=$(DIST)/$$name && \
		install --strip -D $(SERVER) $$folder/framewright && \
		cp --recursive --parents LICENSE README.md CHANGELOG.md openapi.yaml docs Examples Deploy $$folder && \
		tar --create --gzip --owner 0 --group 0 --remove-files --file $$folder.tar.gz --directory $(DIST) $$name && \
		echo $$folder.tar.gz

test: ## Run the tests
	@$(INSTALL) build test
	swift build --build-tests --disable-xctest $(SWIFT_FLAGS)
	swift test --skip-build --disable-xctest --quiet

# The servers that tests start are processes of their own, so reports go to files.
races: ## Run the server's tests under ThreadSanitizer
	@$(INSTALL) build test
	rm -rf $(RACES)/reports && mkdir -p $(RACES)/reports
	TSAN_OPTIONS=log_path=$(abspath $(RACES))/reports/race swift test --sanitize thread --scratch-path $(RACES) \
		--disable-xctest --quiet --filter '^(HTTPServer|Service|Command)Tests\.' $(SWIFT_FLAGS); \
		status=$$?; ! grep --recursive --no-filename '' $(RACES)/reports && exit $$status

schemathesis: build $(VENV)/installed ## Hold the server against openapi.yaml, with generated requests
	$(VENV)/bin/python -B Tests/EndToEnd/check_schemathesis.py $(SERVER)

limits: build $(VENV)/installed ## Go past each of the server's limits, under a cap on memory and time
	$(VENV)/bin/python -B Tests/EndToEnd/check_server_limits.py $(SERVER)

soak: build $(VENV)/installed ## Serve honest clients beside slow and rude ones, for ten minutes
	$(VENV)/bin/python -B Tests/EndToEnd/soak.py $(SERVER)

lint: $(VENV)/installed ## Check the Swift, C, shell, Python and JavaScript sources, and openapi.yaml
	@$(INSTALL) build lint
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)
	clang -std=gnu2x $(C_WARNINGS) $(wildcard $(C_FOLDERS:=/*.c))
	clang -std=gnu2x $(C_WARNINGS) $$(pkg-config --cflags harfbuzz) -x c-header Sources/System/*/shim.h
	clang++ -std=c++17 $(C_WARNINGS) Sources/System/*/*.cpp
	shellcheck .ci/run .ci/shared-checks .ci/check-packaging Deploy/check Deploy/prove-packages $(INSTALL)
	$(NODE_TOOL) eslint --format unix --max-warnings 0 $(PLAYGROUND) $(WEB_CLIENT)
	$(NODE_TOOL) tsc --project $(PLAYGROUND)
	$(NODE_TOOL) tsc --project $(WEB_CLIENT)
	$(VENV)/bin/ruff check --config .ci/ruff.toml $(PYTHON_FILES)
	$(VENV)/bin/ruff format --config .ci/ruff.toml --check $(PYTHON_FILES)
	$(VENV)/bin/mypy --strict --cache-dir .build/mypy $(PYTHON_FILES)
	$(VENV)/bin/openapi-spec-validator openapi.yaml

format: $(VENV)/installed ## Format the Swift and Python sources
	swift format --in-place --parallel --recursive $(SWIFT_FILES)
	$(VENV)/bin/ruff format --config .ci/ruff.toml $(PYTHON_FILES)

bench: build yoga $(VENV)/installed ## Measure the engine beside Yoga, and the server beside nginx
	@$(INSTALL) bench
	BENCH_YOGA=$(abspath $(YOGA)) $(RELEASE) --product Bench
	.build/release/Bench $(SCENARIOS)

instructions: yoga ## Count the instructions of laying out and compiling, and fail if they have grown
	@$(INSTALL) build count
	BENCH_YOGA=$(abspath $(YOGA)) $(RELEASE) --product Bench
	.build/release/Bench instructions

# SwiftPM names each sanitizer in a flag of its own, and then the compiler leaves out the coverage that guides libFuzzer.
fuzz: ## Fuzz every parser, with libFuzzer and AddressSanitizer
	@$(INSTALL) build run python
	FUZZ=1 swift build --configuration release --sanitize fuzzer --sanitize address --scratch-path .build/fuzz \
		-Xswiftc -sanitize=fuzzer,address -debug-info-format none -Xswiftc -gline-tables-only \
		-Xswiftc -enable-testing $(SWIFT_FLAGS) --product Fuzz
	python3 -B Tests/Fuzz/Driver/fuzz.py --seconds $(FUZZ_SECONDS) .build/fuzz/release/Fuzz .build/fuzzing $(FUZZERS)

yoga: $(YOGA)/unpacked

promtool: .build/prometheus/usr/bin/promtool

# Debian's package is only unpacked, since installing it would start a Prometheus server.
.build/prometheus/usr/bin/promtool:
	mkdir -p .build/prometheus
	cd .build/prometheus && { apt-get download prometheus || { apt-get update && apt-get download prometheus; }; }
	cd .build/prometheus && dpkg-deb --extract prometheus_*.deb . && rm prometheus_*.deb

clean: ## Remove all that was built or fetched
	rm -rf .build

$(VENV)/bin/pip:
	@$(INSTALL) python
	python3 -m venv $(VENV)

$(VENV)/installed: .ci/requirements.txt | $(VENV)/bin/pip
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

# Only the wheel's static library and headers are used, so the Python that it was built for does not matter.
$(YOGA)/unpacked: Benchmarks/requirements.txt | $(VENV)/bin/pip
	@test "$$(uname -m)" = x86_64 || { echo "The benchmark needs x86-64: its Yoga is built for that." >&2; exit 1; }
	rm -rf $(YOGA)
	$(VENV)/bin/pip download --quiet --disable-pip-version-check --no-deps --require-hashes --requirement $< \
		--only-binary :all: --python-version 3.11 --platform manylinux_2_28_x86_64 --dest $(YOGA)
	python3 -m zipfile --extract $(YOGA)/*.whl $(YOGA)
	@touch $@
