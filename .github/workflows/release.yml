name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/release site
      - uses: actions/upload-artifact@v4
        with:
          name: files-site
          path: release/*
      # The other packages carry the same site.
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
      - run: unzip -q release/*-site.zip && mv folkboard-*-site public
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  # A job of its own, so that a release is published even where Pages is turned off or fails.
  pages:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    outputs:
      address: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  programs:
    # `pages` gives the address that links lead to. Without one, the programs are still built.
    needs: [site, pages]
    if: ${{ !cancelled() && needs.site.result == 'success' }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Ubuntu 22.04 in a container, since a program needs a C library as new as the one it was built with.
          - { os: ubuntu-24.04, container: "buildpack-deps:jammy", parts: deb archive }
          - { os: windows-latest, parts: archive }
          - { os: macos-latest, parts: archive }
          - { os: macos-15-intel, parts: archive }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      FOLKBOARD_SITE: ${{ needs.pages.outputs.address }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: scripts/release --use-dist ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.os }}
          path: release/*

  publish:
    needs: [site, programs]
    if: >-
      ${{ !cancelled() && needs.site.result == 'success' && needs.programs.result == 'success'
      && startsWith(github.ref, 'refs/tags/') }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          merge-multiple: true
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
