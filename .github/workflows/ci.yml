name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
          cache: gradle
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
      - run: cargo xtask verify-paper
      - uses: actions/upload-artifact@v7
        with:
          name: PetMind-linux-x86_64
          path: target/PetMind-*.jar
