# The stage: the director's second host. It needs no SDL and no floating point; `play` and `capture` drive it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tool_stage STATIC ${sources})
target_link_libraries(tool_stage PUBLIC tool_world cine_director)
