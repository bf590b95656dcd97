#!/bin/sh
# Fuzzes a reader under ASan and UBSan: fuzz.sh SECONDS [gltf|pack]
set -eu
cd "$(dirname "$0")/.."
reader=${2:-gltf}

tools/setup.sh environment.yml .deps
tools/setup.sh tools/compiler.yml .deps/envs/compiler
compiler=$PWD/.deps/envs/compiler/bin
flags="-O1 -fsanitize=fuzzer-no-link"
PATH=$compiler:$PATH CC=$compiler/clang CXX=$compiler/clang++ WICK_TARGET=fuzz_$reader \
    tools/build.sh build-fuzz -DCMAKE_BUILD_TYPE=Debug -DWICK_SANITIZE=ON \
    -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags"

rm -rf build-fuzz/seeds
mkdir -p build-fuzz/seeds "build-fuzz/corpus-$reader"
if [ "$reader" = pack ]; then
    for file in tests/pack/*.wickpack; do
        gzip -dc <"$file" >"build-fuzz/seeds/${file##*/}"
    done
else
    WICK_SEEDS=$PWD/build-fuzz/seeds .deps/bin/ctest --test-dir build-fuzz --label-regex seeds --output-on-failure
fi

# What it finds is written to build-fuzz/, and the corpus there is kept for the next run.
cd build-fuzz
exec nice "./fuzz_$reader" -max_total_time="$1" -max_len=8192 -timeout=60 -rss_limit_mb=3072 \
    -print_final_stats=1 "corpus-$reader" seeds
