add_executable(shader_variants shader_variants.c)
target_include_directories(shader_variants PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(shader_variants PRIVATE wick)
