# Installed for `make fuzz`, and where the system lacks a C or C++ compiler.
# Unlike conda's GCC, it allows spaces in its path.
name: wick-compiler
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22.1.0
  - clangxx=22.1.0
