find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Iconv REQUIRED)
set(CMAKE_AUTOMOC ON)
add_compile_definitions(TERCET_ROOT="${PROJECT_SOURCE_DIR}")
# Boards such as "???/???" are not trigraphs.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-trigraphs>)
# What is timed is in the libraries, and tests compile much faster without optimisation.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 4)

tercet_precompiled(qt_test OPTIMISE -O0 HEADERS ${TERCET_QT_CORE_HEADERS} <QTest> LIBRARIES tl::expected Qt6::Test)
tercet_precompiled(qt_window_test OPTIMISE -O0 HEADERS ${TERCET_QT_WIDGETS_HEADERS} <QTest>
    LIBRARIES tl::expected Qt6::Test Qt6::Widgets)

add_library(test_support STATIC support/runner.cpp support/samples.cpp support/gems.cpp
    support/gemevents.cpp support/libraries.cpp support/limits.cpp)
target_link_libraries(test_support PUBLIC app_files Qt6::Test)
tercet_compile_like(test_support qt_test)
add_library(test_window STATIC support/window.cpp support/editing.cpp)
target_link_libraries(test_window PUBLIC app_shell test_support)
tercet_compile_like(test_window qt_window_test)

add_library(test_pictures STATIC support/skins.cpp support/screenshots.cpp)
target_link_libraries(test_pictures PUBLIC test_window)
tercet_compile_like(test_pictures qt_window_test)

# One program for all the files in `folder`, and a CTest test for each file.
function(tercet_tests program folder precompiled)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*test.cpp")
    add_executable(${program} support/main.cpp ${sources})
    target_link_libraries(${program} PRIVATE ${ARGN})
    tercet_compile_like(${program} ${precompiled})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 1200 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1200000;LC_ALL=C.UTF-8;TERCET_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    endforeach()
endfunction()

tercet_tests(core-tests core qt_test test_support)
tercet_tests(app-tests app qt_test test_support app_session app_handover Qt6::Sql Iconv::Iconv)
tercet_tests(window-tests app/window qt_window_test test_window test_pictures app_cli Qt6::Svg Qt6::GuiPrivate)
target_sources(window-tests PRIVATE support/lamps/rules.cpp support/lamps/ui.cpp)
# A program of its own, so that the ASan build needs none of the window's other tests.
tercet_tests(random-use-tests app/randomuse qt_window_test test_window)
target_sources(random-use-tests PRIVATE app/randomuse/randomuser.cpp)
add_custom_target(test-programs DEPENDS core-tests app-tests window-tests random-use-tests)

# Each of the programs below is a few files with a main() of their own.
set(CMAKE_UNITY_BUILD OFF)

add_test(NAME translations COMMAND python3 "${PROJECT_SOURCE_DIR}/translations/update.py" $<TARGET_FILE:Qt6::lupdate> --check)
add_custom_target(update-translations COMMAND python3 "${PROJECT_SOURCE_DIR}/translations/update.py" $<TARGET_FILE:Qt6::lupdate>)

add_subdirectory(portable)

add_executable(bench-sokoban bench/sokoban.cpp)
target_link_libraries(bench-sokoban PRIVATE test_window)
tercet_compile_like(bench-sokoban qt_window_test)

# The linker keeps the first copy of an inline function that it meets, so unoptimised ones here would slow the solvers.
set(optimised $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)

add_executable(bench-sokoban-solver bench/sokobansolver.cpp)
target_link_libraries(bench-sokoban-solver PRIVATE test_support)
target_compile_options(bench-sokoban-solver PRIVATE ${optimised})

add_executable(bench-hints bench/hints.cpp)
target_link_libraries(bench-hints PRIVATE test_support)

add_executable(bench-review bench/review.cpp)
target_link_libraries(bench-review PRIVATE test_support)

add_executable(bench-window bench/window.cpp)
target_link_libraries(bench-window PRIVATE test_window Qt6::Sql)
tercet_compile_like(bench-window qt_window_test)

add_executable(bench-library bench/library.cpp)
target_link_libraries(bench-library PRIVATE test_window)
tercet_compile_like(bench-library qt_window_test)

add_executable(bench-pictures bench/pictures.cpp)
target_link_libraries(bench-pictures PRIVATE test_pictures)
tercet_compile_like(bench-pictures qt_window_test)

add_executable(bench-match3 bench/match3.cpp)
target_link_libraries(bench-match3 PRIVATE test_support)
target_compile_options(bench-match3 PRIVATE ${optimised})

add_library(match3_moves_objects OBJECT bench/match3moves.cpp)
target_link_libraries(match3_moves_objects PRIVATE core_match3)

add_executable(bench-collapse bench/collapse.cpp)
target_link_libraries(bench-collapse PRIVATE test_support)
target_compile_options(bench-collapse PRIVATE ${optimised})

# The game uses this way to the sound device on other systems only.
find_package(Qt6 REQUIRED COMPONENTS Multimedia)
add_library(qt_stream_objects OBJECT ../app/sound/qt/qtstream.cpp)
target_include_directories(qt_stream_objects PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(qt_stream_objects PRIVATE Qt6::Multimedia)
tercet_warnings(qt_stream_objects)

# Compiled here too, so that they are checked and cannot fall behind.
file(GLOB fuzzSources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(fuzz_objects OBJECT ${fuzzSources})
target_link_libraries(fuzz_objects PRIVATE core_catalog)
