# A tag such as v0.1.0 drafts a release. Started by hand, it checks and builds, and can publish the site.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      publish-site:
        description: Publish the site to GitHub Pages
        type: boolean

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  # Without the site's address all would build, and the desktop's dares would have no link.
  address:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - name: Require the site's address
        run: |
          if [[ ! "$CODE_BREAKER_SITE" =~ ^https?://[^[:space:]]+$ ]]; then
            echo "::error::Set the repository variable CODE_BREAKER_SITE to the site's address, such as https://example.org/code-breaker/"
            exit 1
          fi
        env:
          CODE_BREAKER_SITE: ${{ vars.CODE_BREAKER_SITE }}

  check:
    needs: address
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
      # It fetches wasm-opt.
      - uses: mamba-org/setup-micromamba@v2
      - run: cargo xtask test
        env:
          # The runner's Chrome, since Ubuntu's Chromium is a snap.
          CHROMIUM: /usr/bin/google-chrome

  build:
    needs: address
    strategy:
      matrix:
        include:
          # An older system than the runner's, since players need a C library at least as new.
          - { name: linux, runner: ubuntu-24.04, container: "rust:1.95-bookworm", half: desktop }
          - { name: windows, runner: windows-latest, half: desktop }
          - { name: macos-arm, runner: macos-latest, half: desktop }
          - { name: macos-intel, runner: macos-15-intel, half: desktop }
          - { name: web, runner: ubuntu-24.04, half: web }
    name: build (${{ matrix.name }})
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.half == 'web'
        uses: mamba-org/setup-micromamba@v2
      - run: cargo xtask dist ${{ matrix.half }}
        env:
          CODE_BREAKER_SITE: ${{ vars.CODE_BREAKER_SITE }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/code-breaker-*
          if-no-files-found: error

  # On machines that did not build them, so that a missing library shows.
  start:
    needs: build
    strategy:
      matrix:
        include:
          - { name: linux, runner: ubuntu-24.04, display: xvfb-run }
          - { name: windows, runner: windows-latest }
          - { name: macos-arm, runner: macos-latest }
          - { name: macos-intel, runner: macos-15-intel }
    name: start (${{ matrix.name }})
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb libasound2t64 libwayland-client0 libxkbcommon-x11-0 libxcursor1 libxi6 mesa-vulkan-drivers
      - run: ${{ matrix.display }} .ci/start-packed dist/code-breaker-*

  publish-site:
    if: inputs.publish-site
    needs: [check, build]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: web
      - run: unzip code-breaker-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/deploy-pages@v4

  draft:
    if: github.event_name == 'push'
    needs: [check, start]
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
