#!/bin/sh
# Stands in for node and python on the PATH. A test script often replaces the variable through which
# Shipper asks for a report, as in `NODE_OPTIONS=--experimental-vm-modules jest`. This puts it back.

bin=${0%/*}
reporters=${bin%/*}

if [ -n "$SHIPPER_REPORTS" ]; then
  case $NODE_OPTIONS in
    *node-preload.cjs*) ;;
    *) export NODE_OPTIONS="--require \"$reporters/node-preload.cjs\" $NODE_OPTIONS" ;;
  esac
  case $PYTHONPATH in
    *"$reporters"*) ;;
    *) export PYTHONPATH="$reporters${PYTHONPATH:+:$PYTHONPATH}" ;;
  esac
fi

# Off the PATH, or a version manager that looks for the system's program would come back here.
rest=$PATH:
while [ "${rest#*"$bin":}" != "$rest" ]; do
  rest=${rest%%"$bin":*}${rest#*"$bin":}
done

PATH=${rest%:}
exec "${0##*/}" "$@"
