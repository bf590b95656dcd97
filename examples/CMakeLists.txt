add_executable(first_light first_light.c)
target_link_libraries(first_light PRIVATE wick-io)
