# What check.sh does in the place of a player. Source it after prefix.sh. `program` is the folder that holds tercet.exe.

cli() { wine "$program/tercet-cli.exe" "$@"; }

# has_score PATTERN [ARGUMENT...]: whether a line of `tercet-cli scores --json` matches.
has_score() { cli scores --json "${@:2}" | grep -E "$1" >/dev/null; }

# await_window TITLE: gives it the keyboard, as a window manager would.
await_window() {
    local try
    # A search fails when it meets one of the windows that Wine makes and drops while a program starts.
    for try in {1..120}; do
        sleep 0.5
        window=$(xdotool search --onlyvisible --limit 1 --name "$1" 2>/dev/null) || continue
        xdotool windowfocus --sync "$window" sleep 1.5
        return
    done
    return 1
}

# start_game [ARGUMENT...]
start_game() {
    WINEDEBUG=-all,warn+seh wine "$program/tercet.exe" "$@" &>"$scratch/said" &
    game=$!
    await_window Tercet
}

# has_ended PROCESS: within 20 seconds.
has_ended() { timeout 20 tail --pid="$1" -s 0.1 -f /dev/null; }

# Wine goes on after a thread has crashed as it ended, and only its log tells.
quit_game() {
    xdotool key ctrl+q
    has_ended "$game" && wait "$game" && ! grep -q ACCESS_VIOLATION "$scratch/said" && return
    echo "The game has not ended cleanly: $(<"$scratch/said")" >&2
    return 1
}

shoot() { import -window root "$shots/$1.png"; }

# with_seed_of_its_win PACK: its first level alone. Match-3 would otherwise deal other gems than the stored win had.
with_seed_of_its_win() {
    python3 - "$1" <<'END'
import json, sys
pack = json.load(open(sys.argv[1]))
level = pack["levels"][0]
if "seed" in level["solutions"][0]:
    level["seed"] = level["solutions"][0]["seed"]
json.dump({**pack, "levels": [level]}, sys.stdout)
END
}

# keys_for MODE LEVEL: the keys that play the stored win of a level of that journey.
keys_for() {
    python3 - "$root/levels/$1.tercet" "$2" <<'END'
import json, sys
pack = json.load(open(sys.argv[1]))
level = pack["levels"][int(sys.argv[2]) - 1]
moves = level["solutions"][0]["moves"]
arrows = {"l": "Left", "u": "Up", "r": "Right", "d": "Down"}
if pack["mode"] == "sokoban":
    print(*(arrows[move] for move in moves.lower()))
else:
    for move in moves.split():
        x, y = map(int, move.rstrip("lurd").split(","))
        # The cursor stops at the edge, so the way to a cell leads through the top left corner.
        print("Left " * len(level["tiles"][0]), "Up " * len(level["tiles"]), "Right " * (x - 1), "Down " * (y - 1))
        print("space", arrows.get(move[-1], ""), "sleep 1.5 key --delay 40")
END
}

# press KEY...: Shift comes first, to put away the card with the level's goal.
press() { xdotool key --delay 40 shift "$@" shift; }

# registry KEY [VALUE]: a value of the user's part of the registry; nothing if there is none.
registry() {
    local value=(/ve)
    [ -z "${2:-}" ] || value=(/v "$2")
    { wine reg query "HKCU\\Software\\$1" "${value[@]}" 2>/dev/null || true; } | tr -d '\r' | sed -n '/value not set/d; s/.*REG_SZ *//p'
}

# contents FOLDER: a line for each file, with its checksum.
contents() { (cd "$1" && find . -type f -exec sha256sum {} + | sort -k 2); }
