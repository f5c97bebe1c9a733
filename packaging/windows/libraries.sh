# How Tercet's libraries are built for Windows, from the distribution's source packages. Source it after setup.sh.
#
# The caller sets `work`, a folder that it keeps. Sources go to $work/src, builds to $work/build and the results to
# $work/prefix. A library is built again only when its function below has changed, and a build that was stopped
# goes on from there.

mingw=x86_64-w64-mingw32
toolchain=$root/packaging/windows/toolchain.cmake

# fetch_source PACKAGE: unpacks it into $work/src/PACKAGE, with lists of its own, so that apt's settings stay as they are.
fetch_source() {
    [ ! -d "$work/src/$1" ] || return 0
    local apt=$work/apt
    local get=(apt-get -qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$apt/lists" -o Dir::Cache=/dev/null -o APT::Sandbox::User="$(id -un)")
    rm -rf "$apt/unpacked"
    mkdir -p "$apt"/{lists/partial,unpacked} "$work/src"
    echo "deb-src $(debian_mirror) $(. /etc/os-release && echo "$VERSION_CODENAME") main" >"$apt/sources.list"
    "${get[@]}" update
    (cd "$apt/unpacked" && "${get[@]}" source --only-source "$1" >/dev/null)
    mv "$apt"/unpacked/*/ "$work/src/$1"
}

# build_library NAME [PACKAGE]: runs build_NAME in its build folder, with `sources` set to those of PACKAGE.
build_library() {
    local stamp=$work/build/$1.done recipe
    recipe=$(declare -f "build_$1" cmake_build qt_build)
    [ "$(cat "$stamp" 2>/dev/null)" != "$recipe" ] || return 0
    echo "Building $1 for Windows" >&2
    mkdir -p "$work/build/$1" "$work"/prefix/{bin,include,lib,licenses}
    local sources=$work/src/${2:-$1} prefix=$work/prefix
    fetch_source "${2:-$1}"
    (cd "$work/build/$1" && "build_$1")
    cp "$sources/debian/copyright" "$prefix/licenses/$1.txt"
    dpkg-parsechangelog -l "$sources/debian/changelog" |
        sed -n 's/^\(Source\|Version\): //p' | xargs echo "$1:" >"$prefix/licenses/$1.source"
    echo "$recipe" >"$stamp"
}

# Libraries that are only headers are the same for every system, and are copied from this one.
copy_headers() {
    local package
    mkdir -p "$work"/prefix/licenses
    for package in "$@"; do
        dpkg-query --listfiles "$package" | grep -E '^/usr/(include|share/cmake)/.*\.(hpp|cmake)$' | cut -d/ -f3- |
            tar -C /usr -c -T - | tar -C "$work/prefix" -x
        cp "/usr/share/doc/$package/copyright" "$work/prefix/licenses/${package%-dev}.txt"
    done
}

cmake_build() {
    cmake -S "$sources" -B . -G Ninja --toolchain "$toolchain" --log-level=WARNING -Wno-deprecated \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH}="$prefix" "$@"
    cmake --build . --parallel "$(nproc)"
    cmake --install . >/dev/null
}

# Builds a module of Qt.
# Debian's libstdc++ destroys a thread_local after its memory has been freed, and a thread that has used a regular
# expression then crashes as it ends. libmingw32 does it in time, if the linker finds that first.
qt_build() {
    cmake_build -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON \
        -DCMAKE_CXX_STANDARD_LIBRARIES="$(echo -l{mingw32,gdi32,ole32,oleaut32,uuid,comdlg32})" "$@"
}

build_pugixml() { cmake_build; }
build_uchardet() { cmake_build -DBUILD_BINARY=OFF -DBUILD_STATIC=OFF; }

# Ogg's LIBRARY line names another file than is built, and those of Vorbis name none, which GNU ld refuses.
drop_library_names() { sed -i '/^LIBRARY/d' "$sources"/win32/*.def; }

build_libogg() {
    drop_library_names
    cmake_build -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF -DINSTALL_DOCS=OFF
}

build_libvorbis() {
    drop_library_names
    cmake_build -DBUILD_SHARED_LIBS=ON
}

# Debian has GNU libiconv only within the source of node-iconv. The stand-ins that ask Windows to decode would
# make GB18030 depend on the code pages of the player's system.
build_libiconv() {
    "$mingw-gcc-posix" -O2 -w -shared -DICONV_CONST=const -DENABLE_EXTRA=1 -I"$sources/support" \
        "$sources/deps/libiconv/lib/iconv.c" "$sources/support/localcharset.c" \
        -o "$prefix/bin/libiconv.dll" -Wl,--out-implib,"$prefix/lib/libiconv.dll.a"
    # In POSIX the input is not const.
    sed 's/const char\* \* inbuf/char** inbuf/' "$sources/support/iconv.h" >"$prefix/include/iconv.h"
}

# It is linked into libarchive and never installed, so that Qt cannot find it and goes on using its own copy.
build_zlib() {
    "$mingw-gcc-posix" -O2 -c "$sources"/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
    "$mingw-ar" rcs libz.a ./*.o
}

# For ZIP, gzip and tar. Whatever needs another library is left out.
build_libarchive() {
    cmake_build -DZLIB_INCLUDE_DIR="$work/src/zlib" -DZLIB_LIBRARY="$work/build/zlib/libz.a" \
        -DENABLE_{ACL,BZip2,CAT,CNG,CPIO,EXPAT,ICONV,LIBB2,LIBXML2,LZ4,LZMA,OPENSSL,PCRE2POSIX,PCREPOSIX}=OFF \
        -DENABLE_{TAR,TEST,UNZIP,WERROR,WIN32_XMLLITE,XATTR,ZSTD}=OFF -DPOSIX_REGEX_LIB=NONE
}

# Debian's Qt leaves out its own copy.
build_sqlite3() {
    "$sources/configure" --disable-tcl >/dev/null
    make sqlite3.c >/dev/null
    "$mingw-gcc-posix" -O2 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
    "$mingw-ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include/"
}

build_qtbase() {
    local unused=(
        concurrent dbus printsupport xml pkg_config sql_odbc sqlmodel itemmodeltester
        mimetype_database hijricalendar islamiccivilcalendar jalalicalendar
        # Of Qt Network, only the local socket is used.
        dnslookup http networkdiskcache networklistmanager networkproxy schannel ssl sspi topleveldomain udpsocket
        direct2d1_1 vulkan gif ico movie systemtrayicon tuiotouch
        textmarkdownreader textmarkdownwriter textodfwriter style_windows11 style_windowsvista
        calendarwidget colordialog columnview commandlinkbutton datawidgetmapper datetimeedit dial errormessage
        fontcombobox fontdialog lcdnumber mdiarea splashscreen toolbox undoview wizard
        # Debian's source lacks the headers for tablets.
        tabletevent)
    qt_build $(printf -- '-DFEATURE_%s=OFF ' "${unused[@]}") -DINPUT_opengl=no \
        -DFEATURE_system_sqlite=ON -DFEATURE_system_zlib=OFF -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON
}

build_qtsvg() { qt_build; }

# Sound is in the library itself. Its plug-ins and shaders are for video, and the shaders would need Qt Shader Tools.
build_qtmultimedia() {
    echo 'add_subdirectory(multimedia)' >"$sources/src/CMakeLists.txt"
    sed -i 's/^find_package(.*ShaderTools.*/function(qt_internal_add_shaders)\nendfunction()/' "$sources/src/multimedia/CMakeLists.txt"
    sed -i '/Q_INIT_RESOURCE(qtmultimedia_shaders)/d' "$sources/src/multimedia/video/qvideoframeformat.cpp"
    # Without Media Foundation, whose libraries come with MinGW, it would build and stay silent.
    qt_build -DFEATURE_{ffmpeg,spatialaudio}=OFF -DFEATURE_wmf=ON -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$mingw"
}

build_core_libraries() {
    copy_headers nlohmann-json3-dev libexpected-dev
    build_library pugixml
}

# Qt's source must be of the version of this system's own Qt, and at least 6.8: this needs Debian 13.
build_all_libraries() {
    build_core_libraries
    copy_headers libcli11-dev
    build_library uchardet
    build_library libogg
    build_library libvorbis
    build_library libiconv node-iconv
    build_library zlib
    build_library libarchive
    build_library sqlite3
    build_library qtbase qt6-base
    build_library qtsvg qt6-svg
    build_library qtmultimedia qt6-multimedia
}

# configure_tercet FOLDER [CMAKE ARGUMENT...]
configure_tercet() {
    cmake -S "$root" -B "$1" -G Ninja --toolchain "$toolchain" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_FIND_ROOT_PATH="$work/prefix" "${@:2}"
}
