# What `make web` compiles with. It installs this when first used.
name: wick-web
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs=26.10.0
