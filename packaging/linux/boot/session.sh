#!/bin/sh
# gravwall.service runs this: it becomes cage, with the arguments as its only program.

# On a screen with no 3D driver, cage 0.1.4 crashes in Mesa before it starts its program. Its own software renderer
# works, but would keep the wall from a real GPU too. So it is tried once without.
started=$(cage -- echo yes)
if [ $? -gt 128 ] && [ -z "$started" ]; then
    echo "cage cannot use the graphics driver, so the wall is drawn in software" >&2
    export WLR_RENDERER=pixman
fi

# Without -s, cage allows no switching of consoles. It never blanks the screen.
exec cage -d -- "$@"
