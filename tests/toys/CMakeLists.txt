foreach(name IN ITEMS site files passes pixels mutation)
  wick_add_test(toys_${name} SOURCES test_${name}.c toys.c ../io/support.c ../io/damage.c
                LIBRARIES wick-io wick-test-support PkgConfig::WICK_IO)
  target_compile_definitions(test_toys_${name} PRIVATE _XOPEN_SOURCE=700)
endforeach()
