# A stand-in for the engine and for SDL3, so that the tap and the handling of a failed run are tested without them.
add_library(mock_sdl SHARED sdl.c)
add_executable(mock_engine engine.c)
add_executable(mock_engine_stripped engine.c)
# This one has its SDL inside and no symbols, so that only its feed can give its frames.
set(core ${PROJECT_SOURCE_DIR}/SOURCES/CINE/core)
add_executable(mock_engine_patched engine.c sdl.c ${core}/frame_feed.c ${core}/frame_info.c ${core}/frame_schedule.c)
target_compile_definitions(mock_engine_patched PRIVATE WITH_FEED)
target_link_options(mock_engine_patched PRIVATE -s)
add_library(console_key MODULE console_key.c)
target_link_libraries(console_key PRIVATE ${CMAKE_DL_LIBS})
foreach(target mock_sdl mock_engine mock_engine_stripped mock_engine_patched console_key)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/LIB386 ${PROJECT_SOURCE_DIR}/SOURCES)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
    target_link_options(${target} PRIVATE -fno-sanitize=all)
endforeach()
target_link_libraries(mock_engine PRIVATE mock_sdl)
target_link_libraries(mock_engine_stripped PRIVATE mock_sdl -s)

foreach(test cli.capture cli.capture_expect cli.compare)
    target_compile_definitions(${test} PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock_engine>"
                               MOCK_STRIPPED="$<TARGET_FILE:mock_engine_stripped>"
                               MOCK_PATCHED="$<TARGET_FILE:mock_engine_patched>")
    add_dependencies(${test} mock_engine mock_engine_stripped mock_engine_patched)
endforeach()
foreach(test engine.feed engine.over_views)
    target_compile_definitions(${test} PRIVATE CONSOLE_KEY="$<TARGET_FILE:console_key>")
    add_dependencies(${test} console_key)
endforeach()
