# The installer and the ZIP for Windows. Both hold one folder, with the programs at its top.
enable_language(RC)
set(icons "${PROJECT_SOURCE_DIR}/packaging/icons")

# Gives the program its icon, its version and its manifest.
function(tercet_resources program summary)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    add_library(${program}_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${program}.rc" PROPERTIES
        OBJECT_DEPENDS "${icons}/tercet.ico;${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest")
    target_link_libraries(${program} PRIVATE ${program}_resources)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()
tercet_resources(tercet "Tercet")
tercet_resources(tercet-cli "Tercet on the command line")

install(TARGETS tercet tercet-cli DESTINATION .)
install(FILES windows/qt.conf DESTINATION .)
# Notepad needs the mark and the line ends.
string(ASCII 239 187 191 byte_order_mark)
file(READ windows/README.txt readme)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS windows/README.txt)
file(CONFIGURE OUTPUT README.txt CONTENT "${byte_order_mark}${readme}" @ONLY NEWLINE_STYLE CRLF)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/README.txt" DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME tercet.txt DESTINATION licenses)

if(CMAKE_CROSSCOMPILING)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++-6.dll
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET runtime PARENT_PATH runtime)
    install(CODE "set(libraries \"${QT6_INSTALL_PREFIX}\")
                  set(runtime \"${runtime}\")
                  set(CMAKE_STRIP \"${CMAKE_STRIP}\")")
    install(SCRIPT windows/bundle.cmake)
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/pergenerator.cmake")
# CPack finds NSIS.template.in here. Its own asks for administrator rights, and has its texts in English only.
set(CPACK_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(CPACK_TERCET_PACKAGING "${CMAKE_CURRENT_SOURCE_DIR}")
