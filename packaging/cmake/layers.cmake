# A layer is a folder built as one static library. It may include only itself and the layers it
# uses, directly or through them; any other include fails the build.

function(tercet_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${TERCET_STRICT}>:/WX>)
    else()
        # Designated initialisers leave fields out on purpose, and indices are plain int.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
            $<$<BOOL:${TERCET_STRICT}>:-Werror>)
    endif()
endfunction()

# tercet_layer(<target> <folder> [USES <layer>...] [PUBLIC <library>...] [PRIVATE <library>...])
function(tercet_layer target folder)
    cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    set(path "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${path}/*.cpp" "${path}/*.h")

    file(RELATIVE_PATH allowed "${PROJECT_SOURCE_DIR}" "${path}")
    foreach(layer IN LISTS arg_USES)
        get_target_property(inherited ${layer} TERCET_FOLDERS)
        list(APPEND allowed ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    list(JOIN allowed "," allowedText)

    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}.includes")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${path}" "-DALLOWED=${allowedText}"
                -P "${PROJECT_SOURCE_DIR}/packaging/cmake/checkincludes.cmake"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${sources}
        COMMENT "Checking the includes of ${folder}"
        VERBATIM)

    add_library(${target} STATIC ${sources} "${stamp}")
    set_target_properties(${target} PROPERTIES TERCET_FOLDERS "${allowed}")
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    tercet_warnings(${target})
endfunction()
