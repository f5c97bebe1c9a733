set(share "${CMAKE_INSTALL_DATADIR}")
install(FILES linux/tercet.desktop DESTINATION "${share}/applications")
install(FILES linux/org.tercet.Tercet.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES linux/tercet.xml DESTINATION "${share}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/resources/themes/dark/icon-app.svg" RENAME tercet.svg
    DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES linux/copyright DESTINATION "${share}/doc/tercet")
foreach(package libcli11-dev nlohmann-json3-dev libexpected-dev)
    install(FILES "/usr/share/doc/${package}/copyright" RENAME "${package}.notice" DESTINATION "${share}/doc/tercet" OPTIONAL)
endforeach()

function(install_compressed file destination)
    set(packed "${CMAKE_CURRENT_BINARY_DIR}/${file}.gz")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "linux/${file}")
    execute_process(COMMAND gzip -9nc "${CMAKE_CURRENT_SOURCE_DIR}/linux/${file}" OUTPUT_FILE "${packed}"
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${packed}" DESTINATION "${destination}")
endfunction()
install_compressed(tercet.1 "${CMAKE_INSTALL_MANDIR}/man1")
install_compressed(tercet-cli.1 "${CMAKE_INSTALL_MANDIR}/man1")
install_compressed(changelog "${share}/doc/tercet")

# Only the archive has this component: Qt and all that it needs.
install(PROGRAMS linux/install.sh DESTINATION . COMPONENT bundle EXCLUDE_FROM_ALL)
install(CODE "set(qt_plugins \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}\")
              set(qt_translations \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}\")"
    COMPONENT bundle EXCLUDE_FROM_ALL)
install(SCRIPT cmake/bundle.cmake COMPONENT bundle EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME "tercet-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/pergenerator.cmake")
set(CPACK_TERCET_BUILD "${PROJECT_BINARY_DIR}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Tercet project <tercet@example.org>")
# The section "games" would put the programs in /usr/games, which is not on the path of scripts and services.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded at run time, so shlibdeps does not see them. The SVG plug-ins were in the library's
# own package up to the version named here.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7.2-5~), fonts-inter, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fcitx5-frontend-qt6")
