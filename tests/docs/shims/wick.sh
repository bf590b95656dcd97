#!/bin/sh
# The installed command, drawing small and briefly: a later option replaces the example's own.
case " $* " in
*" -o - "*) set -- "$@" --frames=1 ;; # Whoever reads raw frames knows their size.
" render "*" --duration "* | " render "*" --range "*) set -- "$@" --size=96x54 ;;
" render "*) set -- "$@" --size=96x54 --frames=2 ;;
" view "* | " paint "*) set -- "$@" --size=320x180 ;;
esac
exec "$WICK_PREFIX/bin/wick" "$@"
