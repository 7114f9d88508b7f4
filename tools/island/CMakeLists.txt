cine_subcommand(island)
target_link_libraries(tool_island PUBLIC tool_world)
