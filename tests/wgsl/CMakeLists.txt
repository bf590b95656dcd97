# The shaders here stand in for the library's own, and go through the same generators.
add_library(sample_shaders OBJECT)
wick_add_shaders(sample_shaders "${CMAKE_CURRENT_SOURCE_DIR}/shaders"
                 "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_include_directories(sample_shaders PUBLIC "${PROJECT_SOURCE_DIR}/src"
                                                 "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_link_libraries(sample_shaders PUBLIC wick)

wick_add_test(wgsl_link SOURCES test_link.c)
wick_add_test(wgsl_errors SOURCES test_errors.c)
wick_add_test(wgsl_robustness SOURCES test_robustness.c LIBRARIES sample_shaders)
wick_add_test(wgsl_generated SOURCES test_generated.c LIBRARIES sample_shaders)
wick_add_test(wgsl_naga SOURCES test_naga.c LIBRARIES sample_shaders)
wick_add_python_test(layout_errors)
