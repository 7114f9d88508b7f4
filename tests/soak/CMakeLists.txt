add_executable(soak soak.c)
target_link_libraries(soak PRIVATE test_support)
