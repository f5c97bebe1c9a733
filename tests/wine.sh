#!/usr/bin/env bash
# Builds the core for Windows with MinGW, and checks under Wine that the golden replays and the generators give the same.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"
install_packages play wine
work=$root/build/mingw
mkdir -p "$work"/{include,objects,apt/lists/partial}
cd "$work"

# The distribution has no pugixml for MinGW, so its source package is compiled along.
if ! ls -d pugixml-*/ >/dev/null 2>&1; then
    sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >apt/source.sources
    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/apt" -o "Dir::State::Lists=$work/apt/lists" -o Dir::Cache=/dev/null)
    "${apt[@]}" update
    "${apt[@]}" source pugixml
fi
cp -r /usr/include/{tl,nlohmann} pugixml-*/src/*.hpp include/

compiler=x86_64-w64-mingw32-g++-posix
ls $(find "$root/core" -name '*.cpp' ! -name '*.avx2.cpp' ! -path '*/fitter/*') "$root/tests/portable/replay.cpp" pugixml-*/src/pugixml.cpp |
    xargs -P "$(nproc)" -I{} bash -c 'ccache "$0" -std=c++20 -O1 -I"$1" -Iinclude -c "$2" -o "objects/${2//\//_}.o"' "$compiler" "$root" {}
"$compiler" -static objects/*.o -o replay.exe

cd "$root/tests/golden"
WINEPREFIX=$work/wine WINEDEBUG=-all wine "$work/replay.exe" $(cut -f1 results.tsv) | tr -d '\r' | diff - <(cat results.tsv generated.tsv)
echo "$(wc -l <results.tsv) golden replays and $(wc -l <generated.tsv) generated levels are the same on Windows."
