foreach(name IN ITEMS physics change gloss screen extremes)
  wick_add_test(gi3d_${name} SOURCES test_${name}.c room.c LIBRARIES wick-test-3d)
endforeach()
