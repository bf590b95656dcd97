wick_add_test(gi3d_transfer SOURCES test_transfer.c ../sky/skies.c LIBRARIES wick-test-3d)

# The probe takes the library's shaders' place, with copies of those that it needs.
set(shaders "${CMAKE_CURRENT_BINARY_DIR}/shaders")
foreach(module IN ITEMS gi3d/transfer/lattice gi3d/transfer/layout shaders/color shaders/direction
                        shaders/hash shaders/numbers)
  configure_file("${PROJECT_SOURCE_DIR}/src/${module}.wgsl" "${shaders}/${module}.wgsl" COPYONLY)
endforeach()
configure_file(../sky/probes/layout.wgsl "${shaders}/probes/layout.wgsl" COPYONLY)
configure_file(probes/keys.wgsl "${shaders}/probes/keys.wgsl" COPYONLY)
wick_add_test(gi3d_lattice SOURCES test_lattice.c ../sky/probe.c LIBRARIES wick-test-support)
wick_add_shaders(test_gi3d_lattice "${shaders}" "${CMAKE_CURRENT_BINARY_DIR}/generated")
