#!/usr/bin/env bash
# sound.sh [TERCET]: plays the game on a PulseAudio server of its own, takes the sound away in every way that a desktop
# can, and listens for it to come back. Without an argument it builds the release.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"
source "$root/tests/display.sh"

install_packages play screen sound
[ $# -gt 0 ] || build release
tercet=${1:-$root/build/release/bin/tercet}
start_display 1100x720
export HOME=$scratch XDG_RUNTIME_DIR=$scratch XDG_CONFIG_HOME=$scratch PULSE_SERVER=unix:$scratch/socket
printf '#######\n#@ $ .#\n#######\n' >"$scratch/level.xsb"
failures=0

# start_server [SAMPLE FORMAT]: its only device is "speakers".
start_server() {
    rm -f "$scratch/socket"
    pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm \
        -L "module-native-protocol-unix socket=$scratch/socket auth-anonymous=1" \
        -L "module-null-sink sink_name=speakers format=${1:-s16le} norewinds=1" 2>/dev/null &
    server=$!
    timeout 30 bash -c 'until pactl info &>/dev/null; do sleep 0.1; done'
}

stop_server() {
    kill -KILL "$server"
    wait "$server" 2>/dev/null || true
}

# plug_in NAME: prints the number by which the device is unplugged.
plug_in() {
    pactl load-module module-null-sink "sink_name=$1" norewinds=1
}

# start_game MUSIC: the volume of the music. Effects are at their usual volume. Music needs no level: the home page has it.
start_game() {
    local profile checksum level=()
    [ "$1" -gt 0 ] || level=("$scratch/level.xsb")
    profile=$(mktemp -d -p "$scratch")
    checksum=$(printf 'format=1:1sound/music=%s:%s' ${#1} "$1" | sha256sum | cut -c 1-32)
    printf '[General]\nchecksum=%s\nformat=1\n[sound]\nmusic=%s\n' "$checksum" "$1" >"$profile/settings.ini"
    "$tercet" "${level[@]}" --profile "$profile" 2>/dev/null &
    game=$!
    focus_tercet
}

stop_game() {
    xdotool key ctrl+q
    if ! timeout 10 tail --pid="$game" -s 0.1 -f /dev/null; then
        kill -KILL "$game"
        report "the game quits" false
    fi
}

# report WHAT COMMAND...
report() {
    if "${@:2}"; then echo "ok      $1"; else echo "FAILED  $1" && failures=$((failures + 1)); fi
}

# is_heard DEVICE: whether it plays anything within ten seconds. Without music, the keeper walks meanwhile.
is_heard() {
    local try
    for try in {1..10}; do
        timeout 1 parec -d "$1.monitor" --format=s16le --latency-msec=20 >"$scratch/heard" &
        [ "$music" -gt 0 ] || xdotool sleep 0.2 key --delay 200 Right Left
        wait $! || true
        python3 -c 'import array, sys; sys.exit(max(array.array("h", open(sys.argv[1], "rb").read()), default=0) < 100)' \
            "$scratch/heard" && return
    done
    return 1
}

# How often the game's threads, other than the window's, have gone to sleep.
wakeups() {
    local task
    for task in /proc/"$game"/task/*; do
        [ "${task##*/}" = "$game" ] || [ "$(<"$task/comm")" = QXcbEventQueue ] || cat "$task/status"
    done | awk '/^voluntary_ctxt_switches/ { sum += $2 } END { print sum + 0 }'
}

# is_at_rest: after the sound has had time to end, no stream is open and nothing polls.
is_at_rest() {
    sleep 6
    local before=$(wakeups)
    sleep 3
    [ $(($(wakeups) - before)) -le 20 ] && [ -z "$(pactl list short sink-inputs 2>/dev/null)" ]
}

for music in 80 0; do
    [ $music -gt 0 ] && echo "Music:" || echo "Effects:"
    for format in s24le s24-32le float32le; do
        start_server $format
        start_game $music
        report "a device that prefers $format" is_heard speakers
        stop_game
        stop_server
    done

    start_server
    start_game $music
    report "an ordinary device" is_heard speakers

    pactl load-module module-cli-protocol-unix "socket=$scratch/cli" >/dev/null
    stream=$(pactl list short sink-inputs | cut -f 1)
    python3 -c 'import socket, sys, time
link = socket.socket(socket.AF_UNIX); link.connect(sys.argv[1]); link.send(sys.argv[2].encode()); time.sleep(0.3)' \
        "$scratch/cli" "kill-sink-input $stream"$'\n'
    report "the stream is killed" test -n "$stream" -a "$(pactl list short sink-inputs | cut -f 1)" != "$stream"
    report "after that" is_heard speakers

    headphones=$(plug_in headphones)
    pactl set-default-sink headphones
    report "the default changes" is_heard headphones
    pactl unload-module "$headphones"
    report "the headphones are unplugged" is_heard speakers
    pactl unload-module module-null-sink
    sleep 2
    plug_in headphones >/dev/null
    report "the only device is unplugged, and another comes" is_heard headphones

    stop_server
    start_server
    report "the server restarts" is_heard speakers
    stop_server
    sleep 5
    start_server
    report "the server is away for five seconds" is_heard speakers
    kill -STOP "$server"
    sleep 2
    kill -CONT "$server"
    report "the server hangs for two seconds" is_heard speakers
    # Music plays on the map too, but not while the window is behind another.
    xdotool windowfocus "$(xdotool search --maxdepth 0 '' 2>/dev/null)"
    report "silence costs nothing" is_at_rest
    focus_tercet
    stop_game
    stop_server

    start_game $music
    sleep 2
    start_server
    report "there is no server at the start" is_heard speakers
    kill -STOP "$server"
    stop_game
    stop_server
done
exit $((failures > 0))
