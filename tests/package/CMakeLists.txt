# Built here too, so that it has the same warnings and lint as the rest.
add_executable(outside_program outside/outside.c)
target_link_libraries(outside_program PRIVATE cine)
