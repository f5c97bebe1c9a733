# Fits the solver's networks; see docs/solvers/collapse.md. It is no part of the game.
add_executable(fit-collapse main.cpp networktrainer.cpp selfplay.cpp)
target_link_libraries(fit-collapse PRIVATE core_collapse)
tercet_warnings(fit-collapse)
# Training is sums of floats, which are vectorised only if their order is free.
target_compile_options(fit-collapse PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O3 -ffast-math>)
