wick_add_test(gi3d_field SOURCES test_field.c LIBRARIES wick-test-room)
