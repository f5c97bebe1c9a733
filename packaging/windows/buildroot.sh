# The Debian 13 system in which Tercet is built for Windows. Source it after setup.sh.
source "$root/packaging/root.sh"
windows_root=$cache/windows

# build_for_windows packages|tests: see build.sh.
build_for_windows() {
    make_root "$windows_root" trixie
    mkdir -p "$root/build/windows"
    local status=0
    in_root "$windows_root" "$root/packaging/windows/build.sh" "$1" || status=$?
    as_root chown -R "$(id -u):$(id -g)" "$root/build/windows"
    return $status
}
