#!/usr/bin/env bash
# run.sh wayland|screenreader|inputmethod [TERCET]: tries the game on a desktop of its own, with a screen, a session bus
# and a home folder that end with the script. Without TERCET it builds the release. Screenshots go to build/desktops.
set -euo pipefail
source "$(dirname "$0")/../../packaging/setup.sh"
source "$root/tests/display.sh"

case ${1:-} in
wayland | screenreader | inputmethod) install_packages screen desktop "$1" ;;
*) echo "usage: run.sh wayland|screenreader|inputmethod [TERCET]" >&2; exit 2 ;;
esac
if [ $# -lt 2 ]; then
    install_packages play
    build release
fi
tercet=$(realpath "${2:-$root/build/release/bin/tercet}")

start_display 1440x900
mkdir -m 700 "$scratch/run"
mkdir -p "$root/build/desktops"
# Debian's own Python is the one that has pyatspi.
env -i PATH=/usr/bin:/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" HOME="$scratch" XDG_RUNTIME_DIR="$scratch/run" \
    GSETTINGS_BACKEND=memory dbus-run-session -- \
    timeout 900 /usr/bin/python3 -B -u "$root/tests/desktops/$1.py" "$tercet" "$root/build/desktops"
