# A stand-in for the engine and for SDL3, so that the tap and the handling of a failed run are tested without them.
add_library(mock_sdl SHARED sdl.c)
add_executable(mock_engine engine.c)
add_executable(mock_engine_stripped engine.c)
foreach(target mock_sdl mock_engine mock_engine_stripped)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
    target_link_options(${target} PRIVATE -fno-sanitize=all)
endforeach()
target_link_libraries(mock_engine PRIVATE mock_sdl)
target_link_libraries(mock_engine_stripped PRIVATE mock_sdl -s)

foreach(test cli.capture cli.compare)
    target_compile_definitions(${test} PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock_engine>"
                               MOCK_STRIPPED="$<TARGET_FILE:mock_engine_stripped>")
    add_dependencies(${test} mock_engine mock_engine_stripped)
endforeach()
