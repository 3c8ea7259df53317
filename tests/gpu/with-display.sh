#!/bin/sh
# Runs a command on the display that there is, or else on a private one.
if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    exec "$@"
fi
exec xvfb-run --auto-servernum "$@"
