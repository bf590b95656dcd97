# What `make bench-three` runs on. It installs this when first used.
name: wick-bench-three
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=26.10.0
