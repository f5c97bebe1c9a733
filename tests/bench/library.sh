#!/usr/bin/env bash
# Runs bench-library on a screen of its own.
set -euo pipefail
source "$(dirname "$0")/../../packaging/setup.sh"
source "$root/tests/display.sh"

install_packages play test screen
build test tercet
build test bench-library
start_display 1920x1080
HOME=$scratch XDG_RUNTIME_DIR=$scratch "$root/build/test/bin/bench-library" "$root/build/test/bin/tercet"
