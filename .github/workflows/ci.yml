name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    env:
      CCACHE_MAXSIZE: 1G
    steps:
      - name: Install what the actions below need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      # .ci/run installs Emscripten, Node.js and two more tools with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Cache the tools that are not Debian's packages
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/quartet/actionlint
            ~/.cache/quartet/binaryen
            ~/.cache/quartet/emscripten
            ~/.cache/quartet/geckodriver
            ~/.cache/quartet/node
            ~/.cache/quartet/sdl-windows
          key: tools-${{ hashFiles('tools/*.sh', '.ci/run') }}
      - name: Cache the results of the compilers and clang-tidy
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/quartet/tidy
          key: results-${{ github.sha }}
          restore-keys: results-
      - run: .ci/run
