# Installed only where the system has no C and C++ compilers. Unlike conda's GCC, it allows spaces in its path.
name: wick-compiler
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22.1.0
  - clangxx=22.1.0
