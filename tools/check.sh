#!/usr/bin/env bash
# The static checks. Run it through `./dev check`, which installs the tools. Name some to run only those.
set -euo pipefail
cd "$(dirname "$0")/.."

# The checks use the main build if it treats warnings as errors, as it does in CI. Otherwise they make their own.
preset=check build=build/check
if [[ -e build/compile_commands.json ]] && grep -qsx GRAVWALL_WERROR:BOOL=ON build/CMakeCache.txt; then
    preset=release build=build
fi

sources() {
    find app engine packaging tests tools qml .ci -type f ! -path '*/node_modules/*' "$@" 2>/dev/null || true
}

check_format() {
    sources \( -name '*.cpp' -o -name '*.h' \) | xargs clang-format --dry-run --Werror
}

check_warnings() {
    [[ $preset == release ]] || cmake --preset check --log-level=WARNING >/dev/null
    cmake --build --preset $preset
}

# Each unit of a unity build includes a whole target, so Qt's headers are read few times. Qt itself writes the plugin.
check_tidy() {
    local units
    # Clang cannot read GCC's precompiled headers, and NDEBUG would hide the assertions.
    mkdir -p build/tidy
    sed -E 's/ -Winvalid-pch .*cmake_pch\.hxx(\\")?| -O2 -DNDEBUG//g' $build/compile_commands.json >build/tidy/compile_commands.json
    units=$(sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/tidy/compile_commands.json |
        grep -E "/Unity/|^$PWD/(app|engine|tests)/" | grep -v gravwall_uiplugin)
    [[ -n $units ]]
    local filter="^$PWD/(app|engine|tests)/"
    xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build/tidy --quiet --header-filter="$filter" <<<"$units"
    clang-tidy --quiet --header-filter="$filter" tests/fuzz/fuzz.cpp -- -std=c++20 -fPIC -I. \
        -isystem"$(qmake6 -query QT_INSTALL_HEADERS)"{,/QtCore,/QtGui,/QtNetwork}
}

# No Linux build compiles the code for Windows. Debian's MinGW reads it with the headers of this machine's libraries.
check_windows() {
    local compiler=x86_64-w64-mingw32-g++-posix flags standard unit
    flags=(-std=c++20 -DNOMINMAX -DWIN32_LEAN_AND_MEAN -DUNICODE -I. -idirafter /usr/include
        -isystem"$(qmake6 -query QT_INSTALL_HEADERS)"{,/QtCore,/QtGui,/QtNetwork})
    { sources -name '*.cpp' -ipath '*/windows*' && grep -rlE 'Q_OS_WIN|_WIN32' app engine --include='*.cpp'; } |
        xargs -n 1 -P "$(nproc)" $compiler -fsyntax-only -Wall -Wextra -Wpedantic -Wshadow -Werror "${flags[@]}"

    standard=$($compiler -print-file-name=include)/c++
    mkdir -p build/tidy
    for unit in app/core/platform/Windows packaging/windows/{,boot/}; do
        printf '#include "%s"\n' "$unit"*.cpp >build/tidy/windows.cpp
        clang-tidy --quiet --header-filter='^\./(app|packaging)/' build/tidy/windows.cpp -- --target=x86_64-w64-mingw32 \
            -isystem"$standard"{,/x86_64-w64-mingw32} "${flags[@]}"
    done
}

check_qml() {
    local files
    mapfile -t files < <(find $build/qml/Gravwall -name '*.qml')
    /usr/lib/qt6/bin/qmllint -I $build/qml --unused-imports warning "${files[@]}" tests/qml/*.qml
}

# Each shader as OpenGL 4.3 and as OpenGL ES 3.1. Its switches are uniforms, so all of its code is seen.
check_shaders() {
    local shader header
    local es=$'#version 310 es\nprecision highp float;\nprecision highp sampler2D;\nprecision highp image2D;'
    for shader in shaders/*.comp tests/*/shaders/*.comp; do
        for header in '#version 430 core' "$es"; do
            printf '%s\n#extension GL_GOOGLE_include_directive : require\n#include "%s"\n' "$header" "$shader" |
                glslangValidator --stdin -l -S comp -I. -Ishaders --quiet
        done
    done
}

# One include root lets any file include any other, so the compiler does not see an include that points up.
check_rooms() {
    local rooms=(engine/model engine/Engine engine/cpu engine/gpu engine/quick) room index found=0
    mapfile -t -O "${#rooms[@]}" rooms < <(sed -n 's|^add_subdirectory(\(.*\))$|app/\1|p' app/CMakeLists.txt)
    for index in "${!rooms[@]}"; do
        room=${rooms[index]}
        if grep -rnHE '#include "(app|engine|tests)/' "$room"* |
            grep -vE "#include \"($(IFS='|' && echo "${rooms[*]:0:index+1}"))[/.]"; then
            echo "$room may include only itself and the rooms below it." >&2
            found=1
        fi
    done
    return $found
}

check_names() {
    if sources \( -name '*.cpp' -o -name '*.h' -o -name '*.qml' \) ! -name main.cpp -printf '%f\n' | sort | uniq -d | grep .; then
        echo "Two files have the same name." >&2
        return 1
    fi
}

check_web() {
    local programs=tools/web/node_modules/.bin
    [[ $programs -nt tools/web/package-lock.json ]] || npm ci --silent --prefix tools/web
    $programs/eslint --max-warnings 0 --config tools/web/eslint.config.js app/remote/web tools/web/eslint.config.js
    $programs/tsc --project tools/web
    $programs/stylelint --config tools/web/stylelint.json app/remote/web/*.css
    $programs/html-validate --preset standard,a11y app/remote/web/*.html
}

check_yaml() {
    yamllint --strict .github examples tests app/remote/web
}

check_python() {
    sources -name '*.py' | xargs flake8
}

check_shell() {
    { echo dev packaging/linux/gravwall.bash && sources -print0 | xargs -0 grep -lE '^#!/(usr/)?bin/(env )?(ba)?sh'; } | xargs shellcheck
}

(($#)) || set -- format rooms names shell python yaml web shaders windows warnings qml tidy
for name; do
    echo "== $name"
    "check_$name"
done
echo "All checks passed."
