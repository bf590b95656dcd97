find_package(draco CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)

add_library(gltf_builder STATIC builder.c encode.cpp glb.c sample.c sound.c ../io/support.c)
target_include_directories(gltf_builder PUBLIC "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(gltf_builder PUBLIC _XOPEN_SOURCE=700)
target_compile_features(gltf_builder PRIVATE cxx_std_17)
target_link_libraries(gltf_builder PUBLIC wick-io PkgConfig::WICK_IO cmocka::cmocka draco::draco
                                          meshoptimizer::meshoptimizer)

# The files that these build are the fuzzer's seeds.
set(seeders files meshes compression materials scenes motion mutation)
foreach(name IN LISTS seeders ITEMS conformance)
  wick_add_test(gltf_${name} SOURCES test_${name}.c LIBRARIES gltf_builder)
endforeach()
wick_add_test(gltf_drawing SOURCES test_drawing.c LIBRARIES gltf_builder wick-test-support)
set_tests_properties(gltf_conformance PROPERTIES LABELS conformance)
list(TRANSFORM seeders PREPEND gltf_)
set_tests_properties(${seeders} PROPERTIES LABELS seeds)

# Every build compiles the fuzzer, but only Clang can link it.
add_library(gltf_fuzzer OBJECT fuzz.c)
target_link_libraries(gltf_fuzzer PUBLIC gltf_builder)
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz_gltf)
  target_link_libraries(fuzz_gltf PRIVATE gltf_fuzzer -fsanitize=fuzzer)
  list(TRANSFORM seeders PREPEND test_)
  add_dependencies(fuzz_gltf ${seeders})
endif()

add_executable(measure_gltf measure.c)
target_link_libraries(measure_gltf PRIVATE gltf_builder)
