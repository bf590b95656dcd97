add_library(wick-test-room STATIC room.c)
target_include_directories(wick-test-room PRIVATE .. "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(wick-test-room PUBLIC wick-test-3d)

foreach(name IN ITEMS physics change gloss screen extremes)
  wick_add_test(gi3d_${name} SOURCES test_${name}.c LIBRARIES wick-test-room)
endforeach()
