add_library(wick-test-support STATIC rig.c)
target_link_libraries(wick-test-support PUBLIC wick cmocka::cmocka)
