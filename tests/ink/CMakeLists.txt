foreach(name IN ITEMS coverage changes lit)
  wick_add_test(ink_${name} SOURCES test_${name}.c support.c LIBRARIES wick-test-support)
endforeach()
