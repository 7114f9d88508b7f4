# xxHash is used as one header, so a cross build takes it from its prefix and links nothing.
find_path(CINE_XXHASH_INCLUDE xxhash.h)
if(NOT CMAKE_SYSTEM_NAME MATCHES "^(Linux|Windows)$" OR NOT CINE_XXHASH_INCLUDE)
    message(STATUS "lba2cine: no capture or compare, which need Linux or Windows, and xxHash")
    return()
endif()

cine_subcommand(capture)
target_include_directories(tool_capture SYSTEM PRIVATE ${CINE_XXHASH_INCLUDE})
target_link_libraries(tool_capture PUBLIC cine_director PRIVATE tool_island tool_png tool_stage PNG::PNG)
# A video's sound on the stage comes from play's speaker, where play is built.
target_link_libraries(tool_capture PRIVATE $<TARGET_NAME_IF_EXISTS:tool_play>)
target_compile_definitions(tool_capture PRIVATE $<$<TARGET_EXISTS:tool_play>:CINE_HAS_SPEAKER>)
# Its speed is the capture's, whatever the build type.
set_source_files_properties(digest.c PROPERTIES COMPILE_OPTIONS -O3)
if(WIN32)
    return()
endif()

# The tap is a preloaded library that reads ELF symbols. It goes into an engine that has no sanitiser.
add_library(cine_tap MODULE tap/tap.c tap/symbols.c digest.c index_frame.c ranges.c
            ${PROJECT_SOURCE_DIR}/SOURCES/CINE/core/frame_schedule.c ${PROJECT_SOURCE_DIR}/LIB386/CINE/scan.c)
set_target_properties(cine_tap PROPERTIES C_VISIBILITY_PRESET hidden)
target_include_directories(cine_tap PRIVATE .. ${PROJECT_SOURCE_DIR}/LIB386 ${PROJECT_SOURCE_DIR}/SOURCES)
target_include_directories(cine_tap SYSTEM PRIVATE ${CINE_XXHASH_INCLUDE})
target_compile_options(cine_tap PRIVATE -O3 -fno-sanitize=all)
target_link_options(cine_tap PRIVATE -fno-sanitize=all -s -Wl,--no-undefined)
target_link_libraries(cine_tap PRIVATE ${CMAKE_DL_LIBS})

set(tap_file ${CMAKE_CURRENT_BINARY_DIR}/libcine_tap.so)
add_dependencies(tool_capture cine_tap)
set_source_files_properties(process_posix.c PROPERTIES OBJECT_DEPENDS ${tap_file}
                            COMPILE_DEFINITIONS CINE_TAP_FILE="${tap_file}")
