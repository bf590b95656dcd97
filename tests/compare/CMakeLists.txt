# These judge the shaders, which the sanitizers cannot see into and make three times as slow to compile.
if(NOT WICK_SANITIZE)
  wick_add_python_test(compare "WICK=$<TARGET_FILE:wick-app>" "PYTHONPATH=${PROJECT_SOURCE_DIR}")
endif()
