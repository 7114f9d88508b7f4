# What the bridge needs on one system and not on another. Include it once cine_director exists.
if(WIN32)
    # MinGW hides INT32_MIN and its like from C++98 without these.
    target_compile_definitions(cine_director INTERFACE __STDC_LIMIT_MACROS __STDC_CONSTANT_MACROS)
    target_sources(${LBA2_EXECUTABLE_NAME} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/../manifest.rc) # not in blend
elseif(LBA2_LINK_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The stock engine uses nothing of the C++ runtime, but the bridge's destructors do. On Windows the engine
    # links it statically by itself.
    target_link_options(${LBA2_EXECUTABLE_NAME} PRIVATE -static-libstdc++ -static-libgcc)
endif()
