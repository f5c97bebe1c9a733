#!/usr/bin/env bash
# Installs missing packages, builds Tercet, and leaves a .deb and a self-contained .tar.gz in build/dist.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

install_packages play pack
build release
umask 022
rm -f "$root"/build/dist/*.{deb,tar.gz}
cpack --config "$root/build/release/CPackConfig.cmake" -B "$root/build/dist"
rm -rf "$root/build/dist/_CPack_Packages"
