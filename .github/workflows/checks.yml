# Runs `.ci/run` on each push and pull request, and `scripts/check-all` once a week.
name: Checks

on:
  push:
    branches: ["**"]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    # The scripts install Debian's browsers. Ubuntu has those only as snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    env:
      IS_QUICK: ${{ github.event_name == 'push' || github.event_name == 'pull_request' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: env.IS_QUICK == 'true'
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/kraj
            /usr/local/cargo/registry
          key: rust-1.95-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - if: env.IS_QUICK == 'true'
        run: .ci/run
      - if: env.IS_QUICK != 'true'
        run: scripts/check-all
