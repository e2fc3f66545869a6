name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # .ci/run installs from this clone, which must not be shallow
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/hdaot-data
          key: data-${{ hashFiles('hdaot/datasets/files.py') }}
      - run: .ci/run
        env:
          HDAOT_DATA: ${{ runner.temp }}/hdaot-data
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _docs
