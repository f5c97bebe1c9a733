#!/usr/bin/env bash
# randomuse.sh [RUNS [STEPS [FIRST_SEED]]]: uses the window at random under ASan and UBSan, with another seed each run.
# Unless told otherwise that is 20 runs of 5,000 steps, in a new profile and in a full one. It stops at the first
# failure, and prints the steps that led to it.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"

install_packages play test
build sanitize random-use-tests
log="$root/build/sanitize/random-use.log"
export QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 QTEST_FUNCTION_TIMEOUT=86400000 TERCET_RANDOM_STEPS=${2:-5000}
# Qt and the font libraries keep caches until the end.
export ASAN_OPTIONS=detect_leaks=0
for ((run = 0; run < ${1:-20}; run++)); do
    # A run takes this seed and the next.
    export TERCET_RANDOM_SEED=$((${3:-100} + 2 * run))
    if ! "$root/build/sanitize/tests/random-use-tests" randomusetest >"$log" 2>&1; then
        tail -n 150 "$log"
        echo "Seed $TERCET_RANDOM_SEED failed. All its steps are in $log."
        exit 1
    fi
    echo "Seed $TERCET_RANDOM_SEED: $(grep -a '^Totals' "$log")"
done
