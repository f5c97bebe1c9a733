#!/usr/bin/env bash
# build.sh [COMMIT]: times a first build of the present commit beside one of COMMIT, by default that of release 1.0,
# each in a new clone and without a cache. Then it times the build after a change to one file of each kind.
set -euo pipefail
source "$(dirname "$0")/../../packaging/setup.sh"

install_packages play
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CCACHE_DISABLE=1

# timed_build FOLDER: prints the CPU seconds and the seconds on the clock.
timed_build() {
    local TIMEFORMAT='%U %S %R'
    { time "$1/packaging/run.sh" --build-only >/dev/null 2>&1; } 2>&1 | awk '{ printf "%.0f %.0f\n", $1 + $2, $3 }'
}

declare -A cpu
for commit in "${1:-14cb34d}" HEAD; do
    git clone --quiet --no-checkout "$root" "$scratch/$commit"
    git -C "$scratch/$commit" checkout --quiet --detach "$(git -C "$root" rev-parse "$commit")"
    times=$(timed_build "$scratch/$commit")
    cpu[$commit]=${times% *}
    echo "First build of $commit: ${times% *} CPU-seconds, ${times#* } s on $(nproc) cores"
done
awk "BEGIN { printf \"Ratio of CPU time: %.2f\\n\", ${cpu[HEAD]} / ${cpu[${1:-14cb34d}]} }"

for file in core/sokoban/solver/portfolio.cpp core/game/history.cpp app/play/playpage.cpp app/pages/home/homepage.cpp; do
    touch "$scratch/HEAD/$file"
    times=$(timed_build "$scratch/HEAD")
    echo "After a change to $file: ${times#* } s"
done
