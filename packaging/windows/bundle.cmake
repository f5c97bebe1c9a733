# Runs at install time, after the programs: adds the libraries, plug-ins and font that they need, with their licences.
# `libraries` is the folder that libraries.sh has filled, and `runtime` that of the compiler's own.
cmake_policy(VERSION 3.22)
set(top "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")

function(bundle_library library folder)
    cmake_path(GET library FILENAME name)
    file(MAKE_DIRECTORY "${folder}")
    execute_process(COMMAND "${CMAKE_STRIP}" -o "${folder}/${name}" "${library}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# check.sh starts the programs where there is nothing else, and so shows when one is missing here.
foreach(plugin platforms/qwindows sqldrivers/qsqlite imageformats/qsvg imageformats/qjpeg)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle_library("${libraries}/plugins/${plugin}.dll" "${top}/plugins/${kind}")
endforeach()
foreach(name Qt6Core Qt6Gui Qt6Widgets Qt6Svg Qt6Sql Qt6Network Qt6Multimedia
        libarchive libiconv libuchardet libogg libvorbis libvorbisfile)
    bundle_library("${libraries}/bin/${name}.dll" "${top}")
endforeach()
foreach(library "${runtime}/libstdc++-6" "${runtime}/libgcc_s_seh-1" /usr/x86_64-w64-mingw32/lib/libwinpthread-1)
    bundle_library("${library}.dll" "${top}")
endforeach()

file(COPY /usr/share/qt6/translations/qtbase_zh_CN.qm DESTINATION "${top}/translations")
foreach(weight Regular Medium SemiBold Bold ExtraBold)
    file(COPY "/usr/share/fonts/opentype/inter/Inter-${weight}.otf" DESTINATION "${top}/fonts")
endforeach()

file(COPY "${libraries}/licenses/" DESTINATION "${top}/licenses" FILES_MATCHING PATTERN "*.txt")
foreach(licence Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-1.1 MPL-2.0)
    file(COPY "/usr/share/common-licenses/${licence}" DESTINATION "${top}/licenses/common-licenses")
endforeach()
set(packages gcc-mingw-w64-base mingw-w64-common fonts-inter qt6-translations-l10n)
foreach(package IN LISTS packages)
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${top}/licenses/${package}.txt")
endforeach()
file(GLOB built "${libraries}/licenses/*.source")
execute_process(COMMAND cat ${built} OUTPUT_VARIABLE built COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND dpkg-query --show "--showformat=\${Package}: \${source:Package} \${source:Version}\\n"
    ${packages} libcli11-dev libexpected-dev nlohmann-json3-dev OUTPUT_VARIABLE copied COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${top}/licenses/README.txt"
    "Each DLL is a separate file that may be replaced. Debian 13 offers the source of every part under the name and\n"
    "version below, and packaging/windows/libraries.sh in Tercet's source says how it was built. The licences that the\n"
    "notices refer to are in the folder common-licenses.\n\n${built}${copied}")
