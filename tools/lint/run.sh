#!/bin/sh
# Runs every check, or those named, and goes on after a failure. `reformat` rewrites the sources.
set -eu
cd "$(dirname "$0")/../.."
here=tools/lint

tools/setup.sh environment.yml .deps
tools/setup.sh $here/environment.yml .deps/envs/lint
PATH=$PWD/.deps/envs/lint/bin:$PWD/$here/node_modules/.bin:$PATH
tools/npm-install.sh $here

# Every file that matches a pattern, committed or not, for xargs -0.
files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

tidy() {
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet "$@"
}

run() {
    case $1 in
    format) files '*.c' '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror ;;
    reformat) files '*.c' '*.cpp' '*.h' | xargs -0 clang-format -i ;;
    tidy) files '*.c' '*.cpp' ':!web' ':!src/gpu/web' | tidy -p build ;;
    tidy-web)
        tools/build-web.sh >/dev/null &&
            sysroot=$(echo .deps/envs/web/lib/emscripten-*/cache/sysroot) &&
            files 'web/*.c' 'src/gpu/web/*.c' |
            tidy -p build-web --extra-arg=--target=wasm32-unknown-emscripten --extra-arg="--sysroot=$PWD/$sysroot"
        ;;
    layers) files '*.c' '*.cpp' '*.h' '*.wgsl' | xargs -0 python3 $here/check_layers.py ;;
    shaders)
        node $here/check_shaders.mjs build/shader_variants &&
            .deps/bin/cmake --build build --target minified_variants >/dev/null &&
            node $here/check_shaders.mjs build/minified_variants
        ;;
    eslint) files '*.js' '*.mjs' | xargs -0 eslint --config $here/eslint.config.mjs ;;
    tsc) tools/npm-install.sh bench/three && tools/npm-install.sh web && tsc --project $here ;;
    ruff) files '*.py' | xargs -0 ruff check --quiet --config $here/ruff.toml ;;
    mypy) files '*.py' | xargs -0 mypy --config-file $here/mypy.ini --no-error-summary ;;
    shellcheck) files '*.sh' .ci/run | xargs -0 shellcheck ;;
    *) echo "lint: there is no check called $1" >&2 && false ;;
    esac
}

[ $# -gt 0 ] || set -- format layers shaders eslint tsc ruff mypy shellcheck tidy tidy-web
failed=
for check; do
    echo "lint: $check"
    run "$check" || failed="$failed $check"
done
if [ -n "$failed" ]; then
    echo "lint: failed:$failed" >&2
    exit 1
fi
