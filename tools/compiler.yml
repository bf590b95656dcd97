# Installed only where the system has no C compiler.
name: wick-compiler
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gcc=16.2.0
