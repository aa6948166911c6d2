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
    runs-on: ubuntu-22.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    outputs:
      address: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/release site
      - uses: actions/upload-artifact@v4
        with:
          name: files-site
          path: release/*
      - run: unzip -q release/*-site.zip && mv folkboard-*-site public
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: publish
        uses: actions/deploy-pages@v4

  programs:
    # For the address that links lead to. Without one, the programs are still built.
    needs: site
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest at hand, since a program needs a C library as new as the one it was built with.
          - { os: ubuntu-22.04, parts: deb archive }
          - { os: windows-latest, parts: archive }
          - { os: macos-latest, parts: archive }
    runs-on: ${{ matrix.os }}
    env:
      FOLKBOARD_SITE: ${{ needs.site.outputs.address }}
    steps:
      # The fonts, messages and lessons are embedded as they are, so their lines must end as they were written.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/release ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.os }}
          path: release/*

  publish:
    needs: [site, programs]
    if: startsWith(github.ref, 'refs/tags/')
    runs-on: ubuntu-22.04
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
