find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)

tercet_precompiled(std_plain OPTIMISE ${TERCET_OPTIMISE_LIGHTLY} HEADERS ${TERCET_STD_HEADERS} LIBRARIES tl::expected)
tercet_precompiled(std_fast OPTIMISE -O2 HEADERS ${TERCET_STD_HEADERS} LIBRARIES tl::expected)

tercet_layer(core_base base LIKE std_plain PUBLIC tl::expected PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
tercet_layer(core_game game LIKE std_plain USES core_base)
tercet_layer(core_match3 match3 LIKE std_fast USES core_game)
# Generated levels and ratings must not change when the solver or the strong bot does.
tercet_forbid_includes(core_match3 FROM core/match3/cascade core/match3/generator/ core/match3/rating
    core/match3/elements/ core/match3/reference/ core/match3/swaps TO core/match3/solver/)
tercet_layer(core_sokoban sokoban LIKE std_fast EXCEPT fitter USES core_game PRIVATE pugixml::pugixml)
# A generated level must stay the same when the solver gets stronger.
tercet_forbid_includes(core_sokoban FROM core/sokoban/generator/
    TO core/sokoban/solver/ core/sokoban/optimiser/ core/sokoban/rating core/sokoban/analysis/deadlocks/)
tercet_layer(core_collapse collapse LIKE std_fast EXCEPT fitter USES core_game)
# Boards, pars and ratings must not change when the solver does.
tercet_forbid_includes(core_collapse FROM core/collapse/generator/ core/collapse/game core/collapse/kernel/
    core/collapse/rating core/collapse/reference/ TO core/collapse/solver/)
# These files are compiled for newer processors, and used only where the program finds one.
set(avx2Sources collapse/kernel/kernel.avx2.cpp collapse/solver/solverkernel.avx2.cpp)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT CMAKE_OSX_ARCHITECTURES MATCHES arm)
    if(MSVC)
        set(avx2 /arch:AVX2)
    else()
        set(avx2 $<$<CONFIG:Release>:-O3> -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt -mtune=skylake -funroll-loops)
    endif()
    # GCC cannot align Windows's stack to 32 bytes, but uses instructions that rely on it.
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        list(APPEND avx2 -Wa,-muse-unaligned-vector-move)
    endif()
    target_compile_definitions(core_collapse PRIVATE TERCET_AVX2)
    set_source_files_properties(${avx2Sources} PROPERTIES COMPILE_OPTIONS "${avx2}" SKIP_PRECOMPILE_HEADERS ON)
else()
    set_source_files_properties(${avx2Sources} PROPERTIES HEADER_FILE_ONLY ON)
endif()
tercet_layer(core_catalog catalog LIKE std_plain USES core_match3 core_sokoban core_collapse)
