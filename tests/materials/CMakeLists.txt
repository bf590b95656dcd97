foreach(name IN ITEMS shapes surfaces calls)
  wick_add_test(materials_${name} SOURCES test_${name}.c LIBRARIES wick-test-3d)
endforeach()
wick_add_python_test(material_files "WICK=$<TARGET_FILE:wick-app>" "PYTHONPATH=${PROJECT_SOURCE_DIR}")
