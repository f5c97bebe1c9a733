#!/usr/bin/env bash
# Builds tercet-cli with clang, and checks that the golden replays end exactly as they do with g++.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"
cd "$root"

install_packages play clang
for preset in test clang; do
    build "$preset" tercet-cli
    "build/$preset/bin/tercet-cli" verify --json tests/golden/*.way >"build/$preset/golden.json"
done
diff build/test/golden.json build/clang/golden.json
echo "$(wc -l <build/clang/golden.json) golden replays end the same with g++ and clang."
