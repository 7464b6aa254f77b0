name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  native:
    strategy:
      matrix:
        include:
          - os: ubuntu-24.04
            targets: >-
              x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu
              x86_64-unknown-linux-musl aarch64-unknown-linux-musl
          - os: windows-2025
            targets: x86_64-pc-windows-msvc
          - os: macos-26
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add ${{ matrix.targets }}
      - if: runner.os == 'Linux'
        uses: actions/setup-python@v7
        with:
          python-version: '3.12'
      - if: runner.os == 'Linux'
        run: pip install cargo-zigbuild ziglang
      - run: cargo xtask native ${{ matrix.targets }}
      - uses: actions/upload-artifact@v7
        with:
          name: natives-${{ runner.os }}
          path: target/natives/release

  jar:
    needs: native
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/download-artifact@v8
        with:
          pattern: natives-*
          merge-multiple: true
          path: target/natives/release
      - run: cargo xtask verify-paper
      - run: cargo xtask jar --natives target/natives/release
      - uses: actions/upload-artifact@v7
        with:
          name: PetMind
          path: target/PetMind-*.jar
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" target/PetMind-*.jar --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
