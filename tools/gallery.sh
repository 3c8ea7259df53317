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
    convert "$scratch/still.png" -sampling-factor 1x1 -quality 84 "docs/images/$1.jpg"
}

still peel 1600 demonstration 353
still first-touch 960 demonstration 23
still aurora 960 demonstration 279
still solar-flare 960 demonstration 345 --preset "Solar flare"
still northern-lights 960 demonstration 340 --preset "Northern lights"
still stained-glass 960 demonstration 58 --preset "Stained glass"
still crowd 960 crowd 36

render --fps 20 --size 560x316 --set particles.count=500000 --out "$scratch/frame%03d.png"
img2webp -lossy -q 46 -kmax 1 -d 50 "$scratch"/frame*.png -o docs/images/clip.webp
