# Builds the native libraries, wheels and packages for a version tag, and drafts a release of them.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-ios }
          - { os: ubuntu-latest, target: aarch64-linux-android, ndk: aarch64-linux-android }
          - { os: ubuntu-latest, target: armv7-linux-androideabi, ndk: armv7a-linux-androideabi }
          - { os: ubuntu-latest, target: x86_64-linux-android, ndk: x86_64-linux-android }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NDK_TARGET: ${{ matrix.ndk }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TARGET"
      - if: matrix.ndk
        run: echo "RUSTFLAGS=-Clinker=$ANDROID_NDK_LATEST_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin/${NDK_TARGET}22-clang" >> "$GITHUB_ENV"
      - run: cargo build --locked --release -p gomoku-ffi --target "$TARGET"
      - run: |
          mkdir -p "built/$TARGET/release"
          cp "target/$TARGET"/release/*gomoku_ffi.* "built/$TARGET/release"
          rm -f "built/$TARGET"/release/*.d
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.target }}
          path: built

  wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: universal2-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --locked --release --manifest-path gomoku-py/Cargo.toml --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-wheel-${{ matrix.target }}
          path: dist

  # CPython runs on phones from 3.13.
  mobile-wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, platform: android, arch: arm64_v8a, target: aarch64-linux-android }
          - { os: macos-latest, platform: ios, arch: arm64_iphoneos, target: aarch64-apple-ios }
    runs-on: ${{ matrix.os }}
    env:
      CIBW_PLATFORM: ${{ matrix.platform }}
      CIBW_ARCHS: ${{ matrix.arch }}
      CIBW_BUILD: cp313-*
      CIBW_XBUILD_TOOLS: cargo rustc
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add ${{ matrix.target }}
      - run: pipx run 'cibuildwheel>=3.1,<4' gomoku-py --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-wheel-${{ matrix.target }}
          path: dist

  # On macOS, because Unity takes one library for both of its processors.
  packages:
    needs: native
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: "10.0.x"
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          pattern: native-*
          merge-multiple: true
          path: target
      - run: |
          mkdir -p dist target/universal-apple-darwin/release
          lipo -create target/{aarch64,x86_64}-apple-darwin/release/libgomoku_ffi.dylib \
            -output target/universal-apple-darwin/release/libgomoku_ffi.dylib
          for folder in target/*/release; do
            tar -czf "dist/gomoku-$(basename "$(dirname "$folder")").tgz" LICENSE include -C "$folder" .
          done
          python -m tools.nuget dist
          python -m tools.unity dist
          pipx run maturin sdist --manifest-path gomoku-py/Cargo.toml --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-packages
          path: dist/*gz
      - uses: actions/upload-artifact@v4
        with:
          name: dist-nuget
          path: dist/*.nupkg

  draft:
    if: github.ref_type == 'tag'
    needs: [wheels, mobile-wheels, packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
