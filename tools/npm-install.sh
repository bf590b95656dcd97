#!/bin/sh
# Installs a folder's pinned npm packages, unless they are there already: npm-install.sh FOLDER
set -eu
cmp -s "$1/package-lock.json" "$1/node_modules/installed.json" && exit
npm ci --prefix "$1" --ignore-scripts --loglevel=error
cp "$1/package-lock.json" "$1/node_modules/installed.json"
