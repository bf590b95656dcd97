foreach(name IN ITEMS dialect inputs faults)
  wick_add_test(glsl_${name} SOURCES test_${name}.c support.c ../player/support.c
                LIBRARIES wick-test-support wick-io)
endforeach()
