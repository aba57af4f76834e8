# GitHub runs this on every push. It must be able to fetch Hoiho, so Cargo.toml has to name the engine
# by a git address, and not by a folder on your computer: hoiho = { git = "URL", rev = "COMMIT" }
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo fmt --check
      - run: cargo clippy --all-targets -- -D warnings
      - run: cargo test
      - run: cargo run -- --headless --sync-test --monkey 1 --ticks 3600
