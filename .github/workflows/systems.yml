# Runs the tests on Linux, macOS and Windows, and compares the bytes that each builds.
name: systems

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --editable ".[dev]"
      - name: Check the committed output, before any build
        run: forge check --strict --format github
      - name: Hash what this system builds
        run: python -m tools.portability.fingerprint "$RUNNER_TEMP/hashes.txt"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}-${{ matrix.python }}
          path: ${{ runner.temp }}/hashes.txt
          if-no-files-found: error
      # Without CI, the tests that need Chromium, Tiled or npm skip. .ci/run runs those.
      - run: env -u CI python -m pytest -n auto

  same-bytes:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
      - name: Compare every system with Linux
        run: |
          diff --from-file ubuntu-latest-3.11/hashes.txt \
            {ubuntu,macos,windows}-latest-{3.11,3.14}/hashes.txt
