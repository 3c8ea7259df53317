name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { image: "debian:12", name: debian-12 }
          - { image: "debian:13", name: debian-13 }
          - { image: "ubuntu:24.04", name: ubuntu-24.04, tests: --exclude-regex e2e-page } # Its Chromium is a snap.
    runs-on: ubuntu-24.04
    container: ${{ matrix.image }}
    timeout-minutes: 60
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test ${{ matrix.tests }}
      - run: ./dev package
      - run: ./dev bundle
        if: matrix.name == 'debian-12' # The oldest, so that it runs on the most.
      - name: Check the package
        run: |
          apt-get install -y --no-install-recommends lintian
          lintian --allow-root --fail-on error build/gravwall_*.deb
      - name: Name the package for its system
        run: for file in build/gravwall_*.deb; do mv "$file" "${file%.deb}.${{ matrix.name }}.deb"; done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            build/gravwall_*.deb
            build/gravwall-*-linux.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    env:
      GRAVWALL_UNITY: "ON"
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p nsis:p gtest:p python-pytest:p
            qt6-base:p qt6-declarative:p qt6-imageformats:p
            cli11:p glm:p gnutls:p highway:p libarchive:p liblo:p libmicrohttpd:p librsvg:p qrencode:p tomlplusplus:p zlib:p
      - run: cmake --preset release && cmake --build --preset release
      # The runner has no OpenGL 4.3, so only the CPU engine draws.
      - run: ctest --preset release --exclude-regex gpu
      - run: cmake --build --preset release --target package
      - name: Install, run, upgrade and uninstall
        run: GRAVWALL_SETUP=$(echo build/gravwall-*-setup.exe) python -m pytest -v tests/windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/gravwall-*-setup.exe
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that the tag names this version
        run: ls "gravwall-${GITHUB_REF_NAME#v}-setup.exe"
      - run: sha256sum gravwall* >SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$GITHUB_REF_NAME" gravwall* SHA256SUMS --verify-tag --title "Gravwall ${GITHUB_REF_NAME#v}"
          --notes "The [changelog]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md) says what has changed."
