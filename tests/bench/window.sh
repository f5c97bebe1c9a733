#!/usr/bin/env bash
# Runs bench-window on a screen of its own, beside KDiamond.
set -euo pipefail
source "$(dirname "$0")/../../packaging/setup.sh"
source "$root/tests/display.sh"

install_packages play test screen peer
build test tercet
build test bench-window
start_display 1920x1080
HOME=$scratch XDG_RUNTIME_DIR=$scratch dbus-run-session "$root/build/test/bin/bench-window" "$root/build/test/bin/tercet" /usr/games/kdiamond
