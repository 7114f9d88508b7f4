# The director, and the library under it.
add_subdirectory(../../LIB386/CINE cine)

cine_find_sources(director_sources)
list(FILTER director_sources EXCLUDE REGEX "^ENGINE/")
add_library(cine_director STATIC ${director_sources})
set_target_properties(cine_director PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON)
target_include_directories(cine_director PUBLIC ..)
target_link_libraries(cine_director PUBLIC cine)

# not in blend {
# version.c hashes our sources and the hooks: hooks.ini here in a patched engine, cfg/hooks.ini in our own tree.
# Their names travel in a file, since together they are longer than a command line may be on Windows.
file(GLOB_RECURSE hashed CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} * ../../LIB386/CINE/*)
file(GLOB hooks RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ../../cfg/hooks.ini)
list(APPEND hashed ${hooks})
list(FILTER hashed EXCLUDE REGEX "(^|/)\\.[^/]*$")
file(GENERATE OUTPUT hashed.txt CONTENT "${hashed}")
add_custom_command(OUTPUT version.c DEPENDS ${hashed} ${CMAKE_CURRENT_BINARY_DIR}/hashed.txt VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLIST=hashed.txt -DOUTPUT=version.c -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake)
target_sources(cine_director PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/version.c)
# } not in blend
