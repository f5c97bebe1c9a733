# A Debian system in a folder, for what needs another release or a clean machine. Source it after setup.sh.

# Where such systems are kept from one run to the next.
cache=${TERCET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tercet}

# make_root FOLDER RELEASE: the smallest system that has apt and useradd, with the mirror that this machine uses.
make_root() {
    [ ! -e "$1/.complete" ] || return 0
    install_packages root
    local mirror
    mirror=$(debian_mirror)
    as_root rm -rf "$1"
    mkdir -p "$(dirname "$1")"
    as_root mmdebstrap --quiet --variant=apt --include=passwd --dpkgopt=force-unsafe-io "$2" "$1" ${mirror:+"deb $mirror $2 main"}
    as_root touch "$1/.complete"
}

# in_root FOLDER COMMAND...: runs it as root in that system. The checkout is there under its own path, and so is
# every folder in the array `shared_folders`. They are mounted for this one command, and nobody else sees that.
shared_folders=()
in_root() {
    as_root cp /etc/hosts /etc/resolv.conf "$1/etc/"
    as_root unshare --mount bash -ec '
        system=$1
        for folder in "${@:3:$2}"; do
            mkdir -p "$system$folder"
            mount --rbind "$folder" "$system$folder"
        done
        exec chroot "$system" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 "${@:$2+3}"
    ' in_root "$1" $((${#shared_folders[@]} + 3)) /dev /proc "$root" "${shared_folders[@]}" "${@:2}"
}
