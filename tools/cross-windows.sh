#!/bin/sh
# Cross-compiles libwick for Windows with MinGW, as strict C11, and links a game to all of it.
set -eu
cd "$(dirname "$0")/.."
target=x86_64-w64-mingw32
folder=build-windows
strict="-pedantic-errors -Wall -Wextra -Werror"

tools/setup.sh environment.yml .deps
mkdir -p $folder/webgpu
cp -p .deps/include/webgpu.h .deps/include/wgpu.h $folder/webgpu

# Linking needs only the names in wgpu-native's DLL, which are those of its Linux build.
{
    echo EXPORTS
    nm --dynamic --defined-only --format=just-symbols .deps/lib/libwgpu_native.so | grep ^wgpu
} >$folder/wgpu_native.def
$target-dlltool --input-def $folder/wgpu_native.def --dllname wgpu_native.dll --output-lib $folder/wgpu_native.dll.a

.deps/bin/cmake -S . -B $folder --log-level=WARNING -G Ninja -DCMAKE_MAKE_PROGRAM="$PWD/.deps/bin/ninja" \
    -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$target-gcc -DCMAKE_C_FLAGS="$strict" -DWICK_IO=OFF \
    -DWEBGPU_INCLUDE_DIR="$PWD/$folder/webgpu" -DWEBGPU_LIBRARY="$PWD/$folder/wgpu_native.dll.a"
.deps/bin/cmake --build $folder

# A game often includes windows.h first, whose macros take names such as near and far.
# shellcheck disable=SC2086 # One argument for each flag.
$target-gcc -std=c11 $strict -include windows.h -Iinclude -I$folder/webgpu tests/install/game/game.c \
    -Wl,--whole-archive $folder/libwick.a -Wl,--no-whole-archive $folder/wgpu_native.dll.a -o $folder/game.exe
echo "windows: built $folder/libwick.a and $folder/game.exe"
