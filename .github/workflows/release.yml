# A tag such as v0.2.0 becomes a draft release, with an archive for each system and the maker for a browser.
name: release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archive:
    strategy:
      matrix:
        include:
          # The program needs a glibc as new as the one that built it, and this image has 2.31.
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bullseye" }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let git read the checkout, which another user owns in a container
        if: matrix.container
        run: git config --global --add safe.directory "$PWD"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - name: The tag is the package's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: scripts/archive.sh "$TARGET"
      - uses: actions/upload-artifact@v6
        with:
          name: wordsearch-${{ matrix.target }}
          path: |
            target/archives/*.tar.gz
            target/archives/*.zip
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cp "$(scripts/site.sh)" wordsearch-maker.html
      - uses: actions/upload-artifact@v6
        with:
          name: wordsearch-maker
          path: wordsearch-maker.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  pages:
    if: vars.PUBLISH_MAKER == 'true'
    needs: [test, site]
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  draft:
    needs: [test, archive, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: wordsearch-*
          merge-multiple: true
      - run: sha256sum wordsearch-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes wordsearch-* SHA256SUMS
