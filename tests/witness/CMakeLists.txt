if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT TARGET engine.witness)
    return()
endif()

# Each is preloaded into an engine, which has no sanitiser. Its speed is the test's, whatever the build type.
function(add_preloaded name)
    add_library(${name} MODULE variables.c ${ARGN})
    set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET hidden)
    target_include_directories(${name} PRIVATE ..)
    target_compile_options(${name} PRIVATE -O2 -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all)
    add_dependencies(engine.${name} ${name})
    target_compile_definitions(engine.${name} PRIVATE PRELOADED_FILE="$<TARGET_FILE:${name}>")
endfunction()

add_preloaded(witness witness.c buffers.c list.c entries.c)
target_sources(engine.witness PRIVATE list.c entries.c)
add_preloaded(twins twins.c)
