#!/usr/bin/env bash
# Tries this machine's graphics driver through EGL, with no display, and writes a report.
set -u
bin=$(dirname "$(readlink -f "$0")")/bin
folder=gravwall-report
seconds=300
needs_window='GpuWindow.*'

usage() {
    cat <<'TEXT'
Usage: check-gpu [--seconds N] [FOLDER]

Runs doctor, the engines' tests and the benchmark, and writes report.txt and bench.json into FOLDER
(gravwall-report). It exits with 0 only if a GPU answered and every stage passed.

  --seconds N   The time for all stages together (300). A software renderer needs several times that.
TEXT
}

fail() {
    echo "check-gpu: $*" >&2
    exit 2
}

# Adds a line to the summary.
say() {
    echo "$*"
    summary+=$*$'\n'
}

# Runs a command until the stage's deadline.
limited() {
    timeout --foreground --kill-after=2 "$((deadline > SECONDS ? deadline - SECONDS : 1))" "$@" </dev/null
}

# Runs the command of a stage, which must end by PERCENT of the whole time: what it leaves goes to the next.
stage() {
    local title=$1 percent=$2 started=$SECONDS verdict=passed
    deadline=$((seconds * percent / 100))
    "${@:3}" >"$work/output" 2>&1 || case $? in
    124) verdict="FAILED: out of time" ;;
    *) verdict="FAILED with status $?" ;;
    esac
    [[ $verdict == passed ]] || code=1
    say "$(printf '%-22s %3d s  %s' "$title" $((SECONDS - started)) "$verdict")"
    local tests
    tests=$(tally "$work/output")
    [[ -z $tests ]] || say "$tests"
    { echo "==== $title" && cat "$work/output" && echo; } >>"$work/details"
}

# Counts the tests that passed in GoogleTest's output, and names the others.
tally() {
    awk '$2 == "RUN" { begun[++count] = $4 } $2 == "OK" || $2 == "FAILED" { sub(/,$/, "", $4); ended[$4] = $2 }
        END {
            for (i = 1; i <= count; i++) {
                if (ended[begun[i]] == "OK") passed++
                else others = others "\n    " (ended[begun[i]] ? "failed: " : "cut short: ") begun[i]
            }
            if (count) printf "    %d of the %d tests begun passed%s\n", passed, count, others
        }' "$1"
}

# Names the tests that the latest stage has begun, each after a colon.
begun() {
    awk '$2 == "RUN" { printf ":%s", $4 }' "$work/output"
}

# Runs the tests of an engine but for those named. After a crash it goes on with the next test.
tests() {
    local engine=$1 left_out=$2 status=0
    while true; do
        limited "$bin/gravwall_engines" "$engine" "--gtest_filter=${GTEST_FILTER:-*}-$left_out" && return "$status"
        status=$?
        ((status > 128 && SECONDS < deadline)) && [[ $left_out != "$2$(begun)" ]] || return "$status"
        left_out=$2$(begun)
    done
}

benchmark() {
    limited "$bin/gravwall" bench --json --state-dir "$work/state" >"$folder/bench.json"
    local status=$?
    cat "$folder/bench.json"
    return "$status"
}

# Finds the best way to a driver: the bundle's choice of an EGL device, or else Qt's default display.
find_driver() {
    local way api answer
    driver=
    for way in headless none; do
        for api in opengl es; do
            answer=$(GRAVWALL_EGLFS_INTEGRATION=$way limited "$bin/gravwall_engines" "$api" '--gtest_filter=-*' 2>&1)
            printf 'GRAVWALL_EGLFS_INTEGRATION=%s, %s:\n%s\n\n' "$way" "$api" "$answer"
            answer=$(grep -E '^(GPU|Software renderer): ' <<<"$answer") || continue
            if [[ -z $driver || ($driver != GPU* && $answer == GPU*) ]]; then
                driver=$answer
                export GRAVWALL_EGLFS_INTEGRATION=$way
            fi
            [[ $driver != GPU* ]] || return 0
        done
    done
    [[ -n $driver ]]
}

describe_machine() {
    date --utc
    uname -srm
    grep ^PRETTY_NAME= /etc/os-release
    getconf GNU_LIBC_VERSION
    ls -d /dev/dri/* /dev/nvidia* /{etc,usr/share}/glvnd/egl_vendor.d/* /usr/local/nvidia/lib64/libEGL_* 2>/dev/null
    PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep libEGL_
    ! command -v nvidia-smi >/dev/null || limited nvidia-smi --query-gpu=name,driver_version,memory.total --format=csv
    limited "$bin/gravwall" --version
}

while (($#)); do
    case $1 in
    -h | --help) usage && exit ;;
    --seconds) seconds=${2:-} && shift ;;
    -*) fail "there is no option \"$1\"; see --help" ;;
    *) folder=$1 ;;
    esac
    shift
done
[[ $seconds =~ ^[1-9][0-9]{0,5}$ ]] || fail "--seconds needs a whole number from 1 to 999999"
{ mkdir -p "$folder" && : >"$folder/report.txt"; } || fail "the report cannot be written in $folder; name another folder"
work=$(mktemp -d) || fail "no temporary folder can be made"
trap 'rm -rf "$work"' EXIT
unset DISPLAY WAYLAND_DISPLAY
SECONDS=0 summary='' code=0

stage Machine 5 describe_machine
stage Driver 10 find_driver
stage Doctor 15 limited "$bin/gravwall" doctor --state-dir "$work/state"
stage "Tests on OpenGL" 35 tests opengl "$needs_window:*Long*"
tried=$(begun)
stage Benchmark 65 benchmark
stage "Tests on OpenGL ES" 75 tests es "$needs_window:*Long*"
stage "The rest on OpenGL" 92 tests opengl "$needs_window$tried"
stage "Tests on the CPU" 100 tests cpu '*Long*'
say "Left out: $needs_window, which needs a window; and on OpenGL ES and the CPU, the long measurements *Long*."
[[ -z ${GTEST_FILTER:-} ]] || say "GTEST_FILTER kept the tests to $GTEST_FILTER"

case $driver in
GPU*) verdict="A GPU answered: ${driver#*: }" ;;
Software*) verdict="NO GPU ANSWERED, only a software renderer, so nothing here tells of a GPU: ${driver#*: }" ;;
*) verdict="NO GPU ANSWERED, nor any other driver of OpenGL 4.3 or OpenGL ES 3.1." ;;
esac
if [[ $driver != GPU* ]]; then
    code=1
    verdict+=$'\n'"Install the card's EGL driver. Start a container for NVIDIA with NVIDIA_DRIVER_CAPABILITIES=all."
fi
printf '%s\n\n%s\n' "$verdict" "$summary" | cat - "$work/details" >"$folder/report.txt"
printf '\n%s\nThe report is %s\n' "$verdict" "$folder/report.txt"
((code == 0))
