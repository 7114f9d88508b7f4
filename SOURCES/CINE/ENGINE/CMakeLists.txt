# The way in from the engine's build.
add_subdirectory(.. director)

# The bridge is compiled as the game's own files are. Its files make one translation unit, since the engine counts
# those that see the game's globals.
file(GLOB_RECURSE bridge_sources CONFIGURE_DEPENDS *.cpp)
add_library(cine_bridge OBJECT ${bridge_sources})
set_target_properties(cine_bridge PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
    set_property(TARGET cine_bridge PROPERTY ${property} $<TARGET_PROPERTY:${LBA2_EXECUTABLE_NAME},${property}>)
endforeach()
get_target_property(game_type ${LBA2_EXECUTABLE_NAME} TYPE)
if(game_type STREQUAL "SHARED_LIBRARY")
    set_target_properties(cine_bridge PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

target_link_libraries(${LBA2_EXECUTABLE_NAME} PRIVATE cine_bridge cine_director)
include(platforms.cmake)
include(sound_streams.cmake) # not in blend
