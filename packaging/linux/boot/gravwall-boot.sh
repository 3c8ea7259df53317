#!/bin/sh
# Turns booting straight into the wall on and off.
set -eu
umask 022
PATH=$PATH:/usr/sbin:/sbin

programs=$(dirname "$(readlink -f "$0")")
templates=$(readlink -m "$programs/@data_from_programs@/gravwall/boot")
user=gravwall-kiosk
state=/var/lib/gravwall # app/core/platform/LinuxBoot.cpp knows these two as well.
units=/etc/systemd/system
sticks=/etc/udev/rules.d/99-gravwall-sticks.rules
earlier=/etc/gravwall/earlier-default.target

usage() {
    cat <<'TEXT'
Usage: gravwall-boot on|off|status|refresh [--dry-run] [--root DIR]

  on          From the next boot, start the wall in place of a desktop or a login prompt.
  off         Stop the wall and undo all of that. Saved settings and presets stay.
  status      Print "on" and exit with 0, or "off" and exit with 1.
  refresh     After an upgrade: if it is on, renew its files and restart a running wall.

  --dry-run   Print the steps, and change nothing.
  --root DIR  Act on the system that is mounted at DIR.
TEXT
}

fail() {
    echo "gravwall-boot: $2" >&2
    exit "$1"
}

step() {
    echo "$*"
    $dry || "$@"
}

# Writes a template to its place, whole or not at all.
write() {
    echo "write $root$2"
    $dry && return
    mkdir -p "$(dirname "$root$2")"
    sed "s|[@]PROGRAMS@|${programs#"$root"}|; s|[@]TEMPLATES@|${templates#"$root"}|" "$templates/$1" >"$root$2.new"
    sync "$root$2.new"
    mv "$root$2.new" "$root$2"
}

is_on() { [ -e "$root$units/gravwall.service" ]; }
is_live() { [ -z "$root" ] && [ -d /run/systemd/system ]; }
is_default() { [ "$(basename "$(readlink "$root$units/default.target")")" = gravwall.target ]; }
has_user() { grep -qs "^$user:" "$root/etc/passwd"; }

# The root is put before each pattern.
exists() {
    for pattern; do
        # shellcheck disable=SC2086 # The pattern is meant to expand.
        for path in "$root"/$pattern; do
            [ ! -e "$path" ] || return 0
        done
    done
    return 1
}

