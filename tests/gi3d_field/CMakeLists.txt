wick_add_test(gi3d_field SOURCES test_field.c ../gi3d/room.c LIBRARIES wick-test-3d)
