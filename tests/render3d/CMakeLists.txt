add_library(wick-test-3d STATIC support.c)
target_include_directories(wick-test-3d PRIVATE .. "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(wick-test-3d PUBLIC wick-test-support)

foreach(name IN ITEMS lights shadows geometry surfaces frames)
  wick_add_test(render3d_${name} SOURCES test_${name}.c LIBRARIES wick-test-3d)
endforeach()
wick_add_test(render3d_calls SOURCES test_calls.c ../core/host.c LIBRARIES wick-test-3d)
wick_add_test(render3d_allotment SOURCES test_allotment.c LIBRARIES wick-test-support)

# The probe takes the library's shaders' place, with copies of them.
set(shaders "${CMAKE_CURRENT_BINARY_DIR}/shaders")
file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src"
     "${PROJECT_SOURCE_DIR}/src/render3d/*.wgsl" "${PROJECT_SOURCE_DIR}/src/shaders/*.wgsl"
     "${PROJECT_SOURCE_DIR}/src/post/*.wgsl" "${PROJECT_SOURCE_DIR}/src/gpu/*.wgsl")
foreach(module IN LISTS modules)
  configure_file("${PROJECT_SOURCE_DIR}/src/${module}" "${shaders}/${module}" COPYONLY)
endforeach()
configure_file(../sky/probes/layout.wgsl "${shaders}/probes/layout.wgsl" COPYONLY)
configure_file(probes/color.wgsl "${shaders}/probes/color.wgsl" COPYONLY)
wick_add_test(render3d_packing SOURCES test_packing.c ../sky/probe.c LIBRARIES wick-test-support)
wick_add_shaders(test_render3d_packing "${shaders}" "${CMAKE_CURRENT_BINARY_DIR}/generated")
