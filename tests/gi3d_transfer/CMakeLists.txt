wick_add_test(gi3d_transfer SOURCES test_transfer.c ../sky/skies.c LIBRARIES wick-test-3d)
