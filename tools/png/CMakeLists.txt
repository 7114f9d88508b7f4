# The one PNG writer, for `capture`, `compare` and `play`.
find_package(PNG QUIET)
if(PNG_FOUND)
    add_library(tool_png STATIC png_writer.c)
    target_link_libraries(tool_png PUBLIC tool_common PRIVATE PNG::PNG)
endif()
