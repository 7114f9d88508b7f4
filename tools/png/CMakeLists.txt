# The one PNG writer, for `capture`, `compare` and `play`.
add_library(tool_png STATIC png_writer.c)
target_link_libraries(tool_png PUBLIC tool_common PRIVATE PNG::PNG)
