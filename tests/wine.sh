#!/usr/bin/env bash
# Builds the core for Windows with MinGW, and checks under Wine that the golden replays and the generators give the same.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"
source "$root/packaging/windows/libraries.sh"
install_packages mingw wine
work=$root/build/mingw

build_core_libraries
configure_tercet "$work/core" -DTERCET_CORE_ONLY=ON -DTERCET_STRICT=ON -DCMAKE_EXE_LINKER_FLAGS=-static
cmake --build "$work/core" --parallel "$(nproc)" --target replay-golden

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
trap 'wineserver --kill || true' EXIT
cd "$root/tests/golden"
tables=(results.tsv */results.tsv)
replays=$(for table in "${tables[@]}"; do cut -f1 "$table" | sed "s|^|$(dirname "$table")/|"; done)
wine "$work/core/bin/replay-golden.exe" $replays | tr -d '\r' | diff - <(cat "${tables[@]}" generated.tsv)
echo "$(wc -l <<<"$replays") golden replays and $(wc -l <generated.tsv) generated levels are the same in a Windows program."
