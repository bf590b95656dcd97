#!/bin/sh
# Installs Node and three.js, and runs the benchmark with the given options.
set -eu
cd "$(dirname "$0")/../.."
here=bench/three

tools/setup.sh $here/environment.yml .deps/envs/node >&2
PATH=$PWD/.deps/envs/node/bin:$PATH
tools/npm-install.sh $here >&2

# Dawn must find the Vulkan loader that Wick uses, and through it the same drivers.
LD_LIBRARY_PATH=$PWD/.deps/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} exec node $here/run.mjs "$@"
