name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes clang libc++-dev libc++abi-dev
      - run: cargo test --workspace --locked
      - if: runner.os != 'Windows'
        run: cargo test --workspace --locked -- --ignored
      - if: runner.os == 'Windows'
        run: cargo xtask windows
