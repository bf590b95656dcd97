#!/bin/sh
# Builds the npm package's files into web/dist, and beside the command: build-web.sh [CMAKE_OPTION...]
set -eu
cd "$(dirname "$0")/.."

tools/setup.sh environment.yml .deps
tools/setup.sh web/environment.yml .deps/envs/web
tools/setup.sh web/binaryen.yml .deps/envs/binaryen
deps=$PWD/.deps
export PATH="$deps/envs/web/bin:$PATH" EM_BINARYEN_ROOT="$deps/envs/binaryen"
tools/npm-install.sh web

if [ ! -f build-web/build.ninja ] || [ $# -gt 0 ]; then
    emcmake .deps/bin/cmake -S . -B build-web --log-level=WARNING -G Ninja -DCMAKE_MAKE_PROGRAM="$deps/bin/ninja" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_C_FLAGS_MINSIZEREL="-Oz -flto -msimd128 -DNDEBUG" \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
fi
.deps/bin/cmake --build build-web
node web/order.mjs build-web/wasm.wasm build-web/ranked.wasm
"$EM_BINARYEN_ROOT/bin/wasm-opt" --reorder-functions-by-name --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-simd build-web/ranked.wasm -o build-web/ordered.wasm
node web/bundle.mjs build-web web/dist
node web/size.mjs web/dist

rm -rf build/web
mkdir -p build/web
cp -R web/dist build/web/dist
