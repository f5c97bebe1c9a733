#!/usr/bin/env bash
# Installs missing packages, builds, and runs all tests without a display. Arguments go to ctest.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"

install_packages play test
build test
ctest --test-dir "$root/build/test" --output-on-failure --no-tests=error --parallel "$(processors)" "$@"
