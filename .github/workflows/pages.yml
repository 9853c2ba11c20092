name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run of a branch at a time, so that each deploy sees the one before it.
concurrency: ${{ github.workflow }}-${{ github.ref }}

env:
  # Warnings are denied, and each new Rust has new ones.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/perfect-play
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/toolchain.rs') }}
          restore-keys: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-
      - name: Install what `cargo xtask` has no right to
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes webkit2gtk-driver xvfb xauth ffmpeg fonts-wqy-microhei
          npm install --global binaryen@121
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v5
      - run: cargo xtask test
        env:
          PERFECT_PLAY_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
      - name: Keep the files that open tabs and cached embeds still use
        if: github.ref == 'refs/heads/main'
        run: node www/publish/keep-earlier.js "$ADDRESS" dist
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
