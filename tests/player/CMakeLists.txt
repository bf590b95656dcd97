foreach(name IN ITEMS passes uniforms stages faults)
  wick_add_test(player_${name} SOURCES test_${name}.c support.c LIBRARIES wick-test-support)
endforeach()
