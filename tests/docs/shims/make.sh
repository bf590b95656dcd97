#!/bin/sh
# CI runs the targets themselves, so an example only has to name ones that exist.
exec "$WICK_MAKE" --directory="$WICK_ROOT" --dry-run "$@" >/dev/null
