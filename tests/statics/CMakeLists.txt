foreach(name IN ITEMS tilemaps groups misuse)
  wick_add_test(statics_${name} SOURCES test_${name}.c support.c LIBRARIES wick-test-support)
endforeach()
