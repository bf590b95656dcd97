#!/bin/sh
# Brings the environment in .deps up to date with environment.yml.
set -eu
cd "$(dirname "$0")/.."
cmp -s environment.yml .deps/environment.yml && exit
if [ -d .deps/conda-meta ]; then verb=install; else verb=create; fi
micromamba "$verb" --yes --prefix "$PWD/.deps" --file environment.yml
cp environment.yml .deps/environment.yml
