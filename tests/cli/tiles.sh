#!/bin/sh
. tests/support/check.sh

# Against a wall, 2 into it and 1 along, with the feet on a seam.
set -- tiles --level wall --x 22 --y 32 --vx 2 --vy -1 --gravity 0 --frames 1
json_has '[.x, .y] == [22, 31]' "$@"
json_has '[.x, .y] == [22, 32]' "$@" --by overlap

# Down 45 degrees at 2 pixels a frame, under a gravity of 1/4.
set -- tiles --level hill --x 15 --y 80 --frames 40
json_has '.most_air == 0 and .x == 95' "$@"
json_has '.most_air == 7' "$@" --stick 0

json_has '[.x, .y] == [166, 16]' tiles --level hall --y 56 --vx 1000 --vy -1000 --frames 1
json_has '[.x, .y] == [38, 32]' tiles --level '...,./#,###' --frames 60
json_has '[.x, .y] == [6, 16]' tiles --level '...,./#,###' --frames 60 --climb 0
json_has '.y == 34' tiles --level corner --x 29 --vx 0 --vy 20 --gravity 0 --frames 1 --corner 2
json_has '[.x, .y] == [32, 36]' tiles --level corner --x 29 --vx 0 --vy 20 --gravity 0 --frames 1 --corner 3
json_has '.y == 48' tiles --level ledge --x 20 --vx 0 --vy 5 --frames 60
json_has '.x == 27 and .crushed_frame == null' tiles --level lift --x 7 --y 32 --vx 0 --lift-vx 2 --frames 10
json_has '.y == 50 and .crushed_frame == 19' tiles --level lift --x 7 --y 32 --vx 0 --lift-vy 1
json_has '.x == 373 and .y == 16' tiles
json_has '.most_air == 0' tiles --level . --y 0

refuses 2 "neither a level's name" tiles --level castle
refuses 2 'rows of one length' tiles --level '..,#'
refuses 2 'rows of one length' tiles --level '..,##,'
refuses 2 'rows of one length' tiles --level ''
refuses 2 'over 2000 letters' tiles --level "$(printf '%02001d' 0 | tr 0 .)"
refuses 2 '--frames' tiles --frames 0
refuses 2 '--width' tiles --width 0
refuses 2 'not a number' tiles --vx nan
