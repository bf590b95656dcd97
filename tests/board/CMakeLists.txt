foreach(name IN ITEMS calls eraser allocation property format files sync unnamed kills)
  wick_add_test(board_${name} SOURCES test_${name}.c boards.c ../io/support.c
                LIBRARIES wick-io wick-test-support PkgConfig::WICK_IO)
  target_compile_definitions(test_board_${name} PRIVATE _XOPEN_SOURCE=700
                             "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
endforeach()
target_sources(test_board_property PRIVATE plain.c)
