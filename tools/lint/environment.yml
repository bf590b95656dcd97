# What `make lint` and `make format` run. They install it when first used.
name: wick-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1.0
  - clang=22.1.0
  - shellcheck=0.11.0
  - ruff=0.16.9
  - mypy=2.3.0
  - nodejs=26.10.0
