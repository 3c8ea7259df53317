#!/usr/bin/env bash
# Gathers the Linux bundle from a finished build: gather.sh BUILD FOLDER. It needs Debian's or Ubuntu's own Qt.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C
umask 022
here=$(cd "$(dirname "$0")" && pwd)
build=${1:?give the build folder}
bundle=${2:?give a folder for the bundle}
plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
modules=$(qmake6 -query QT_INSTALL_QML)
libraries=$(qmake6 -query QT_INSTALL_LIBS)
notices=$bundle/share/doc/gravwall/libraries
compiled_in='libcli11-dev libglm-dev libhwy-dev libtomlplusplus-dev libgtest-dev libgmock-dev'
shipped=()

fail() {
    echo "gather.sh: $*" >&2
    exit 1
}

# Copies a file of the distribution's into the bundle, and notes it for the notices.
ship() {
    install -Dm644 "$1" "$bundle/$2"
    shipped+=("$(readlink -f "$1")")
}

# Prints the name and the path of each library that the files import, directly or not.
imports_of() {
    local found
    found=$(ldd "$@")
    if grep 'not found' <<<"$found" | sort -u >&2; then
        fail "this machine lacks those libraries"
    fi
    awk '$2 == "=>" { print $1, $3 }' <<<"$found" | sort -u
}

ship_programs() {
    cmake --install "$build" --prefix "$bundle" --strip >/dev/null
    install -Ds "$build/gravwall_engines" "$bundle/libexec/gravwall_engines"
    install -Ds "$build/libgravwall_headless_egl.so" "$bundle/lib/plugins/egldeviceintegrations/libheadless.so"
    mv "$bundle/bin/gravwall" "$bundle/libexec"
    install "$here/launch.sh" "$bundle/bin/gravwall"
    install "$here/launch.sh" "$bundle/bin/gravwall_engines"
    install "$here/check-gpu.sh" "$bundle/check-gpu"
    install -m644 "$here/qt.conf" "$bundle/libexec"
    install -m644 "$here/fonts.conf" "$here/nvidia.json" "$bundle/share/gravwall"
}

# What is loaded by name as the program runs, and so is no import.
ship_plugins_and_fonts() {
    local file fonts
    for file in "$plugins"/{platforms/libq{minimal,eglfs,xcb,wayland*},imageformats/libq{jpeg,webp},xcbglintegrations/*}.so \
        "$plugins"/{platforminputcontexts/libcompose*,wayland-{shell-integration/libxdg-shell,decoration-client/*}}.so \
        "$plugins"/wayland-graphics-integration-client/*wayland-egl.so; do
        ship "$file" "lib/plugins/${file#"$plugins"/}"
    done
    for file in "$modules"/{QML,QtQml,QtQml/{Base,Models,WorkerScript},QtQuick,QtQuick/{Layouts,Window}}/{qmldir*,*.so}; do
        ship "$file" "lib/qml/${file#"$modules"/}"
    done
    fonts=$(dpkg-query --listfiles fonts-inter | grep -E '/Inter-[A-Za-z]+\.otf$' | grep -v Italic)
    while read -r file; do
        ship "$file" "share/gravwall/fonts/${file##*/}"
    done <<<"$fonts"
}

# A process holds one library of each name, so a driver must never meet an older copy of one that it loads. Those
# libraries are spares, each in a folder of its own, which launch.sh uses only on a machine that has none.
ship_libraries() {
    local files drivers libc wanted name path
    mapfile -t files < <(find "$bundle/libexec" "$bundle/lib" -type f \( -name '*.so' -o -name 'gravwall*' \))
    drivers=$(imports_of "$libraries"/lib{EGL,GLX}_mesa.so.0 "$libraries"/dri/*_dri.so)
    libc=$(dpkg-query --listfiles libc6)
    wanted=$(imports_of "${files[@]}")
    while read -r name path; do
        if [[ $libc$'\n' == *"/$name"$'\n'* ]]; then
            continue
        elif [[ $'\n'$drivers == *$'\n'"$name "* ]]; then
            ship "$path" "lib/spare/$name/$name"
        else
            ship "$path" "lib/$name"
        fi
    done <<<"$wanted"
}

write_notices() {
    local found file owners package
    # dpkg knows some files by their place before /lib became a link to /usr/lib, so it is asked for both.
    found=$(dpkg-query --search "${shipped[@]}" "${shipped[@]#/usr}" 2>/dev/null | grep -v '^diversion ' || true)$'\n'
    for file in "${shipped[@]}"; do
        [[ $found == *"${file#/usr}"$'\n'* ]] || fail "no package holds $file, so its licence is unknown"
    done
    mapfile -t owners < <(printf '%s%s\n' "$found" "${compiled_in// /$'\n'}" | cut -d: -f1 | sort -u)
    mkdir -p "$notices"
    for package in "${owners[@]}"; do
        install -m644 "/usr/share/doc/$package/copyright" "$notices/$package.txt"
    done
    cp -rL /usr/share/common-licenses "$notices"
    {
        cat "$here/libraries.txt"
        sed -n 's/^PRETTY_NAME="\(.*\)"/The distribution is \1.\n/p' /etc/os-release
        dpkg-query --show --showformat '${Package;-40} ${source:Package}=${source:Version}\n' "${owners[@]}"
    } >"$notices/README.txt"
}

[[ ! -e $bundle ]] || fail "$bundle exists already"
ship_programs
ship_plugins_and_fonts
ship_libraries
write_notices
