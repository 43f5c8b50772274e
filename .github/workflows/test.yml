# Runs the tests, and builds and tries the packages on Linux, Windows and macOS.
name: test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    # The tests are known to pass with Debian 12's Mono, Wine, Chromium and Emscripten.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: |
          apt-get update -qq && apt-get install -y -qq python3-venv
          rustup component add clippy rustfmt
          git config --global --add safe.directory "$PWD"
      - run: .ci/run

  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: make dist build/tools.stamp
      - run: build/venv/bin/pytest -c tools/pytest.ini tools/release-tests/test_dist.py -k holds_each
      - uses: actions/upload-artifact@v7
        with:
          name: dist-packages
          path: |
            dist/*gz
            dist/*.nupkg
            dist/*.whl

  smoke:
    needs: packages
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: "10.0.x"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          name: dist-packages
          path: dist
      - run: python -m tools.packaging.smoke dist
      # The packages again, as a user builds them on this system.
      - run: python -m tools.packaging unity --out own
      - run: python -m tools.packaging nuget --out own
      - run: node gomoku-ffi/js/build.js own
      - run: python -m pip wheel --no-deps --wheel-dir own ./gomoku-py
      - run: python -m tools.packaging.smoke own
