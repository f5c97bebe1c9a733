#!/usr/bin/env bash
# Installs missing packages, builds Tercet and starts it with the given arguments.
# With --build-only it stops after building.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

install_packages play
build release
[ "${1:-}" = --build-only ] || exec "$root/build/release/bin/tercet" "$@"
