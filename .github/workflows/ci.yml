# Runs the tests and builds the app on each system. A tag gets the bundles that passed.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # A bundle needs a C library as new as the one that it was built with, so this one is old.
    container:
      image: python:3.11-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*' # The checkout belongs to another user.
      - run: .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/ensemble-gui-*
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false # Some tests read files byte by byte.
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: matrix.system == 'macos'
        run: brew install libomp
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -n auto
      - run: python .ci/bundle
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/ensemble-gui-*
          if-no-files-found: error

  release:
    needs: [linux, others]
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: bundles
          merge-multiple: true
      - run: |
          ls bundles/*
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$TAG" bundles/* --clobber
