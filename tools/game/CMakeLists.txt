file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tool_game STATIC ${sources})
target_link_libraries(tool_game PUBLIC tool_common)
