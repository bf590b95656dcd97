add_library(wick-test-light STATIC scenes.c)
target_include_directories(wick-test-light PRIVATE ..)
target_link_libraries(wick-test-light PUBLIC wick-test-support)

foreach(name physics motion camera lamps)
  wick_add_test(light_${name} SOURCES test_${name}.c LIBRARIES wick-test-light)
endforeach()
