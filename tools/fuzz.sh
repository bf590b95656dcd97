#!/bin/sh
# Fuzzes readers under ASan and UBSan, one after another: fuzz.sh SECONDS [READER...]
# CC and CXX may name a Clang to use. Corpora, logs and findings stay in build-fuzz/runs/READER/.
set -eu
cd "$(dirname "$0")/.."

# A reader, the extension of its seeds, a pattern that they hold, and the code whose strings make
# its dictionary.
readers='
scene2d      json       "wick"           src/io/scene_file.c src/io/art.c src/io/values.c src/io/shader src/io/drawing/load.c
scene3d      json       "model"          src/io/scene3d src/io/choice.c
svg          svg        .                src/io/svg
aseprite     ase*       .
hdr          hdr        .
exr          exr        .                src/io/sky/exr.c
wickboard    wickboard  .
pack         pack       .
wgsl         wgsl       .                src/wgsl
preprocessor glsl       .                src/io/glsl src/io/shader
glsl         glsl       mainImage        src/io/glsl
shadertoy    json       renderpass       src/io/shader
recording    json       wick_recording   app/view/recording.c app/view/recording_load.c
tmx          tmx        .                src/io/tiled src/io/level
tmj          tmj        .                src/io/tiled src/io/level
ldtk         ldtk       .                src/io/ldtk src/io/level
excalidraw   excalidraw* .               src/io/excalidraw
gltf         gl[bt]*    .                src/io/gltf
'
most_findings=3 # In one run of a reader.
out=$PWD/build-fuzz

row_of() {
    echo "$readers" | awk -v name="$1" '$1 == name'
}

build() {
    tools/setup.sh environment.yml .deps
    if [ -z "${CC:-}" ]; then
        tools/setup.sh tools/compiler.yml .deps/envs/compiler
        compiler=$PWD/.deps/envs/compiler/bin
        export PATH="$compiler:$PATH" CC="$compiler/clang" CXX="$compiler/clang++"
    fi
    flags="-O1 -fsanitize=fuzzer-no-link"
    WICK_TARGET=fuzz tools/build.sh build-fuzz -DCMAKE_BUILD_TYPE=Debug \
        -DWICK_SANITIZE=ON -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags"
}

# From the tests, the examples and the docs. Remove the folder to have them made again.
make_seeds() {
    seeds=$out/seeds.partial
    rm -rf "$seeds"
    mkdir "$seeds"
    .deps/bin/cmake --build build-fuzz --target seed_tests
    WICK_SEEDS=$seeds ASAN_OPTIONS=detect_leaks=0 .deps/bin/ctest --test-dir build-fuzz \
        --tests-regex "^($(paste -sd '|' "$out/seed-tests.txt"))\$" ||
        echo "fuzz: a test that failed may have given fewer seeds" >&2
    cp examples/shaders/* examples/levels/*.tmx tests/board/*.wickboard "$seeds"
    for file in tests/pack/*.wickpack; do
        gzip -dc <"$file" >"$seeds/${file##*/}.pack"
    done
    awk -v folder="$seeds" '/^```/ { close(file); file = "" }
        file { print >file }
        /^```(json|wgsl|glsl)$/ { file = folder "/docs-" NR "." substr($0, 4) }' docs/*.md
    mv "$seeds" "$out/seeds"
}

prepare() {
    row_of "$1" | {
        read -r _ extension pattern sources
        rm -rf "$run/seeds"
        mkdir -p "$run/seeds" "$run/corpus" "$run/findings"
        find "$out/seeds" -name "*.$extension" -exec grep -aq "$pattern" {} \; -exec cp {} "$run/seeds" \;
        # shellcheck disable=SC2086 # One argument for each source.
        { echo '"wick"' && grep -rohE '"[#@A-Za-z_][-#.:@A-Za-z0-9_]{0,40}"' /dev/null $sources; } |
            sort -u >"$run/words"
    }
}

# libFuzzer stops at a finding, so it is started again while there is time.
fuzz() {
    end=$(($(date +%s) + seconds))
    tries=0
    while left=$((end - $(date +%s))) && [ "$left" -gt 0 ] && [ "$tries" -lt "$most_findings" ]; do
        "$out/fuzz" --reader="$1" -dict="$run/words" -max_total_time="$left" -max_len=12000 \
            -timeout=60 -rss_limit_mb=4096 -print_final_stats=1 -artifact_prefix="$run/findings/" \
            -entropic_scale_per_exec_time=1 "$run/corpus" "$run/seeds" && break
        tries=$((tries + 1))
    done
    times >>"$run/times"
}

# Processor time is summed over every run on this corpus; the rest is of the last run.
print_row() {
    run=$out/runs/$1
    cpu=$(awk -F '[ms ]+' 'NR % 2 == 0 { sum += 60 * ($1 + $3) + $2 + $4 } END { print int(sum) }' "$run/times")
    findings=$(find "$run/findings" -type f ! -name 'slow-unit-*' | wc -l)
    [ "$findings" -eq 0 ] || status=1
    awk -v name="$1" -v cpu="$cpu" -v findings="$findings" '
        /^stat::number_of_executed_units/ { executions += $2 }
        /^#[0-9]+.* cov: / { for (i = 1; i < NF; i++) if ($i == "cov:") edges = $(i + 1) }
        END { printf "%-13s %11d %7d %9d %17d\n", name, executions, edges, findings, cpu }' "$run/log"
}

seconds=${1:-}
case $seconds in
'' | 0* | *[!0-9]*)
    echo "usage: fuzz.sh SECONDS [READER...]" >&2
    exit 2
    ;;
esac
shift
all=$(echo "$readers" | awk 'NF { printf " %s", $1 }')
# shellcheck disable=SC2086 # One argument for each reader.
[ $# -gt 0 ] || set -- $all
for reader; do
    if [ -z "$(row_of "$reader")" ]; then
        echo "fuzz: '$reader' is not one of:$all" >&2
        exit 2
    fi
done

build
[ -d "$out/seeds" ] || make_seeds
export CMOCKA_TEST_ABORT=1 UBSAN_OPTIONS=print_stacktrace=1
for reader; do
    echo "fuzz: $reader, for $seconds seconds"
    run=$out/runs/$reader
    prepare "$reader"
    (fuzz "$reader") >"$run/log" 2>&1
done

status=0
echo "reader         executions   edges  findings  CPU seconds ever"
for reader; do
    print_row "$reader"
done
[ "$status" -eq 0 ] || echo "fuzz: repeat one with build-fuzz/fuzz --reader=NAME build-fuzz/runs/NAME/findings/FILE"
exit "$status"
