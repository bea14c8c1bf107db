#!/bin/sh
# The labs aim and drag.
. tests/support/check.sh

near() {
    echo "((.$1 - $2 | fabs) < ${3:-1e-12})"
}

json_has "$(near vx 3) and $(near vy 5.525)" aim --x 120 --y 16 --frames 40 --gravity 0.25
json_has "$(near vy 5.275)" aim --method euler
json_has "$(near vy 5.4)" aim --method trapezoid
json_has "$(near vx 4.41815 5e-6) and $(near vy 6.37987 5e-6)" aim --keep 0.98
json_has "$(near vx 2) and $(near vy 6.025)" aim --target-vx -1 --target-vy 0.5
json_has '[.vx, .vy] == [120, 16]' aim --keep 0 --method euler
json_has "$(near frames 10)" aim --x 30 --y 40 --gravity 0 --speed 5
json_has '.vy > .vx' aim --speed 6.5 --high
json_has '.vy < .vx' aim --speed 6.5
refuses 2 'out of reach' aim --speed 5
refuses 2 'no finite launch' aim --keep 0
refuses 2 'starts at the gun' aim --x 0 --y 0 --speed 5
refuses 2 'not both' aim --speed 7 --frames 9
refuses 2 'needs --speed' aim --high
refuses 2 '--keep' aim --keep 1.5
refuses 2 '--frames' aim --frames 0

json_has "$(near exact 54 1e-9) and .converted < 46" drag --seconds 9 --fps 15
json_has "$(near exact 54 1e-9) and $(near converted 54 1e-9)" drag --seconds 9 --fps 60
json_has "$(near terminal_velocity 12.25)" drag --gravity 0.25 --keep 0.98
