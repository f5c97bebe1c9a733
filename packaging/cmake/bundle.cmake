# Runs at install time, after the programs: adds the libraries, plug-ins and font that they need, with their licences.
cmake_policy(VERSION 3.22)
set(top "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(bundled "")

function(set_rpath file path)
    execute_process(COMMAND patchelf --set-rpath "${path}" "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

macro(bundle source target)
    file(REAL_PATH "${source}" real)
    cmake_path(SET copy "${top}/${target}")
    cmake_path(GET copy PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${real}" "${copy}")
    list(APPEND bundled "${real}")
endmacro()

set(programs "${top}/bin/tercet" "${top}/bin/tercet-cli")
set(plugins "")
foreach(plugin platforms/libqxcb platforms/libqoffscreen sqldrivers/libqsqlite imageformats/libqsvg imageformats/libqjpeg
        platforms/libqwayland-generic wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
        platforminputcontexts/libcomposeplatforminputcontextplugin platforminputcontexts/libibusplatforminputcontextplugin
        platforminputcontexts/libfcitx5platforminputcontextplugin)
    bundle("${qt_plugins}/${plugin}.so" "plugins/${plugin}.so")
    set_rpath("${top}/plugins/${plugin}.so" "$ORIGIN/../../lib")
    list(APPEND plugins "${qt_plugins}/${plugin}.so")
endforeach()

# The C and C++ libraries are on every system, and must be the system's.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    bundle("${library}" "lib/${name}")
    set_rpath("${top}/lib/${name}" "$ORIGIN")
endforeach()
foreach(program IN LISTS programs)
    set_rpath("${program}" "$ORIGIN/../lib")
endforeach()

bundle("${qt_translations}/qtbase_zh_CN.qm" translations/qtbase_zh_CN.qm)
foreach(weight Regular Medium SemiBold Bold ExtraBold)
    bundle("/usr/share/fonts/opentype/inter/Inter-${weight}.otf" "fonts/Inter-${weight}.otf")
endforeach()
file(WRITE "${top}/bin/qt.conf" "[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n")

# dpkg may know a file under /lib that is now under /usr/lib.
set(owners "")
foreach(file IN LISTS bundled)
    string(REGEX REPLACE "^/usr" "*" pattern "${file}")
    execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    list(APPEND owners "${owner}")
endforeach()
list(REMOVE_DUPLICATES owners)
file(COPY /usr/share/common-licenses DESTINATION "${top}/licenses")
foreach(owner IN LISTS owners)
    file(COPY_FILE "/usr/share/doc/${owner}/copyright" "${top}/licenses/${owner}.txt")
endforeach()
file(COPY_FILE "${top}/share/doc/tercet/copyright" "${top}/licenses/tercet.txt")
execute_process(COMMAND dpkg-query --show "--showformat=\${Package}: \${source:Package} \${source:Version}\\n" ${owners}
    OUTPUT_VARIABLE versions COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${top}/licenses/README.txt"
    "Each bundled library is a separate file that may be replaced. It is the distribution's build, with only its\n"
    "search path changed; the distribution offers its source under the name and version below.\n\n${versions}")
