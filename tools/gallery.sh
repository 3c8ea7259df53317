#!/usr/bin/env bash
# Makes the README's pictures again from the scenes. Needs `./dev build`, and Debian's imagemagick and webp.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

render() {
    build/gravwall render --config examples/settings.toml "$@"
}

# NAME WIDTH SCENE FRAMES [OPTIONS]
still() {
    render "scenes/$3.toml" --fps 30 --frames "$4" --size "$2x$(($2 * 9 / 16))" --out "$scratch/still.png" "${@:5}"
    convert "$scratch/still.png" -sampling-factor 1x1 -quality 84 "docs/gallery/$1.jpg"
}

still flare 1600 long-hold 420
still nebula 960 gestures 1
still new-sky 960 gestures 1260
still class 960 class 102
still peel 960 gestures 324
still slaps 960 slaps 52
still by-home 960 long-hold 660 --set look.colour_by=home
still galaxy 960 long-hold 250 --preset Galaxy
still black-hole 960 long-hold 150 --preset "Black hole"
still marble 960 demonstration 150 --preset Marble
still solar-flare 960 long-hold 138 --preset "Solar flare"
still northern-lights 960 demonstration 66 --preset "Northern lights"
still stained-glass 960 demonstration 60 --preset "Stained glass"
still wet-paint 960 demonstration 110 --preset "Wet paint"
still letters 960 demonstration 48 --preset Letters

render scenes/gestures.toml --frames 290 --fps 20 --size 560x316 --set particles.count=500000 --out "$scratch/frame%03d.png"
img2webp -lossy -q 46 -kmax 1 -d 50 "$scratch"/frame*.png -o docs/gallery/clip.webp
