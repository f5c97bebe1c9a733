# The programs that make the bundled packs; see docs/levels.md. They are no part of the game.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)

add_executable(make-campaign main.cpp collapse.cpp match3.cpp sokoban.cpp)
target_link_libraries(make-campaign PRIVATE core_catalog)
target_compile_definitions(make-campaign PRIVATE TERCET_ROOT="${PROJECT_SOURCE_DIR}")
tercet_warnings(make-campaign)

add_executable(contact-sheet contactsheet.cpp)
target_link_libraries(contact-sheet PRIVATE app_shell)
tercet_warnings(contact-sheet)
