#!/bin/sh
# Brings a conda environment up to date with a list of packages, and does nothing if it is:
#   setup.sh environment.yml .deps
set -eu
cd "$(dirname "$0")/.."
list=${1:-environment.yml}
prefix=${2:-.deps}

version=2.9.0-0
releases=${WICK_MICROMAMBA_RELEASES:-https://github.com/mamba-org/micromamba-releases/releases/download}
own_micromamba=.mamba/micromamba-$version

fail() {
    echo "setup: $*" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null 2>&1
}

download_micromamba() {
    case $(uname -sm) in
    "Linux x86_64")
        platform=linux-64
        checksum=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3
        ;;
    "Linux aarch64")
        platform=linux-aarch64
        checksum=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7
        ;;
    *) fail "no micromamba is pinned for $(uname -sm): install micromamba, mamba or conda" ;;
    esac

    url=$releases/$version/micromamba-$platform
    partial=$own_micromamba.partial
    trap 'rm -f "$partial"' EXIT
    echo "setup: downloading $url"
    mkdir -p .mamba
    if have curl; then
        curl --fail --silent --show-error --location --connect-timeout 30 --output "$partial" "$url"
    elif have wget; then
        wget --no-verbose --timeout=30 --tries=1 --output-document="$partial" "$url"
    else
        fail "install curl or wget, or else micromamba, mamba or conda"
    fi || fail "could not download $url"

    found=$(sha256sum <"$partial")
    found=${found%% *}
    [ "$found" = "$checksum" ] || fail "$url has the checksum $found, not $checksum"
    chmod +x "$partial"
    mv "$partial" "$own_micromamba"
}

# Shells often know these tools only as functions, and export where the programs are.
choose_tool() {
    for tool in micromamba mamba "${MAMBA_EXE:-micromamba}" conda "${CONDA_EXE:-conda}"; do
        have "$tool" && return
    done
    [ -x "$own_micromamba" ] || download_micromamba
    tool=$own_micromamba
    export MAMBA_ROOT_PREFIX="$PWD/.mamba"
}

# Packages hold their own absolute paths, so a moved environment would lose its Vulkan driver.
if [ -f "$prefix/made-at.txt" ] && [ "$(cat "$prefix/made-at.txt")" != "$(cd "$prefix" && pwd -P)" ]; then
    fail "$prefix was made at $(cat "$prefix/made-at.txt") and cannot move: run 'rm -rf .deps && make clean', then try again"
fi
cmp -s "$list" "$prefix/environment.yml" && exit

choose_tool
verb=create
if [ -f "$prefix/conda-meta/history" ]; then
    verb=install
    location=$(cd "$prefix" && pwd -P)
else
    case $prefix in
    /*) location=$prefix ;;
    *) location=$(pwd -P)/$prefix ;;
    esac
fi

# The three tools differ in how they take a YAML file, but not in how they take packages.
packages=$(tr -d '\r' <"$list" | sed -n '/^dependencies:/,$s/^ *- *\([^ #]*\).*/\1/p')
echo "setup: installing the packages of $list into $prefix"
# shellcheck disable=SC2086 # One argument for each package.
"$tool" "$verb" --yes --quiet --prefix "$location" --override-channels --channel conda-forge $packages ||
    fail "$tool could not install the packages of $list"
(cd "$prefix" && pwd -P >made-at.txt)
cp "$list" "$prefix/environment.yml"
