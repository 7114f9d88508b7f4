# Preloaded into an engine, which has no sanitiser.
add_library(virtual_pads MODULE virtual_pads.c)
target_include_directories(virtual_pads PRIVATE ${PROJECT_SOURCE_DIR}/LIB386 ${PROJECT_SOURCE_DIR}/SOURCES)
target_compile_options(virtual_pads PRIVATE -fno-sanitize=all)
target_link_options(virtual_pads PRIVATE -fno-sanitize=all)
target_link_libraries(virtual_pads PRIVATE ${CMAKE_DL_LIBS})

foreach(test engine.authoring engine.gamepads engine.prompts)
    if(TARGET ${test})
        add_dependencies(${test} virtual_pads)
        target_compile_definitions(${test} PRIVATE VIRTUAL_PADS_FILE="$<TARGET_FILE:virtual_pads>")
    endif()
endforeach()
