#!/bin/sh
# fbf play: the game's checksum, its switches, and its two kinds of file.
# shellcheck disable=SC2016 # the dollar signs are awk's and sed's
. tests/support/check.sh

level=code/assets/level.txt replay=code/assets/replay.txt
known='.frames == 733 and .win_frame == 673 and .checksum == "18bd91e9"'
json_has "$known" play
json_has "$known" play $replay --fps 17
json_has "$known" play $level --fps 240
json_has '.frames == 0 and .checksum == "811c9dc5" and .win_frame == null' play --frames 0
for trap in per-frame no-blend lerp spring; do
    json_has "$known" play --trap $trap --fps 20
done
for trap in variable textbook no-subpixels euler no-grace no-stick; do
    json_has '.checksum != "18bd91e9"' play --trap $trap --fps 20
done

# most EXPRESSION TEST OPTIONS...: awk's TEST holds of its greatest value, m.
most() {
    expression=$1 holds=$2
    shift 2
    fbf play "$@" | awk "!/^#/ { v = $expression; if (v > m) m = v }
        END { print m; exit !($holds) }"
}
check 'one step a frame at 30 fps takes twice the time' \
    most '$13' 'm > 1.99 && m < 2.01' --buttons 60 --trap per-frame --fps 30
check 'a step as long as the frame jumps lower at 20 fps' \
    most '$3 - 48' 'm == 45' --buttons 12,48J --trap variable --fps 20
check "Euler's orbiter spirals out" most '$9 - 712' 'm > 65' --buttons 1500 --trap euler
check 'the squash is small' most '$15' 'm > 0.1 && m < 0.4'
check 'unless its spring explodes' most '$15' 'm > 0.59' --trap spring --fps 20
check 'a fall into the pit ends at the start' most '$1 == 185 && $2 == 35' m --buttons 150R,40
check 'a jump on the planks can be undone with down' most '$1 == 640 && $3 < 112' m \
    --buttons "$(sed -n '/^[0-9]/p' $replay | head -n 20 | tr '\n' ,)9R,32D"

json_has '.passable' play --show jumps
prints '^ *15 +19 +0 +48 +70$' play --show jumps
sed '15s/^\(.\{22\}\)..../\1####/' $level >"$scratch/taller"
json_has '(.passable | not) and .last_column == 22' play "$scratch/taller" --show jumps
sed '8,$ { s/H/g/; s/G/H/; s/g/G/; }' $level >"$scratch/backwards"
json_has '.passable and .last_column == 3' play "$scratch/backwards" --show jumps

fbf play --show log >"$scratch/log.csv"
json_has '.trust == "exact" and .rise_gravity == -0.25 and .fall_gravity == -0.5
    and .terminal_velocity == -6 and .launches[0].semi_implicit == 5.125' fit "$scratch/log.csv"
fbf play --buttons 5,30R,20,30L,20,30R,20,30L,20 --show log >"$scratch/run.csv"
json_has '.acceleration == 0.125 and (.top_speed | fabs) == 2' fit "$scratch/run.csv" --motion run

# As Windows saves them, one after the other.
for file in $level $replay; do
    printf '\357\273\277'
    sed 's/$/ \r/' "$file"
done >"$scratch/both"
json_has "$known" play "$scratch/both"
echo '3 X' >>"$scratch/both"
refuses 1 "line $(wc -l <"$scratch/both"): 'X' is not a button" play "$scratch/both"

# spoilt FILE SED-SCRIPT CAUSE
spoilt() {
    sed "$2" "$1" >"$scratch/spoilt"
    refuses 1 "$3" play "$scratch/spoilt"
}
spoilt $level '1s/1/2/' 'line 1: this program reads only version 1'
spoilt $level '9s/\./x/' "line 9: 'x' is not one of"
spoilt $level '9s/\./\t/2' 'line 9: the byte 0x09'
spoilt $level '9s/\.//' 'line 9: this row has 63 tiles, and the first has 64'
spoilt $level '8s/$/./' 'line 8: a row has 16 to 64 tiles, not 65'
spoilt $level '$d' 'line 20: the level ends after 13'
spoilt $level '$p' 'line 22: more than 14 rows'
spoilt $level '8s/\./H/' 'line 18: a second hero'
spoilt $level '8,$s/H/./' 'no hero'
spoilt $level '8,$s/G/./' 'no goal'
spoilt $level '8,$s/R/./' 'line 16: an L needs an R'
spoilt $level '8,$s/L/./' 'line 16: an R needs an L'
spoilt $level '16 { s/R/./; s/O/R/; }' 'line 16: the lift travels more than 12'
spoilt $level '8s/\.\{9\}/*********/' 'line 8: more than 8 gems'
either="expected 'fbf-level 1' or 'fbf-replay 1'"
spoilt $level '1d' "line 7: $either"
spoilt $replay '1d' "line 3: $either"
spoilt $replay 'd' "line 1: $either"
spoilt $replay '1s/1/10/' 'only version 1'
spoilt $replay '5s/.*/-3 R/' 'line 5: expected a count'
spoilt $replay '5s/.*/65535/' 'line 5: the replay is longer than 65535'
spoilt $replay '5s/.*/99999999999999999999999/' 'line 5: the replay is longer'
refuses 2 "run 2 of --buttons: 'x'" play --buttons 3R,4x
refuses 2 'not both' play $replay --buttons 3
refuses 2 'lower --fps' play --buttons 65535 --fps 240
refuses 2 'leave out --trap' play --show log --trap euler