check_needs() {
    missing=
    exists usr/lib/systemd/systemd lib/systemd/systemd || missing="$missing systemd"
    exists usr/bin/cage usr/local/bin/cage || missing="$missing cage"
    exists 'usr/lib*/security/pam_systemd.so' 'usr/lib/*/security/pam_systemd.so' 'lib/*/security/pam_systemd.so' ||
        missing="$missing libpam-systemd"
    # cage gives up without Xwayland, and logind lets it have the screen only if polkit agrees.
    exists usr/bin/Xwayland || missing="$missing xwayland"
    exists 'usr/lib*/polkit-1/polkitd' usr/libexec/polkitd || missing="$missing polkitd"
    [ -z "$missing" ] || fail 1 "install these first (Debian's names):$missing"

    case $programs in
    "$root"/*) ;;
    *) fail 1 "Gravwall must be installed in $root; run the gravwall-boot that is in there" ;;
    esac
    case ${programs#"$root"} in
    *[\"\\\|\&%\$\']*) fail 1 "a unit cannot name $programs; install to a prefix with no quotes or \\ | & % \$" ;;
    esac
    folder=$programs
    while [ "$folder" != "${root:-/}" ]; do
        [ -n "$(find "$folder" -maxdepth 0 -perm -o=x)" ] ||
            fail 1 "the wall's user could not enter $folder; install to a prefix such as /usr/local"
        folder=$(dirname "$folder")
    done
}

write_files() {
    write gravwall.service "$units/gravwall.service"
    write gravwall.target "$units/gravwall.target"
    write pam.conf /etc/pam.d/gravwall
    write logind.conf /etc/systemd/logind.conf.d/gravwall.conf
    write sticks.rules $sticks
    ! is_live || step systemctl daemon-reload
}

turn_on() {
    check_needs
    # The render group lets `gravwall doctor` reach the GPU from outside the wall's session.
    has_user || step useradd ${root:+--prefix "$root"} --system --user-group --no-create-home --home-dir "$state" \
        --shell /usr/sbin/nologin --comment Gravwall "$user"
    ! grep -qs '^render:' "$root/etc/group" || step usermod ${root:+--prefix "$root"} --append --groups render "$user"
    step mkdir -p "$root$state" "$root/etc/gravwall"
    step chmod 700 "$root$state"
    owner=$(grep -s "^$user:" "$root/etc/passwd" | cut -d: -f3,4)
    step chown -hR "${owner:-$user}" "$root$state"
    write_files

    # Last, so that a failure above leaves the machine booting as it did.
    if ! is_default; then
        if [ -L "$root$units/default.target" ] || [ -e "$root$units/default.target" ]; then
            step mv -T "$root$units/default.target" "$root$earlier"
        fi
        step ln -sT "$units/gravwall.target" "$root$units/default.target"
    fi
    $dry || echo "From its next boot, this machine starts the wall. To undo that: gravwall-boot off"
}

turn_off() {
    if ! is_on && ! is_default && ! has_user; then
        echo "Boot to wall is already off."
        return
    fi
    # A default that the administrator has chosen since then stays.
    if is_default; then
        if [ -L "$root$earlier" ] || [ -e "$root$earlier" ]; then
            step mv -T "$root$earlier" "$root$units/default.target"
        else
            step rm "$root$units/default.target"
        fi
    fi
    if is_live; then
        ! is_on || step systemctl stop gravwall.service
        # Its session and its user manager outlast the service, and userdel refuses a user that has processes.
        ! has_user || step systemctl stop "user-$(id -u "$user").slice"
    fi
    step rm -f "$root$earlier" "$root$units/gravwall.service" "$root$units/gravwall.target" \
        "$root/etc/pam.d/gravwall" "$root/etc/systemd/logind.conf.d/gravwall.conf" "$root$sticks"
    for folder in /etc/systemd/logind.conf.d /etc/gravwall; do
        [ ! -d "$root$folder" ] || step rmdir --ignore-fail-on-non-empty "$root$folder"
    done
    ! is_live || step systemctl daemon-reload
    # The user's number may be given to another.
    [ ! -d "$root$state" ] || step chown -hR 0:0 "$root$state"
    ! has_user || step userdel ${root:+--prefix "$root"} "$user"
    # Whether userdel takes the user's group along depends on login.defs.
    ! grep -qs "^$user:" "$root/etc/group" || step groupdel ${root:+--prefix "$root"} "$user"
    $dry || echo "From its next boot, this machine starts as it did before. Saved settings stay in $state."
}

action=
dry=false
root=
while [ $# -gt 0 ]; do
    case $1 in
    on | off | status | refresh)
        [ -z "$action" ] || fail 2 "give $action or $1, not both"
        action=$1
        ;;
    --dry-run) dry=true ;;
    --root)
        [ -d "${2:-}" ] || fail 2 "--root needs a folder, and \"${2:-}\" is none"
        root=$(readlink -f "$2")
        root=${root%/}
        shift
        ;;
    -h | --help)
        usage
        exit
        ;;
    *) fail 2 "there is no \"$1\"; see --help" ;;
    esac
    shift
done
[ -n "$action" ] || fail 2 "say on, off, status or refresh; see --help"
[ "$action" = status ] || $dry || [ "$(id -u)" = 0 ] || fail 1 "only root can change how the machine boots; use sudo"

case $action in
on) turn_on ;;
off) turn_off ;;
refresh)
    is_on || exit 0
    write_files
    ! is_live || step systemctl try-restart gravwall.service
    ;;
status)
    if is_on && is_default; then echo on; else echo off && exit 1; fi
    ;;
esac
