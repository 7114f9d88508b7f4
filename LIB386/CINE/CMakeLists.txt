# The library, which knows nothing of the game.

# Sets `result` to the C files in and below the calling folder.
function(cine_find_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
    # not in blend {
    # The engine allows no platform conditional in our sources, so what differs by system stands in a pair of
    # files, NAME_posix.c and NAME_windows.c.
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
    endif()
    # } not in blend
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

cine_find_sources(cine_sources)
add_library(cine STATIC ${cine_sources})
set_target_properties(cine PROPERTIES C_STANDARD 99 POSITION_INDEPENDENT_CODE ON)
target_include_directories(cine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>)

# not in blend {
option(CINE_TIMELINES "Timelines and rules, which need inih and libpng. OFF leaves blends and split screen" ON)
include(packages.cmake)
if(CINE_TIMELINES)
    include(libraries.cmake)
    target_link_libraries(cine PRIVATE inih::inih PNG::PNG)
    target_compile_definitions(cine PUBLIC $<BUILD_INTERFACE:CINE_TIMELINES>)
endif()
# } not in blend
