# shader_variants with the web build's minified shaders, for check_shaders.mjs. Building it needs Node.js.
add_executable(minified_variants EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tools/lint/shader_variants.c")
target_include_directories(minified_variants PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(minified_variants PRIVATE wick)
wick_add_minified_shaders(minified_variants "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_BINARY_DIR}"
                          "${PROJECT_BINARY_DIR}/generated/builtin_modules.c")
add_dependencies(minified_variants-shader-tokens wick)
