#!/usr/bin/env bash
# test.sh [PATTERN]: builds the Qt tests for Windows, and runs under Wine those whose name matches, or all.
# The window's tests use the platform "windows", one after the other. Their output is left in build/windows/logs.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
source "$root/packaging/windows/buildroot.sh"
source "$root/packaging/windows/prefix.sh"

build_for_windows tests
start_wine 1920x1200
built=$root/build/windows
export TERCET_BIN=Z:$built/bin QTEST_FUNCTION_TIMEOUT=1200000 QT_PLUGIN_PATH=Z:$windows_root/opt/windows/prefix/plugins
export WINEPATH=$(printf 'Z:%s;' "$windows_root"/{opt/windows/prefix/bin,usr/x86_64-w64-mingw32/lib,usr/lib/gcc/x86_64-w64-mingw32/*-posix})
mkdir -p "$built/logs"
cd "$built/logs"

passes() { timeout 1200 wine "$built/tests/$1-tests.exe" "$2" -o "$2.txt,txt" &>"$2.log"; }

for suite in core:core app:app window:app/window random-use:app/randomuse; do
    for file in "$root/tests/${suite#*:}"/*test.cpp; do
        name=$(basename "$file" .cpp)
        [[ $name =~ ${1:-.} ]] || continue
        report "$name" passes "${suite%:*}" "$name"
        grep -a -A 4 '^FAIL!' "$name.txt" || true
    done
done
exit $((failures > 0))
