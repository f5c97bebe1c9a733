#!/usr/bin/env bash
# Builds Tercet for Windows, and leaves an installer and a ZIP in build/dist. It runs on Debian, and uses sudo when
# not root. The first run builds Qt, in ~/.cache/tercet; a run that was stopped goes on from there.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
source "$root/packaging/windows/buildroot.sh"

build_for_windows packages
mkdir -p "$root/build/dist"
rm -f "$root"/build/dist/*{-setup.exe,-windows.zip}
cp "$root"/build/windows/dist/*{-setup.exe,-windows.zip} "$root/build/dist/"
ls -lh "$root"/build/dist/*{-setup.exe,-windows.zip}
