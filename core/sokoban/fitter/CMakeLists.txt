tercet_fitter(fit-sokoban core_catalog main.cpp decisions.cpp guidetrainer.cpp)
