#!/bin/sh
# The real program, with no display, at the hands of tests/game/player.c.
. tests/support/check.sh

export SDL_VIDEODRIVER=dummy SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1
replay=code/assets/replay.txt

# play MOVES OPTIONS...
play() {
    moves=$1
    shift
    MOVES=$moves timeout 60 env LD_PRELOAD="$OUT/tests/game/player.so" fbf-game --scale 1 \
        --record "$scratch/recorded" "$@" >"$scratch/said" 2>"$scratch/error"
}

# records RUNS MOVES OPTIONS...: the recording's lines, with commas after them.
records() {
    runs=$1
    shift
    play "$@" && cat "$scratch/recorded" "$scratch/error" &&
        [ "$(sed 1d "$scratch/recorded" | tr '\n' ,)" = "$runs" ]
}

# ends_as LAB-OPTIONS...: the last play had the lab's frames and checksum.
ends_as() {
    fbf play "$@" | sed -n 's/^# \(frames\|checksum\):/\1:/p' | diff - "$scratch/said"
}

replay_as_keys() {
    awk '/^[0-9]/ { print ($2 ~ /R/ ? "+" : "-") "Right", ($2 ~ /J/ ? "+" : "-") "Space", $1 }' $replay
}

finishes_by_keys() { play "$(replay_as_keys)" --log "$scratch/log.csv" && ends_as; }
check 'the keyboard finishes the level, with the checksum of the replay' finishes_by_keys
json_has '.win_frame == 673' play "$scratch/recorded"
json_has '.rise_gravity == -0.25 and .fall_gravity == -0.5 and .terminal_velocity == -6
    and .launches[0].semi_implicit == 5.125' fit "$scratch/log.csv"

watches() { play 760 --replay $replay --fps "$1" && ends_as; }
check 'a replay ends alike at 15 fps' watches 15
check 'a replay ends alike at 144 fps' watches 144

check 'each arrow is its button' records '2 L,3 R,4 D,5 J,' \
    '+Left 2 -Left +Right 3 -Right +Down 4 -Down +Up 5'
check 'a tap between two steps counts' records '3,1 J,4,' '3 Space 5'
check 'a key that repeats is held' records '6 J,' '+Space 3 !Space 3'
check 'a pause stops the steps' records '7,' '3 P 20 !P 20 P 4'
check 'N takes one step, with the keys that are held' records '1,2 R,' \
    'N 5 +Right N 5 !N 5' --paused
check 'R starts again' records '4,' '+Left 9 -Left R 4'
check 'Escape quits' records '3,' '3 Escape 50'
check 'the player goes on from the end of a replay' records '2 R,3 L,' '10 P +Left 3' \
    --replay "$(printf 'fbf-replay 1\n2 R\n' >"$scratch/short" && echo "$scratch/short")"
check 'a controller that is plugged in runs, jumps and pauses' records '2,3 R,4 RJ,5 L,6,' \
    '~0 2 [dpright 3 [a 4 ]a ]dpright ~-30000 5 ~-3000 6 [start 9'
check 'switch 1 at 15 fps takes a step in four pictures' records '10,' '+1 -1 F 41'
check 'a switch that changes the rules ends the recording' records '5,' '5 +4 -4 5 +4 -4 5'
check 'and says so' grep 'stops after frame 5' "$scratch/error"

# switches DIGIT NAME: 200 steps of the replay are those of the lab's trap.
switches() { play "+$1 -$1 200" --replay $replay && ends_as --frames 200 --trap "$2"; }
for switch in 4:textbook 5:no-subpixels 6:euler 9:no-grace 0:no-stick; do
    check "key ${switch%:*} is ${switch#*:}" switches "${switch%:*}" "${switch#*:}"
done

# A BMP has 54 bytes of heading, and then blue, green and red from the bottom.
shows_the_picture() {
    play "H H 60 >$scratch/window.bmp" --replay $replay --trap no-blend --scale 2 &&
        od -An -v -j54 -tu1 -w3 "$scratch/window.bmp" |
        awk 'NR % 2 && int((NR - 1) / 512) % 2 { print $3, $2, $1 }' >"$scratch/window" &&
        fbf play --frames 60 --trap no-blend --show screen |
        awk '!/^#/ { print $3, $4, $5 }' | cmp - "$scratch/window"
}
check "the window holds the lab's picture, twice as large" shows_the_picture

# stops STATUS TEXT OPTIONS...
stops() {
    wanted=$1 cause=$2
    shift 2
    play 1 "$@"
    [ $? -eq "$wanted" ] && grep -F -e "$cause" "$scratch/error"
}
sed '10s/\./?/' code/assets/level.txt >"$scratch/level"
check 'a bad level gets its line' stops 1 "line 10: '?' is not" --level "$scratch/level"
check 'a level is no replay' stops 1 "line 1: expected 'fbf-replay 1'" --replay "$scratch/level"
check 'a missing file is named' stops 1 "$scratch/none: No such" --replay "$scratch/none"
check 'a log that cannot be written is found out first' stops 1 'No such' --log "$scratch/a/b"
check 'a bad rate is refused' stops 2 'from 10 to 240' --fps 0
check 'a bad trap is refused' stops 2 "not 'eul'" --trap eul

cp code/assets/level.txt "$scratch/level"
cp $replay "$scratch/replay"
check 'a recording may not replace the level' stops 2 overwritten \
    --level "$scratch/level" --record "$scratch/./level"
check 'nor a log the replay' stops 2 overwritten --replay "$scratch/replay" --log "$scratch/replay"
check 'nor a log the recording' stops 2 'different files' --log "$scratch/./recorded"
check 'the level is kept' cmp code/assets/level.txt "$scratch/level"
check 'and so is the replay' cmp $replay "$scratch/replay"
