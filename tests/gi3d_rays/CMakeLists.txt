foreach(name IN ITEMS paths trees)
  wick_add_test(gi3d_${name} SOURCES test_${name}.c ../core/host.c LIBRARIES wick-test-3d)
endforeach()
