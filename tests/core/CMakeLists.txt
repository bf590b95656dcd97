foreach(name IN ITEMS ids misuse reads shapes sprites display look parallel compile)
  wick_add_test(core_${name} SOURCES test_${name}.c LIBRARIES wick-test-support)
endforeach()
foreach(name IN ITEMS device blit)
  wick_add_test(core_${name} SOURCES test_${name}.c host.c LIBRARIES wick-test-support)
endforeach()

# The graph runs small kernels of the test's own, in place of the library's.
wick_add_test(core_graph SOURCES test_graph.c LIBRARIES wick-test-support)
wick_add_shaders(test_core_graph "${CMAKE_CURRENT_SOURCE_DIR}/shaders"
                 "${CMAKE_CURRENT_BINARY_DIR}/generated")
