# Tests on Linux, Windows and macOS, and builds an archive for each. A tag such as v1.2.0 also
# attaches the archives to a draft release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # The `rust-version` of Cargo.toml.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - if: runner.os == 'Linux'
        run: .ci/run
      # The GPU tests use WARP on Windows and the virtual machine's Metal device on macOS.
      - if: runner.os != 'Linux'
        run: cargo test --locked --no-fail-fast

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since the binary needs the glibc that it was built with.
          - { os: ubuntu-22.04, name: raycade-linux-x86_64 }
          - { os: windows-2022, name: raycade-windows-x86_64 }
          - { os: macos-15, name: raycade-macos-arm64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      NAME: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: source scripts/packages.sh && want_build_tools && install_missing
      - run: cargo install --locked --path . --root build
      - name: Pack
        run: |
          build/bin/raycade --version
          mkdir "$NAME" archives
          cp -R build/bin/* ./*.md LICENSE docs "$NAME"
          if [[ $RUNNER_OS == Linux ]]; then
            cp -R --parents assets/desktop scripts/install-desktop-entry "$NAME"
          fi
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
