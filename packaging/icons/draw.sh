#!/usr/bin/env bash
# Renders the program's icon for Windows and macOS, and the picture on the installer's first page. Commit what it writes.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
install_packages icons
cd "$root/packaging/icons"
icon=$root/resources/themes/dark/icon-app.svg
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for size in 16 20 24 32 40 48 64 128 256 512; do
    rsvg-convert --width $size --height $size "$icon" >"$scratch/$size.png"
done
# 20, 24 and 40 pixels are for screens at 125% and 150%.
icotool --create --output tercet.ico "$scratch"/{16,20,24,32,40,48,64}.png --raw "$scratch/256.png"
png2icns tercet.icns "$scratch"/{16,32,128,256,512}.png >/dev/null

# One and a half times the size of its frame, so that it is sharp at 150% too.
rsvg-convert --height 471 "$root/resources/worlds/garden/backdrop.svg" >"$scratch/scenery.png"
convert "$scratch/scenery.png" -gravity east -crop 246x471+0+0 +repage \
    "$scratch/128.png" -gravity north -geometry +0+24 -composite -alpha off BMP3:welcome.bmp
