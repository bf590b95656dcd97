file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/wick/*.h")
set(calls "${CMAKE_CURRENT_BINARY_DIR}/calls.c")
add_custom_command(
  OUTPUT "${calls}"
  COMMAND "${WICK_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/list_calls.py" "${calls}" ${headers}
  DEPENDS list_calls.py ${headers}
  VERBATIM)
wick_add_test(conventions SOURCES test_conventions.c "${calls}" LIBRARIES wick-io wick-test-support)
