#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS [TARGET...]]: runs each fuzz target for that long under ASan and UBSan.
# Inputs that fail are left in build/fuzz/found/.
set -euo pipefail
source "$(dirname "$0")/../../packaging/setup.sh"

seconds=${1:-120}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(sok slc packjson way grids moves post legend)

install_packages play clang
build fuzz
cd "$root/build/fuzz"
for target in "${targets[@]}"; do
    mkdir -p "corpus/$target" found
    "bin/fuzz-$target" -max_total_time="$seconds" -max_len=2048 -timeout=20 -artifact_prefix="found/$target-" \
        -print_final_stats=1 "corpus/$target" "$root/tests/fuzz/seeds" "$root/tests/golden"
done
