wick_add_test(orbit SOURCES test_orbit.c)
