wick_add_python_test(api_page)

# For `make test-docs`, which runs the other tests here.
add_executable(load_scenes load_scenes.c)
target_link_libraries(load_scenes PRIVATE wick-io)
