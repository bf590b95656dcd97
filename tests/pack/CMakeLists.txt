add_library(pack_support STATIC bytes.c)
target_link_libraries(pack_support PUBLIC gltf_builder)

wick_add_test(pack_format SOURCES test_format.c samples.c LIBRARIES pack_support)
wick_add_test(pack_mutation SOURCES test_mutation.c samples.c LIBRARIES pack_support wick-test-support)
target_compile_definitions(test_pack_format PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")

set(environment "WICK=$<TARGET_FILE:wick-app>" "PYTHONPATH=${PROJECT_SOURCE_DIR}")
foreach(name IN ITEMS export pack_pictures real_packs)
  wick_add_python_test(${name} ${environment})
endforeach()
set_tests_properties(real_packs PROPERTIES LABELS conformance)
