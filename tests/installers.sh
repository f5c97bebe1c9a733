#!/usr/bin/env bash
# installers.sh [RELEASE...]: tries what packaging/package.sh made, as an ordinary user of a clean Debian 12 and 13.
# installers.sh --clone [RELEASE...]: builds the last commit there instead, installs it, and tries it without its source.
# It needs root, for chroot. It leaves screenshots in build/.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"
source "$root/packaging/root.sh"
source "$root/tests/display.sh"

trial=try_packages
if [ "${1:-}" = --clone ]; then
    trial=try_clone
    shift
fi
[ $# -gt 0 ] || set -- bookworm trixie
install_packages screen trial
start_display 1280x800
files=$scratch/files
mkdir -m 755 "$files" && mkdir -p "$root/build"
printf '#####\n#@$.#\n#####\nTitle: Trial\n' >"$files/trial.sok"
shared_folders=(/tmp/.X11-unix)

# The clean system sees `files` in the stead of the checkout.
inside() { root=$files in_root "$clean" env DEBIAN_FRONTEND=noninteractive DISPLAY="$DISPLAY" "$@"; }
as_user() { inside su "$user" -c "$1"; }
has_score() { as_user "$cli scores" | grep Trial; }
fail() {
    echo "FAILED: $release, $user: $1"
    exit 1
}

# The ticks and arrows of dialogs need Qt's SVG plug-in, and are left out in silence without it.
check_svg_plugin() {
    xdotool key ctrl+comma
    timeout 30 xdotool search --sync --onlyvisible --name Settings windowfocus --sync sleep 1
    import -window root "$root/build/$release-$user-settings.png"
    grep -q libqsvg.so "/proc/$(xdotool getwindowpid "$window")/maps" || fail "no SVG plug-in"
    xdotool key Escape sleep 0.5
    focus_tercet
}
# launch DESKTOP_FILE [FILE]: runs the entry's command, presses Right if there is a FILE, and quits.
launch() {
    as_user "timeout 120 $(sed -n "s|^Exec=\(.*\)%F|\1${2:-}|p" "$clean$1")" &
    focus_tercet
    if [ -n "${2:-}" ]; then
        xdotool key Right sleep 3
        import -window "$window" "$root/build/$release-$user-win.png"
        check_svg_plugin
    fi
    xdotool key ctrl+q
    wait $!
}
# try DESKTOP_FILE INSTALL UPGRADE REMOVE: the same steps for every kind.
try() {
    inside useradd --create-home "$user"
    $2
    launch "$1" "$files/trial.sok"
    launch "$1"
    has_score
    $3
    launch "$1"
    has_score
    $4
    [ ! -e "$clean$1" ] && [ ! -e "$clean$cli" ] || fail "not removed"
    [ -s "$clean/home/$user/.local/share/tercet/scores.sqlite" ] || fail "the scores have gone"
    echo "Installed, won a level, restarted, upgraded and removed; the score is still there."
}

add_archive() { as_user "cd; mkdir 'any folder' && tar -xf $files/*.tar.gz -C 'any folder' && any*/*/install.sh && rm -r any*"; }
remove_archive() { as_user "~/.local/opt/tercet/install.sh --remove"; }
add_deb() {
    inside apt-get update -qq
    inside apt-get install -y -qq --no-install-recommends "$files"/tercet_*.deb >/dev/null
}
upgrade_deb() {
    rm -rf "$scratch/newer"
    dpkg-deb --raw-extract "$files"/tercet_*.deb "$scratch/newer"
    sed -i 's/^Version: .*/&+1/' "$scratch/newer/DEBIAN/control"
    dpkg-deb --build -Znone "$scratch/newer" "$files/newer.deb" >/dev/null
    inside dpkg --install "$files/newer.deb" >/dev/null
}
remove_deb() { inside dpkg --purge tercet >/dev/null; }

try_packages() {
    echo "== $release: the archive"
    user=archive cli=/home/archive/.local/opt/tercet/bin/tercet-cli
    try /home/archive/.local/share/applications/tercet.desktop add_archive add_archive remove_archive
    echo "== $release: the .deb"
    user=deb cli=/usr/bin/tercet-cli
    try /usr/share/applications/tercet.desktop add_deb upgrade_deb remove_deb
}

add_clone() {
    [ ! -e "$clean/moved" ] || mv "$clean/moved" "$clean/clone"
    inside /clone/packaging/run.sh --build-only >"$root/build/$release-clone.log" 2>&1 || fail "see build/$release-clone.log"
    inside cmake --install /clone/build/release >/dev/null
    mv "$clean/clone" "$clean/moved"
}
remove_clone() { inside xargs -a /moved/build/release/install_manifest.txt rm; }

try_clone() {
    echo "== $release: a clone"
    git clone --quiet "$root" "$clean/clone"
    user=clone cli=/usr/local/bin/tercet-cli
    try /usr/local/share/applications/tercet.desktop add_clone add_clone remove_clone
    mv "$clean/moved" "$clean/clone"
    inside /clone/packaging/package.sh >>"$root/build/$release-clone.log" 2>&1 || fail "see build/$release-clone.log"
    cp "$clean"/clone/build/dist/*.{deb,tar.gz} "$files/"
    try_packages
}

if [ $trial = try_packages ]; then
    echo "== Validators"
    cp "$root"/build/dist/*.{deb,tar.gz} "$files/"
    lintian --fail-on error "$files"/tercet_*.deb
    desktop-file-validate "$root/packaging/linux/tercet.desktop"
    appstreamcli validate --no-net "$root"/packaging/linux/*.metainfo.xml
fi
for release in "$@"; do
    make_root "$cache/$release" "$release"
    clean=$scratch/$release
    cp -a "$cache/$release" "$clean"
    $trial
    rm -rf --one-file-system "$clean"
done
