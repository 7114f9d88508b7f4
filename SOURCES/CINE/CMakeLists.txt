# The director, and the library under it. A patched engine enters here too.
add_subdirectory(../../LIB386/CINE cine)

file(GLOB director_sources CONFIGURE_DEPENDS *.c)
add_library(cine_director STATIC ${director_sources})
set_target_properties(cine_director PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON)
target_include_directories(cine_director PUBLIC ..)
target_link_libraries(cine_director PUBLIC cine)
