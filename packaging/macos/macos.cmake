# A disk image with Tercet.app. It has never been built.
#
# The bundle is put together when it is installed, so that the build has bin/tercet here as on other systems.
set(contents Tercet.app/Contents)
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(TARGETS tercet tercet-cli DESTINATION ${contents}/MacOS)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION ${contents})
install(FILES icons/tercet.icns "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${contents}/Resources)
install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm" DESTINATION ${contents}/translations OPTIONAL)
# macdeployqt finds the libraries through these paths, copies them into the bundle, and signs it for this computer.
set_target_properties(tercet tercet-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks INSTALL_RPATH_USE_LINK_PATH ON)
install(CODE "set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Tercet.app\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${bundle}\"
        \"-executable=\${bundle}/Contents/MacOS/tercet-cli\" -codesign=- COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Tercet)
set(CPACK_PACKAGE_FILE_NAME "tercet-${PROJECT_VERSION}-macos")
