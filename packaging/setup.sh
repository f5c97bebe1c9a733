# Shared by the scripts that build Tercet. They source it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# missing_packages GROUP...: what dependencies.txt names for those groups, and this system lacks.
missing_packages() {
    local group entry package
    for group in "$@"; do
        while read -r entry; do
            package=${entry%\?}
            [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ] || continue
            [ "$package" = "$entry" ] || [ -n "$(apt-cache madison "$package" 2>/dev/null)" ] || continue
            echo "$package"
        done < <(sed -n "s/^$group //p" "$root/packaging/dependencies.txt" | xargs -r -n 1)
    done
}

# install_packages GROUP...: installs what is missing of those groups.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here: install what packaging/dependencies.txt names yourself." >&2
        return
    fi
    [ -n "$(missing_packages "$@")" ] || return 0

    as_root apt-get update -qq >&2
    # Only now is it sure which packages this release has.
    local missing
    mapfile -t missing < <(missing_packages "$@")
    echo "Installing ${missing[*]}" >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Where this machine gets Debian's packages from; nothing on other systems.
debian_mirror() {
    local list=(apt-get indextargets --format '$(REPO_URI)')
    # apt knows only once it has fetched its lists.
    [ -n "$("${list[@]}")" ] || as_root apt-get update -qq >&2
    "${list[@]}" 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# macOS has no nproc.
processors() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# build PRESET [TARGET]: configures and builds build/PRESET.
build() {
    (cd "$root" && cmake --preset "$1" --log-level=WARNING >/dev/null && cmake --build "build/$1" --parallel "$(processors)" --target "${2:-all}" >&2)
}
