# A layer is a folder built as one static library. It may include only itself and the layers it
# uses, directly or through them; any other include fails the build.

# Warnings are for those who change the code, and looking for them takes time, so only a strict build has them.
function(tercet_warnings target)
    if(TERCET_STRICT AND MSVC)
        target_compile_options(${target} PRIVATE /W4)
    elseif(TERCET_STRICT)
        # Designated initialisers leave fields out on purpose, and indices are plain int.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror)
    endif()
endfunction()

# Runs one of the include checks beside this file whenever one of `sources` changes, as a part of `target`.
function(tercet_check target name script sources)
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.checked")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" ${ARGN} -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${script}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${sources}
        COMMENT "Checking the includes of ${name}"
        VERBATIM)
    add_custom_target(${name}_check DEPENDS "${stamp}")
    add_dependencies(${target} ${name}_check)
endfunction()

# tercet_layer(<target> <folder> LIKE <precompiled header> [EXCEPT <subfolder>...]
#              [USES <layer>...] [PUBLIC <library>...] [PRIVATE <library>...])
function(tercet_layer target folder)
    cmake_parse_arguments(arg "" "LIKE" "EXCEPT;USES;PUBLIC;PRIVATE" ${ARGN})
    set(path "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${path}/*.cpp" "${path}/*.h")
    foreach(subfolder IN LISTS arg_EXCEPT)
        file(GLOB_RECURSE others "${path}/${subfolder}/*")
        list(REMOVE_ITEM sources ${others})
    endforeach()

    file(RELATIVE_PATH allowed "${PROJECT_SOURCE_DIR}" "${path}")
    foreach(layer IN LISTS arg_USES)
        get_target_property(inherited ${layer} TERCET_FOLDERS)
        list(APPEND allowed ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    list(JOIN allowed "," allowedText)
    list(JOIN arg_EXCEPT "," exceptText)

    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES TERCET_FOLDERS "${allowed}")
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    tercet_warnings(${target})
    tercet_compile_like(${target} ${arg_LIKE})
    tercet_batch_by_folder(${target})
    tercet_check(${target} ${target} checklayer.cmake "${sources}" "-DFOLDER=${path}" "-DALLOWED=${allowedText}"
        "-DEXCEPT=${exceptText}")
endfunction()

# tercet_forbid_includes(<layer> FROM <prefix>... TO <prefix>...)
# Within a layer: no file whose path starts with a FROM may include, directly or through other headers, one
# whose path starts with a TO. Paths count from the top of the project, as in "core/sokoban/solver/".
function(tercet_forbid_includes target)
    cmake_parse_arguments(arg "" "" "FROM;TO" ${ARGN})
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.(cpp|h)$")
    list(JOIN arg_FROM "," from)
    list(JOIN arg_TO "," to)
    string(MAKE_C_IDENTIFIER "${from}" name)
    tercet_check(${target} ${name} checkforbidden.cmake "${sources}" "-DFROM=${from}" "-DTO=${to}")
endfunction()

# A program that fits a solver's networks; see docs/solvers. It is no part of the game.
function(tercet_fitter target layer)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE ${layer})
    tercet_warnings(${target})
    # Training is sums of floats, which are vectorised only if their order is free. GCC's -O3 would merge their loops
    # into one that is not.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O2 -ftree-vectorize -ffast-math>)
endfunction()
