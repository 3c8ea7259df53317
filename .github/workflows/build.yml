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
    env:
      QT_RELEASE: 6.8.3
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_RELEASE }}
          arch: win64_msvc2022_64
          modules: qtimageformats
          cache: true
      - name: Install the libraries
        run: >
          vcpkg install --triplet x64-windows
          cli11 glm highway tomlplusplus liblo libmicrohttpd libqrencode "libarchive[core]" zlib gtest
      - name: Install NSIS
        run: choco install nsis --yes --no-progress
      - name: Fetch the licences of the libraries
        shell: bash
        run: |
          mkdir -p build/licenses && cd build/licenses
          curl --fail --retry 5 -o GPL-3 https://www.gnu.org/licenses/gpl-3.0.txt
          curl --fail --retry 5 -o LGPL-3 https://www.gnu.org/licenses/lgpl-3.0.txt
          curl --fail --retry 5 -o LGPL-2.1 https://www.gnu.org/licenses/old-licenses/lgpl-2.1.txt
          curl --fail --retry 5 -o Apache-2.0 https://www.apache.org/licenses/LICENSE-2.0.txt
          for library in cli11 libarchive zlib; do
            cp "$VCPKG_INSTALLATION_ROOT/installed/x64-windows/share/$library/copyright" "$library"
          done
      - name: Fetch Qt's sources, for the notices of the code inside it
        shell: bash
        run: |
          for module in qtbase qtdeclarative qtsvg qtimageformats; do
            git clone --config core.longpaths=true --depth 1 --branch "v$QT_RELEASE" \
              "https://github.com/qt/$module.git" "build/qt/$module"
          done
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Configure, without SVG, since librsvg is not installed for MSVC
        run: >
          cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=cl -DGRAVWALL_SVG=OFF
          "-DCMAKE_TOOLCHAIN_FILE=$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          "-DGRAVWALL_LICENSE_TEXTS=$PWD/build/licenses" "-DGRAVWALL_QT_SOURCES=$PWD/build/qt"
      - run: cmake --build build
      # The runner has no OpenGL 4.3, so only the CPU engine draws.
      - run: ctest --test-dir build --output-on-failure --no-tests=error --exclude-regex gpu
      - run: cmake --build build --target package
      - name: Install, run and uninstall
        run: |
          $setup = Start-Process (Get-Item build/gravwall-*-setup.exe) /S -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "The installer ended with $($setup.ExitCode)." }
          $env:PATH = "$env:SystemRoot\System32" # Or Qt's own folder would hide a missing library.
          $folder = "$env:ProgramFiles\Gravwall"
          & "$folder\gravwall.exe" render --frames 10 --set picture.file=star --out "$env:TEMP\gravwall.png"
          if ($LASTEXITCODE -ne 0) { throw "The installed program ended with $LASTEXITCODE." }
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path "$folder\gravwall.exe") { throw "The uninstaller left the program." }
      - name: Make and remove the firewall rule
        run: |
          $folder = "$env:ProgramFiles\Gravwall"
          function Get-Rules {
            (Get-NetFirewallApplicationFilter | Where-Object Program -eq "$folder\gravwall.exe" | Get-NetFirewallRule).DisplayName -join ","
          }
          New-NetFirewallRule -DisplayName "Left by a prompt" -Program "$folder\gravwall.exe" -Protocol UDP -Action Block
          foreach ($options in "/S /FIREWALL", "/S") {
            Start-Process (Get-Item build/gravwall-*-setup.exe) $options -Wait
            if ((Get-Rules) -ne "Gravwall TUIO") { throw "After $options the rules are: $(Get-Rules)" }
          }
          $report = & "$folder\gravwall.exe" doctor --set tuio.enabled=true --set tuio.address=0.0.0.0 | Out-String
          if ($report -notmatch "ok +firewall") { throw $report }
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Get-Rules) { throw "The uninstaller left: $(Get-Rules)" }
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/gravwall-*-setup.exe
          if-no-files-found: error
