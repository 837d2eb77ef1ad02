name: CI
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:bookworm
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, ./run wasm test, ./run site test, ./run release test]
    env:
      SLOW: 1
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: ${{ matrix.script }}
      # The release's tests have held this wheel's battle to the server's.
      - if: contains(matrix.script, 'release')
        run: |
          /usr/bin/python3 -m pip install --no-index --find-links dist --target build/wheel tilewise
          PYTHONPATH=build/wheel /usr/bin/python3 tests/library/packages/battle.py \
            tests/library/battle.json >dist/battle.jsonl
      - if: contains(matrix.script, 'release')
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist

  systems:
    needs: linux
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x64, runner: ubuntu-24.04 }
          - { system: linux-arm64, runner: ubuntu-24.04-arm }
          - { system: win-x64, runner: windows-2025 }
          - { system: win-arm64, runner: windows-11-arm }
          - { system: osx-x64, runner: macos-15-intel }
          - { system: osx-arm64, runner: macos-15 }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: '3.13'
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist
      - name: The released command answers
        run: |
          cmake -E tar xf dist/tilewise-*-${{ matrix.system }}.*
          command=$(echo tilewise-*/bin/tilewise)
          [[ $RUNNER_OS != Windows ]] || command=$(echo tilewise-*/bin/tilewise.exe)
          "$command" import examples/tiled/crossing.tmx
          "$command" check tests/library/battle.json
      - name: The released wheel plays the server's battle
        run: |
          python -m pip install --no-index --find-links dist tilewise
          python tests/library/packages/battle.py tests/library/battle.json | tr -d '\r' | diff - dist/battle.jsonl
      - name: So does one built by the system's own compiler
        run: |
          [[ $RUNNER_OS != Linux ]] || sudo apt-get update
          python -m pip install --force-reinstall .
          python tests/library/packages/battle.py tests/library/battle.json | tr -d '\r' | diff - dist/battle.jsonl
