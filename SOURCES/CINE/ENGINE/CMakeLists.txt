# The way in from the engine's build. The bridge has no target: a hook includes it into an engine file.
add_subdirectory(.. director)
target_link_libraries(${LBA2_EXECUTABLE_NAME} PRIVATE cine_director)
include(platforms.cmake)
