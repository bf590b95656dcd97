wick_add_python_test(setup)
wick_add_python_test(layers)

# A sanitized library cannot be linked into an ordinary program.
if(WICK_INSTALL AND NOT WICK_SANITIZE)
  find_package(PkgConfig REQUIRED)
  wick_add_python_test(install "BUILD=${PROJECT_BINARY_DIR}" "VERSION=${PROJECT_VERSION}"
    "CC=${CMAKE_C_COMPILER}" "PKG_CONFIG=${PKG_CONFIG_EXECUTABLE}"
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}" "MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
    "WEBGPU_LIBRARY=${WEBGPU_LIBRARY}" "WEBGPU_INCLUDE_DIR=${WEBGPU_INCLUDE_DIR}")
endif()
