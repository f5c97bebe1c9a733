# What is installed, and the settings of the installers.
include(GNUInstallDirs)
set(description "Tercet holds three puzzle games in one window, with over 700 levels, hints from
a solver, unlimited undo, replays and a level editor. It speaks English and
Simplified Chinese.")

set(CPACK_PACKAGE_NAME tercet)
set(CPACK_PACKAGE_VENDOR "The Tercet project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "match-3, Sokoban and collapse puzzles")
set(CPACK_PACKAGE_DESCRIPTION "${description}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)

if(WIN32)
    include(windows/windows.cmake)
elseif(APPLE)
    include(macos/macos.cmake)
else()
    install(TARGETS tercet tercet-cli)
    include(cmake/linux.cmake)
endif()
include(CPack)
