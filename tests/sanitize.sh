#!/usr/bin/env bash
# sanitize.sh: runs the core's tests under ASan and UBSan.
# sanitize.sh threads: runs the solvers and the generators under TSan instead, which is slow.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"

install_packages play test
if [ "${1:-}" = threads ]; then
    # Not the window's worker: TSan cannot see Qt's thread pool hand work over, and reports every job.
    build threads core-tests
    for test in collapsesolvertest generatortest sokobansolvertest; do
        # TSan cannot map its memory under the address randomisation of newer kernels.
        TSAN_OPTIONS="suppressions=$root/tests/tsan.supp" QTEST_FUNCTION_TIMEOUT=7200000 setarch -R "$root/build/threads/tests/core-tests" $test
    done
else
    build sanitize core-tests
    ctest --test-dir "$root/build/sanitize" --output-on-failure --no-tests=error --parallel "$(nproc)" -L core
fi
