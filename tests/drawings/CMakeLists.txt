foreach(name IN ITEMS elements files export levels mutation)
  wick_add_test(drawings_${name} SOURCES test_${name}.c drawings.c ../io/support.c ../io/damage.c
                LIBRARIES wick-io wick-test-support PkgConfig::WICK_IO)
  target_compile_definitions(test_drawings_${name} PRIVATE _XOPEN_SOURCE=700)
endforeach()
