wick_add_test(smoothing SOURCES test_smoothing.c)
wick_add_test(editor_tools SOURCES test_tools.c desk.c)
wick_add_test(editor_pointers SOURCES test_pointers.c desk.c)
wick_add_test(editor_frames SOURCES test_frames.c desk.c LIBRARIES wick-test-support)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(full_disk MODULE full_disk.c)
  target_compile_definitions(full_disk PRIVATE _DEFAULT_SOURCE)
  wick_add_python_test(paint "WICK=$<TARGET_FILE:wick-app>" "PYTHONPATH=${PROJECT_SOURCE_DIR}"
                       "FULL_DISK=$<TARGET_FILE:full_disk>")
  set_tests_properties(paint PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endif()
