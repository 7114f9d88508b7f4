# Stand-ins for a stock and a patched engine with a game in them, so that `verify` is tested without either.
set(core ${PROJECT_SOURCE_DIR}/SOURCES/CINE/core)
add_library(mock_game_director SHARED property.c ${core}/frame_feed.c ${core}/frame_info.c ${core}/frame_schedule.c)
add_executable(mock_game_stock game.c)
add_executable(mock_game_static game.c ../mock_engine/sdl.c) # which the outside logger cannot watch
add_executable(mock_game_patched game.c)
target_compile_definitions(mock_game_patched PRIVATE PATCHED)
foreach(target mock_game_director mock_game_stock mock_game_static mock_game_patched)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/LIB386 ${PROJECT_SOURCE_DIR}/SOURCES)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
    target_link_options(${target} PRIVATE -fno-sanitize=all)
endforeach()
target_link_libraries(mock_game_stock PRIVATE mock_sdl)
target_link_libraries(mock_game_patched PRIVATE mock_game_director mock_sdl)

target_compile_definitions(cli.verify PRIVATE MOCK_STOCK="$<TARGET_FILE:mock_game_stock>"
                           MOCK_STATIC="$<TARGET_FILE:mock_game_static>"
                           MOCK_PATCHED="$<TARGET_FILE:mock_game_patched>")
add_dependencies(cli.verify mock_game_stock mock_game_static mock_game_patched)
