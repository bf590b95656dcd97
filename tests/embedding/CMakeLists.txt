find_package(SDL3 CONFIG REQUIRED)

foreach(name IN ITEMS encoder textures)
  wick_add_test(embedding_${name} SOURCES test_${name}.c ../core/host.c LIBRARIES wick-test-support)
endforeach()
wick_add_test(embedding_bake SOURCES test_bake.c LIBRARIES wick-test-support)
wick_add_test(embedding_light_map SOURCES test_light_map.c LIBRARIES wick-test-support SDL3::SDL3)
wick_add_python_test(embedding_examples "WICK=$<TARGET_FILE:wick-app>" "PYTHONPATH=${PROJECT_SOURCE_DIR}"
                     "EXAMPLES=$<TARGET_FILE_DIR:stealth>")
