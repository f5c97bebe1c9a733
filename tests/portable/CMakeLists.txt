add_executable(replay-golden replay.cpp)
target_link_libraries(replay-golden PRIVATE core_catalog)
