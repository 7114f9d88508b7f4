# The director, and the library under it. A patched engine enters here too.
add_subdirectory(../../LIB386/CINE cine)

# The hooks are hooks.ini here in a patched engine, and cfg/hooks.ini in our own tree.
file(GLOB_RECURSE hashed CONFIGURE_DEPENDS * ../../LIB386/CINE/*)
file(GLOB hooks ../../cfg/hooks.ini)
list(APPEND hashed ${hooks})
list(FILTER hashed EXCLUDE REGEX "/\\.[^/]*$")
add_custom_command(OUTPUT version.c DEPENDS ${hashed} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${hashed}" -DOUTPUT=version.c -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake)

cine_find_sources(director_sources)
list(FILTER director_sources EXCLUDE REGEX "^ENGINE/")
add_library(cine_director STATIC ${director_sources} ${CMAKE_CURRENT_BINARY_DIR}/version.c)
set_target_properties(cine_director PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON)
target_include_directories(cine_director PUBLIC ..)
target_link_libraries(cine_director PUBLIC cine)

find_package(PNG QUIET)
if(PNG_FOUND)
    target_link_libraries(cine_director PRIVATE PNG::PNG)
    target_compile_definitions(cine_director PRIVATE CINE_HAVE_PNG)
else()
    message(STATUS "lba2cine: no images in timelines, since libpng is missing (Debian: libpng-dev)")
endif()
