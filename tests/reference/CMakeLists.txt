foreach(name IN ITEMS physics lights heights glass actors normals sprites history distance truth)
  wick_add_test(reference_${name} SOURCES test_${name}.c support.c
                LIBRARIES wick-io wick-test-support)
endforeach()
set_tests_properties(reference_truth PROPERTIES LABELS conformance)

wick_add_python_test(reference_command "WICK=$<TARGET_FILE:wick-app>"
                     "PYTHONPATH=${PROJECT_SOURCE_DIR}")
