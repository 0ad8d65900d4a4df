# A tag such as v0.2.0 builds the desktop binaries into a release, and publishes the site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    outputs:
      address: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - name: Build the site, for the address that it will have
        run: |
          KRAJ_SITE=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          export KRAJ_SITE
          scripts/web release
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist
      - id: publish
        uses: actions/deploy-pages@v5

  desktop:
    # Its Share button links to the site, if that was published.
    needs: site
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, name: linux-x86_64, binary: kraj }
          - { runner: windows-latest, name: windows-x86_64, binary: kraj.exe }
          - { runner: macos-latest, name: macos-arm64, binary: kraj }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      KRAJ_SITE: ${{ needs.site.outputs.address }}
      BINARY: ${{ matrix.binary }}
      NAME: kraj-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo build --locked --release --features sound
      - name: Solve a case, and pack
        run: |
          "target/release/$BINARY" solve assets/cases/snake/winding.in | diff --strip-trailing-cr - assets/cases/snake/winding.out
          .github/package "$NAME" "target/release/$BINARY"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.tar.gz

  release:
    needs: desktop
    if: ${{ !cancelled() && needs.desktop.result == 'success' && github.ref_type == 'tag' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: kraj-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes kraj-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
