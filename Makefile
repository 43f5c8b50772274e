# docs/development.md lists these targets, and says what they install.

PYTHON ?= python3
PREFIX ?= /usr/local
# A folder of recorded games for `make bench`. Without it, only random games are measured.
GAMES ?=
# With WINS, a table of positions as docs/performance.md describes, it times forced wins too.

BIN := $(CURDIR)/build/venv/bin
RELEASE := $(or $(CARGO_TARGET_DIR),target)/release
MACOS := $(filter Darwin,$(shell uname -s))
SHARED := $(RELEASE)/libgomoku_ffi.$(if $(MACOS),dylib,so)
STATIC := $(RELEASE)/libgomoku_ffi.a
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
FILL_IN := sed -e 's/@VERSION@/$(VERSION)/' -e 's/@MAJOR@/$(MAJOR)/' -e 's/@LIBRARY@/gomoku_ffi$(if $(MACOS),.$(MAJOR))/'
LIB := $(DESTDIR)$(PREFIX)/lib
NATIVE_SOURCES := Cargo.toml Cargo.lock gomoku-core/Cargo.toml gomoku-ffi/Cargo.toml gomoku-ffi/build.rs \
  $(shell find gomoku-core/src gomoku-ffi/src -type f)
WHEEL_SOURCES := Cargo.toml Cargo.lock $(shell find gomoku-core gomoku-records gomoku-py -type f ! -name '*.pyc')

# Under `make -j`, cargo would look for a job server that make has not passed on.
ALONE := MAKEFLAGS=
PYTEST := $(BIN)/pytest -c tools/pytest.ini -n 2 --dist loadgroup

.PHONY: demo test test-rust test-platforms lint native install dist wheel nuget unity npm reference generate pin bench stress costly fuzz mutants

demo: build/package.stamp
	$(BIN)/gomoku judge examples/games
	@echo
	$(BIN)/gomoku show examples/games/renju.psq

# A release build keeps only one core busy, so the three builds run side by side.
test:
	$(MAKE) -j3 test-rust native build/package.stamp build/tools.stamp
	$(PYTEST) -m "not platforms" python-tests tools/release-tests

test-rust:
	$(ALONE) cargo test --locked -p gomoku-core -p gomoku-records -p gomoku-ffi

test-platforms: native build/package.stamp build/tools.stamp
	$(PYTEST) -m platforms tools/release-tests

lint: build/package.stamp build/tools.stamp
	cargo fmt --all --check
	cargo test --locked -p gomoku-generate
	cargo clippy --locked --workspace --all-targets -- -D warnings
	CARGO_PROFILE_DEV_PANIC=abort cargo clippy --locked -p gomoku-ffi --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p gomoku-core -p gomoku-records
	for crate in tools/bench tools/fuzz tools/api/rust-api; do \
	  (cd $$crate && cargo fmt --check && cargo clippy --locked --no-default-features -- -D warnings) || exit 1; \
	done
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy --config-file tools/mypy.ini gomoku-py/python tools examples
	$(BIN)/python -m mypy.stubtest --ignore-disjoint-bases --mypy-config-file tools/mypy.ini gomoku
	$(BIN)/python -m tools.toolchains.javascript

native:
	$(ALONE) cargo build --locked --release -p gomoku-ffi
	@touch -c $(SHARED) $(STATIC)

# Under sudo there is often no cargo, so `install` calls it only for a library that is out of date.
$(STATIC): $(NATIVE_SOURCES)
	$(MAKE) native

install: $(STATIC)
	install -d "$(DESTDIR)$(PREFIX)/include" "$(LIB)/pkgconfig" "$(LIB)/cmake/gomoku"
	install -m 644 include/* "$(DESTDIR)$(PREFIX)/include"
	sh gomoku-ffi/hide-symbols.sh $(if $(MACOS),macho,elf) $(STATIC) "$(LIB)/libgomoku_ffi.a"
ifdef MACOS
	install -m 755 $(SHARED) "$(LIB)/libgomoku_ffi.$(MAJOR).dylib"
else
	install -m 755 $(SHARED) "$(LIB)/libgomoku_ffi.so.$(MAJOR)"
	rm -f "$(LIB)/libgomoku_ffi.so"
	$(FILL_IN) gomoku-ffi/libgomoku_ffi.so.in > "$(LIB)/libgomoku_ffi.so"
endif
	install -m 644 gomoku-ffi/cmake/gomoku-config.cmake gomoku-ffi/cmake/gomoku-target.cmake "$(LIB)/cmake/gomoku"
	$(FILL_IN) gomoku-ffi/cmake/gomoku-config-version.cmake.in > "$(LIB)/cmake/gomoku/gomoku-config-version.cmake"
	$(FILL_IN) gomoku-ffi/gomoku.pc.in > "$(LIB)/pkgconfig/gomoku.pc"

# Each package has a plain command, which needs no make. `make unity PLATFORMS="desktop android"` builds fewer libraries.
unity nuget:
	$(ALONE) $(PYTHON) -m tools.packaging $@ $(if $(PLATFORMS),--platforms $(PLATFORMS))

dist:
	$(ALONE) $(PYTHON) -m tools.packaging dist

wheel:
	$(ALONE) $(PYTHON) -m pip wheel --no-deps --wheel-dir dist ./gomoku-py

npm:
	$(ALONE) node gomoku-ffi/js/build.js

reference: build/package.stamp build/tools.stamp
	$(BIN)/python -m tools.reference

generate:
	cargo run --locked -p gomoku-generate

pin: native build/package.stamp build/tools.stamp
	$(BIN)/python -m tools.api.pin

bench: native build/package.stamp
	$(BIN)/pip install --quiet 'open_spiel>=2,<3'
	cargo run --locked --release --manifest-path tools/bench/Cargo.toml -- build/bench $(GAMES)
	$(CC) -O2 -Wall -Wextra -Werror -Iinclude tools/bench/abi.c -L$(RELEASE) -lgomoku_ffi -Wl,-rpath,$(abspath $(RELEASE)) -o build/bench/abi
	build/bench/abi build/bench/*.bin
	$(BIN)/python -m tools.bench.csharp build/bench/*-freestyle-15.bin
	$(BIN)/python -m tools.bench.npm build/bench/*-freestyle-15.bin
	$(BIN)/python tools/bench/python.py build/bench

stress costly:
	cargo run --locked --release -p gomoku-naive --bin $@

fuzz:
	tools/fuzz/run.sh

mutants:
	cargo install --locked --root build/cargo cargo-mutants
	build/cargo/bin/cargo-mutants mutants --jobs 2 --output build -p gomoku-core

build/venv.stamp:
	$(PYTHON) -m venv build/venv
	$(BIN)/pip install --quiet 'maturin>=1.9.4,<2' numpy
	touch $@

build/tools.stamp: build/venv.stamp tools/requirements-dev.txt
	$(BIN)/pip install --quiet -r tools/requirements-dev.txt
	touch $@

build/package.stamp: build/venv.stamp $(WHEEL_SOURCES)
	rm -rf build/wheel
	$(ALONE) $(BIN)/maturin build --locked --release -m gomoku-py/Cargo.toml -i $(BIN)/python -o build/wheel
	$(BIN)/pip install --quiet --force-reinstall --no-deps build/wheel/*.whl
	touch $@
