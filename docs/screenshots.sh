#!/usr/bin/env bash
# Plays the game on a screen of its own, and writes screenshots.jpg beside this script.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"
source "$root/tests/display.sh"

install_packages play screen
build release tercet
start_display 1296x840

# start [MODE LEVEL]: all runs share one profile.
start() {
    LANG=C.UTF-8 "$root/build/release/bin/tercet" --profile "$scratch/profile" ${1:+"$root/levels/$1.tercet" --level "$2"} &
    focus_tercet
}

# shoot NUMBER XDOTOOL_COMMAND...
shoot() {
    xdotool "${@:2}"
    import -window "$window" "$scratch/$1.png"
}

quit() {
    xdotool key ctrl+q
    wait $!
}

# The arrow keys of the stored solution of a Sokoban level.
solution() {
    python3 -c 'import json, sys
moves = json.load(open(sys.argv[1]))["levels"][int(sys.argv[2]) - 1]["solutions"][0]["moves"]
print(*({"l": "Left", "u": "Up", "r": "Right", "d": "Down"}[move] for move in moves.lower()))' "$root/levels/sokoban.tercet" "$1"
}

start sokoban 1
for level in 1 2 3 4; do
    xdotool key --delay 50 $(solution $level) sleep 3 key Return sleep 1
done
shoot 6 key --delay 50 $(solution 5) sleep 2.6
shoot 2 key Escape sleep 5
shoot 1 key Escape sleep 2
quit

# These are taken between the goal card and the lesson.
for game in "3 match3 16" "4 sokoban 78" "5 collapse 29"; do
    read -r number mode level <<<"$game"
    start "$mode" "$level"
    shoot "$number" sleep 1 key shift sleep 0.2
    quit
done
montage "$scratch"/[1-6].png -tile 2x -geometry 800x500+4+4 -background '#17143c' -strip -quality 88 "$root/docs/screenshots.jpg"
