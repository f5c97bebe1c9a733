#!/usr/bin/env bash
# match3moves.sh [COMMIT]: plays the same 300,000 match-3 moves with the core of the present commit and with that of
# COMMIT, by default release 1.0. It prints the best of five runs of each, and fails if their scores differ.
set -euo pipefail
source "$(dirname "$0")/../../packaging/setup.sh"

install_packages play
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
commits=("${1:-14cb34d}" HEAD)

for commit in "${commits[@]}"; do
    tree=$scratch/$commit
    mkdir "$tree"
    git -C "$root" archive "$commit" | tar -x -C "$tree"
    cmake -S "$tree" -B "$tree/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DTERCET_CORE_ONLY=ON >/dev/null
    cmake --build "$tree/build" --target core_match3 core_game core_base >/dev/null
    c++ -std=c++20 -O2 -I"$tree" "$root/tests/bench/match3moves.cpp" "$tree"/build/core/libcore_{match3,game,base}.a -o "$tree/moves"
done
for _ in 1 2 3 4 5; do
    for commit in "${commits[@]}"; do
        "$scratch/$commit/moves" >>"$scratch/$commit.txt"
    done
done

read -r before score_before < <(sort -n "$scratch/${commits[0]}.txt" | tail -n 1)
read -r now score_now < <(sort -n "$scratch/HEAD.txt" | tail -n 1)
awk "BEGIN { printf \"Whole moves a second: $now, and $before at ${commits[0]}. Ratio: %.2f\\n\", $now / $before }"
[ "$score_before" = "$score_now" ] || { echo "The games differ: $score_now points, and $score_before before." >&2; exit 1; }
