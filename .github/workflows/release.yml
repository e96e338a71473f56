# A tag such as v0.1.0 drafts a release. Started by hand, it only checks and builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: |
          package=$(cargo pkgid --package code-breaker-core)
          test "v${package##*[#@]}" = "$GITHUB_REF_NAME"
      - run: cargo xtask test
        env:
          # The runner's Chrome, since Ubuntu's Chromium is a snap.
          CHROMIUM: /usr/bin/google-chrome

  build:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, since players need a C library at least as new.
          - { name: linux, runner: ubuntu-22.04, half: desktop }
          - { name: windows, runner: windows-latest, half: desktop }
          - { name: macos-arm, runner: macos-latest, half: desktop }
          - { name: macos-intel, runner: macos-15-intel, half: desktop }
          - { name: web, runner: ubuntu-24.04, half: web }
    name: build (${{ matrix.name }})
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask dist ${{ matrix.half }}
        env:
          CODE_BREAKER_SITE: ${{ vars.CODE_BREAKER_SITE }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/code-breaker-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [check, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum code-breaker-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes code-breaker-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
