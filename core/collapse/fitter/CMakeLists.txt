tercet_fitter(fit-collapse core_collapse main.cpp beamplay.cpp networktrainer.cpp selfplay.cpp tiletrainer.cpp)
