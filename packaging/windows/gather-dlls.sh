#!/usr/bin/env bash
# Puts all that the Windows programs in FOLDER load beside them, with the licences: gather-dlls.sh PREFIX FOLDER.
# PREFIX is MSYS2's /ucrt64. A cross build also sets SYSTEMROOT, to a folder that holds System32.
set -euo pipefail
shopt -s nullglob
prefix=$(cd "${1:?give the prefix of the libraries}" && pwd -P)
folder=$(cd "${2:?give the folder of the programs}" && pwd -P)
sources=$(cd "$(dirname "$0")/../.." && pwd)
qt=$prefix/share/qt6
# A file of each package whose code is compiled into the programs. ship adds the others.
shipped=("$prefix"/{include/{CLI/CLI.hpp,glm/glm.hpp,toml++/toml.h},lib/crt2.o})

fail() {
    echo "gather-dlls.sh: $*" >&2
    exit 1
}

ship() {
    install -D "$1" "$folder/$2"
    shipped+=("$1")
}

# What Qt loads by name as the program runs, and so is no import.
ship_plugins() {
    local file modules module
    for file in platforms/qwindows imageformats/q{jpeg,webp}; do
        ship "$qt/plugins/$file.dll" "plugins/$file.dll"
    done
    modules=$("${QMLIMPORTSCANNER:-qmlimportscanner}" -rootPath "$sources/qml" -importPath "$qt/qml" |
        sed -n 's/.*"relativePath": "\([^"]*\)".*/\1/p' | sort -u)
    for module in $modules; do
        for file in "$qt/qml/$module"/{qmldir,*.dll}; do
            ship "$file" "qml/$module/${file##*/}"
        done
    done
    printf '[Paths]\nPrefix = .\nPlugins = plugins\nQmlImports = qml\n' >"$folder/qt.conf"
}

# The prefix comes before System32, where other software leaves libraries that a clean machine lacks. Only OpenGL must
# be Windows' own, which leads to the GPU's driver.
ship_imports() {
    local -A available system seen
    local file pending names name
    for file in "$prefix"/bin/*.dll; do
        name=${file##*/}
        available[${name,,}]=$file
    done
    for file in "${SYSTEMROOT//\\//}"/[Ss]ystem32/*.[Dd][LlRr][LlVv]; do
        name=${file##*/}
        system[${name,,}]=$file
    done
    mapfile -t pending < <(find "$folder" -name '*.exe' -o -name '*.dll')
    while ((${#pending[@]})); do
        file=${pending[0]}
        pending=("${pending[@]:1}")
        names=$("${OBJDUMP:-objdump}" --private-headers "$file" | sed -n 's/^\s*DLL Name: \(\S*\).*/\L\1/p')
        for name in $names; do
            [[ ! -v seen[$name] && $name != @(api-ms-win-*|opengl32.dll) ]] || continue
            seen[$name]=1
            if [[ -v available[$name] ]]; then
                ship "${available[$name]}" "${available[$name]##*/}"
                pending+=("${available[$name]}")
            elif [[ ! -v system[$name] ]]; then
                fail "${file##*/} imports $name, which is neither in $prefix/bin nor a part of Windows"
            fi
        done
    done
}

ship_notices() {
    local packages package name files file
    packages=$(pacman --query --owns --quiet "${shipped[@]}" | sort -u) || fail "a file that is of no package has no notice"
    mkdir -p "$folder/licenses"
    for package in $packages; do
        name=${package#mingw-w64-*x86_64-}
        files=$(pacman --query --list --quiet "$package" | grep -E '/(licenses/.*[^/]|(LICEN[CS]E|COPYING)[^/]*|[^/]*\.spdx)$') ||
            grep -qF "[MSYS2: $name]" "$sources/packaging/NOTICES.txt" ||
            fail "$package has no licence file, so it needs a notice in NOTICES.txt that is marked [MSYS2: $name]"
        while read -r file; do
            [[ -z $file ]] || install -Dm644 --backup=numbered "$file" "$folder/licenses/$name/${file##*/}"
        done <<<"$files"
        LC_ALL=C pacman --query --info "$package" | grep -E '^(Name|Version|URL|Licenses) |^$'
    done >"$folder/licenses/packages.txt"
}

ship_plugins
ship_imports
ship_notices
