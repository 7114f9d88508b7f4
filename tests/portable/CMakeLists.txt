# hashes.c as this build makes it, with the real inih. test_builds.c compiles it in other ways.
add_executable(portable_hashes hashes.c)
target_link_libraries(portable_hashes PRIVATE tool_stage tool_island)
add_dependencies(portable.builds portable_hashes)
target_compile_definitions(portable.builds PRIVATE PORTABLE_HASHES="$<TARGET_FILE:portable_hashes>"
                           VERSION_SOURCE="${PROJECT_BINARY_DIR}/SOURCES/CINE/version.c")
