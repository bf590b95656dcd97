find_package(draco CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)

add_library(gltf_builder STATIC builder.c encode.cpp glb.c sample.c sound.c ../io/support.c)
target_include_directories(gltf_builder PUBLIC "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(gltf_builder PUBLIC _XOPEN_SOURCE=700)
target_compile_features(gltf_builder PRIVATE cxx_std_17)
target_link_libraries(gltf_builder PUBLIC wick-io PkgConfig::WICK_IO cmocka::cmocka draco::draco
                                          meshoptimizer::meshoptimizer)

foreach(name IN ITEMS files meshes compression materials scenes motion mutation conformance)
  wick_add_test(gltf_${name} SOURCES test_${name}.c LIBRARIES gltf_builder)
endforeach()
wick_add_test(gltf_drawing SOURCES test_drawing.c LIBRARIES gltf_builder wick-test-support)
set_tests_properties(gltf_conformance PROPERTIES LABELS conformance)

add_executable(measure_gltf measure.c)
target_link_libraries(measure_gltf PRIVATE gltf_builder)
