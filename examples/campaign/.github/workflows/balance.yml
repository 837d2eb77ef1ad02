# Fails a change that takes a level outside its `expect`, and keeps the report either way.
# The game's repository has Tilewise as a submodule in tools/tilewise, so that its version is pinned.
name: Balance
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - run: >-
          tools/tilewise/run check levels/*.tmx
          --with rules.json --with units.csv --with weapons.csv
          --report balance.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: balance
          path: balance.html
