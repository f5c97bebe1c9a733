add_library(fuzz_support STATIC exercise.cpp)
target_link_libraries(fuzz_support PUBLIC core_catalog)

foreach(name sok slc packjson way grids moves post legend)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE fuzz_support)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endforeach()
