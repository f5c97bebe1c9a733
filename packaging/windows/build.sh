#!/usr/bin/env bash
# build.sh packages|tests: the part of package.sh and check.sh that runs inside their Debian 13 system.
# It leaves the programs in build/windows/bin, the tests in build/windows/tests, and the packages in build/windows/dist.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
source "$root/packaging/windows/libraries.sh"
work=/opt/windows
folder=$root/build/windows

install_packages mingw cross
build_all_libraries

if [ "$1" = tests ]; then
    configure_tercet "$folder" -DTERCET_TESTS=ON
    cmake --build "$folder" --parallel "$(nproc)" --target tercet tercet-cli test-programs
else
    configure_tercet "$folder"
    cmake --build "$folder" --parallel "$(nproc)" --target tercet tercet-cli
    rm -rf "$folder/dist"
    # strip puts the time into each program. With one time, both packages hold the same files.
    SOURCE_DATE_EPOCH=$(date +%s) cpack --config "$folder/CPackConfig.cmake" -B "$folder/dist"
fi
