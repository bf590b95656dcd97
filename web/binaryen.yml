# Emscripten's package pins a Binaryen that is too old for its own optimiser.
name: wick-binaryen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
