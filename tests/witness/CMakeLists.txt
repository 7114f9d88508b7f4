if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT TARGET engine.witness)
    return()
endif()

# Preloaded into an engine, which has no sanitiser. Its speed is the test's, whatever the build type.
add_library(witness MODULE witness.c variables.c buffers.c list.c entries.c)
set_target_properties(witness PROPERTIES C_VISIBILITY_PRESET hidden)
target_include_directories(witness PRIVATE ..)
target_compile_options(witness PRIVATE -O2 -fno-sanitize=all)
target_link_options(witness PRIVATE -fno-sanitize=all)

add_dependencies(engine.witness witness)
target_sources(engine.witness PRIVATE list.c entries.c)
target_compile_definitions(engine.witness PRIVATE WITNESS_FILE="$<TARGET_FILE:witness>")
