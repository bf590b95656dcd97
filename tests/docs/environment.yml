# What `make test-docs` runs. It installs this when first used.
name: wick-docs
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - jsonschema=4.26.0
  - markdown-it-py=4.2.0
  - parallel=20260922
