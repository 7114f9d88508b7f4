if(TARGET tool_capture)
    cine_subcommand(compare)
    target_link_libraries(tool_compare PUBLIC tool_capture PRIVATE tool_png)
endif()
