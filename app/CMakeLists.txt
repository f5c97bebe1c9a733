find_package(CLI11 REQUIRED)
find_package(Iconv REQUIRED)
find_path(UCHARDET_INCLUDE uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)

set(CMAKE_AUTOMOC ON)
add_compile_definitions(TERCET_VERSION="${PROJECT_VERSION}")

tercet_precompiled(qt_core OPTIMISE ${TERCET_OPTIMISE_LIGHTLY} HEADERS ${TERCET_QT_CORE_HEADERS} LIBRARIES tl::expected Qt6::Core)
tercet_precompiled(qt_widgets OPTIMISE ${TERCET_OPTIMISE_LIGHTLY} HEADERS ${TERCET_QT_WIDGETS_HEADERS} LIBRARIES tl::expected Qt6::Widgets)

tercet_layer(app_files files LIKE qt_core USES core_catalog PUBLIC Qt6::Core PRIVATE "${UCHARDET_LIBRARY}" Iconv::Iconv)
target_include_directories(app_files SYSTEM PRIVATE "${UCHARDET_INCLUDE}")
tercet_layer(app_storage storage LIKE qt_core USES app_files PRIVATE Qt6::Sql)
tercet_layer(app_session session LIKE qt_core USES app_storage)
tercet_layer(app_cli cli LIKE qt_core USES app_storage PRIVATE CLI11::CLI11)

add_executable(tercet-cli climain.cpp)
target_link_libraries(tercet-cli PRIVATE app_cli)
tercet_warnings(tercet-cli)
tercet_compile_like(tercet-cli qt_core)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_library(PULSE_SIMPLE_LIBRARY pulse-simple REQUIRED)
    tercet_layer(app_sound sound LIKE qt_core EXCEPT qt PUBLIC Qt6::Core PRIVATE "${PULSE_SIMPLE_LIBRARY}")
else()
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    tercet_layer(app_sound sound LIKE qt_core EXCEPT pulse PUBLIC Qt6::Core PRIVATE Qt6::Multimedia)
endif()
tercet_layer(app_scene scene LIKE qt_widgets USES core_base PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
tercet_layer(app_widgets widgets LIKE qt_widgets USES app_scene)
tercet_layer(app_play play LIKE qt_widgets USES app_widgets app_sound app_session)
tercet_layer(app_editor editor LIKE qt_widgets USES app_play)
tercet_layer(app_match3 modes/match3 LIKE qt_widgets USES app_editor)
tercet_layer(app_sokoban modes/sokoban LIKE qt_widgets USES app_editor)
tercet_layer(app_collapse modes/collapse LIKE qt_widgets USES app_editor)
tercet_layer(app_pages pages LIKE qt_widgets USES app_editor)
tercet_layer(app_shell shell LIKE qt_widgets USES app_pages app_match3 app_sokoban app_collapse)

# Levels, art, sounds and translations are compiled in.
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB_RECURSE media CONFIGURE_DEPENDS
    "${root}/resources/*.svg" "${root}/resources/*.json" "${root}/resources/*.qss" "${root}/resources/*.wav")
file(GLOB packs CONFIGURE_DEPENDS "${root}/levels/*.tercet")
qt_add_resources(app_shell media PREFIX "/" BASE "${root}/resources" FILES ${media})
qt_add_resources(app_shell levels PREFIX "/" BASE "${root}" FILES ${packs})
qt_add_lrelease(app_shell TS_FILES "${root}/translations/tercet_en.ts" "${root}/translations/tercet_zh_CN.ts"
    QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent)
qt_add_resources(app_shell translations PREFIX "/translations" BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})

add_executable(tercet WIN32 main.cpp)
target_link_libraries(tercet PRIVATE app_shell)
tercet_warnings(tercet)
tercet_compile_like(tercet qt_widgets)
