#!/bin/sh
# Sets up the environment, then configures and builds with it: build.sh FOLDER [CMAKE_OPTION...]
# WICK_TARGET names one target to build.
set -eu
cd "$(dirname "$0")/.."
folder=$1
shift

tools/setup.sh environment.yml .deps
deps=$PWD/.deps

# Some systems have a cc but not the C library's headers. One file of wick-io is C++.
has_compiler() {
    echo '#include <stdio.h>' | cc -std=c11 -E -x c - >/dev/null 2>&1 &&
        echo '#include <cstdio>' | "${CXX:-c++}" -E -x c++ - >/dev/null 2>&1
}

if [ -z "${CC:-}" ] && ! has_compiler; then
    tools/setup.sh tools/compiler.yml .deps/envs/compiler
    export CC="$deps/envs/compiler/bin/clang" CXX="$deps/envs/compiler/bin/clang++"
    export PATH="$deps/envs/compiler/bin:$PATH"
fi

# --define-prefix makes pkg-config escape any spaces in the environment's path.
set -- -G Ninja -DCMAKE_MAKE_PROGRAM="$deps/bin/ninja" -DCMAKE_PREFIX_PATH="$deps" \
    -DPKG_CONFIG_EXECUTABLE="$deps/bin/pkg-config.bin" -DPKG_CONFIG_ARGN=--define-prefix \
    -DWICK_BUNDLE="$deps" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
if [ "$*" != "$(cat "$folder/options.txt" 2>/dev/null)" ]; then
    .deps/bin/cmake -S . -B "$folder" --log-level=WARNING "$@"
    printf '%s\n' "$*" >"$folder/options.txt"
fi
exec .deps/bin/cmake --build "$folder" --target "${WICK_TARGET:-all}"
