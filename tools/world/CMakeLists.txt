# The test island as data. `island` writes it in the engine's formats and `play` draws it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tool_world STATIC ${sources})
target_link_libraries(tool_world PUBLIC tool_common)
