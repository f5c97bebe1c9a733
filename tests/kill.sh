#!/usr/bin/env bash
# kill.sh [TIMES]: kills the game at random moments, 200 times unless told otherwise, and checks what the next start finds.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"

install_packages play test
build test window-tests
QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 QTEST_FUNCTION_TIMEOUT=86400000 TERCET_KILLS=${1:-200} "$root/build/test/tests/window-tests" killtest
