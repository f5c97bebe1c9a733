# A new Wine prefix on a screen of its own. Source it after setup.sh.
source "$root/tests/display.sh"

# start_wine WIDTHxHEIGHT: Windows 10 in English, with a user whose name the English code page cannot spell.
start_wine() {
    install_packages wine screen probe
    start_display "$1"
    export WINEPREFIX=$scratch/prefix WINEDEBUG=-all LANG=C.UTF-8 USER=玩家
    # No offers to download Mono and Gecko, and no entries in this machine's menu.
    export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
    # Wine links the user's Desktop and Documents to those under HOME, and finds a sound server through both.
    export HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch
    unset LC_ALL LANGUAGE WAYLAND_DISPLAY
    trap 'wineserver --kill; kill $(jobs -p) 2>/dev/null; rm -rf --one-file-system "$scratch"' EXIT
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wine winecfg -v win10 &>/dev/null
}

failures=0

# report WHAT COMMAND...
report() {
    if "${@:2}"; then echo "ok      $1"; else echo "FAILED  $1" && failures=$((failures + 1)); fi
}
