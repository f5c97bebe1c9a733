# What keeps the build quick: library headers are parsed once, source files are compiled several at a time
# (a unity build), and only code that is timed is optimised hard.

# Larger batches shorten the first build, and lengthen the one after a change.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Source files that are compiled together")
option(CMAKE_UNITY_BUILD "Compile source files in batches" ON)

# Programs share the libraries' precompiled headers, which -fPIE would make invalid. Only older Qt asks for -fPIC itself.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

# For code that is not timed. The two passes that GCC leaves out take a fifth of its time at -O1.
set(TERCET_OPTIMISE_LIGHTLY -O1)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND TERCET_OPTIMISE_LIGHTLY -fno-inline-functions-called-once -fno-tree-pta)
    # GCC's garbage collector waits for 768 MB, which a batch seldom reaches, instead of 128 MB.
    add_compile_options(--param=ggc-min-heapsize=786432)
endif()

set(TERCET_STD_HEADERS <algorithm> <array> <bit> <chrono> <cmath> <functional> <map> <memory> <numeric> <optional>
    <set> <span> <string> <variant> <vector> <tl/expected.hpp>)
set(TERCET_QT_CORE_HEADERS ${TERCET_STD_HEADERS} <QCoreApplication> <QDateTime> <QDir> <QHash> <QLocale> <QObject>
    <QSet> <QTimer> <QUuid> <QVariant>)
set(TERCET_QT_WIDGETS_HEADERS ${TERCET_QT_CORE_HEADERS} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QGraphicsItem> <QGraphicsView> <QKeyEvent> <QLabel> <QListWidget> <QPainter> <QPushButton> <QWidget>)

# tercet_precompiled(<name> OPTIMISE <flag>... HEADERS <header>... LIBRARIES <library>...)
# A precompiled header is valid for one level of optimisation, so the two are named together.
function(tercet_precompiled name)
    cmake_parse_arguments(arg "" "" "OPTIMISE;HEADERS;LIBRARIES" ${ARGN})
    set(empty "${PROJECT_BINARY_DIR}/empty.cpp")
    file(CONFIGURE OUTPUT "${empty}" CONTENT "")
    add_library(${name} STATIC EXCLUDE_FROM_ALL "${empty}")
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF AUTOMOC OFF
        TERCET_OPTIMISE "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:${arg_OPTIMISE}>")
    target_compile_options(${name} PRIVATE "$<GENEX_EVAL:$<TARGET_PROPERTY:TERCET_OPTIMISE>>")
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

# Gives `target` the headers and the optimisation of a tercet_precompiled().
function(tercet_compile_like target precompiled)
    get_target_property(optimise ${precompiled} TERCET_OPTIMISE)
    target_compile_options(${target} PRIVATE "${optimise}")
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
    tercet_moc_new_files(${target})
endfunction()

# AUTOMOC runs again when a file that it knows has changed, but not when a glob has found a new one.
function(tercet_moc_new_files target)
    get_target_property(sources ${target} SOURCES)
    string(MD5 digest "${sources}")
    if(NOT digest STREQUAL "${TERCET_SOURCES_OF_${target}}")
        file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
        set(TERCET_SOURCES_OF_${target} ${digest} CACHE INTERNAL "")
    endif()
endfunction()

# Puts the sources of `target` into unity batches. A batch never mixes folders, so a name that is local to a file
# must be unique only within its folder, and a new file changes no batch outside it.
function(tercet_batch_by_folder target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        math(EXPR batch "(0${count_${folder}}) / ${CMAKE_UNITY_BUILD_BATCH_SIZE}")
        math(EXPR count_${folder} "0${count_${folder}} + 1")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}${batch}")
    endforeach()
    # CMake compiles what moc writes by itself. Included by a source of the last batch, it costs far less.
    if(CMAKE_AUTOMOC AND NOT CMAKE_CONFIGURATION_TYPES)
        set(moc "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp")
        set(wrapper "${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp")
        # clang-tidy defines this macro, and is not meant to check generated code.
        file(CONFIGURE OUTPUT "${wrapper}" CONTENT "#ifndef __clang_analyzer__\n#include \"${moc}\"\n#endif\n")
        target_sources(${target} PRIVATE "${wrapper}")
        set_source_files_properties("${moc}" PROPERTIES HEADER_FILE_ONLY ON)
        set_source_files_properties("${wrapper}" PROPERTIES UNITY_GROUP "${folder}${batch}" SKIP_AUTOGEN ON)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
