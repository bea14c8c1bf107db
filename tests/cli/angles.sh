#!/bin/sh
. tests/support/check.sh

# Each table in the library is, line for line, what the lab prints.
is_committed() {
    fbf angle-table --table "$1" >"$scratch/printed" &&
        sed -n "/^const .* fbfi_$(echo "$1" | tr .- __)\[/,/^};/p" "code/fbf/$2.c" |
        diff "$scratch/printed" -
}

# assembles_alike TABLE BYTES: ca65 makes the same words as the C has.
assembles_alike() {
    fbf angle-table --table "$1" --show ca65 >"$scratch/table.s" &&
        ca65 -o "$scratch/table.o" "$scratch/table.s" &&
        ld65 -t none -o "$scratch/table.bin" "$scratch/table.o" &&
        od -An -v --endian=little -tu"$2" "$scratch/table.bin" | grep -Eo '[0-9]+' >"$scratch/words" &&
        fbf angle-table --table "$1" | sed 1d | grep -Eo '[0-9]+' | diff "$scratch/words" -
}

for table in sine-16.16 sine-8.8 atan-16.16 atan-8.8; do
    check "the library's $table is the lab's" is_committed "$table" fixed_angle
done
check "the library's root-16.16 is the lab's" is_committed root-16.16 fixed_length
for table in sine-16.16 sine-8.8 atan-16.16 atan-8.8 root-16.16; do
    case $table in *8.8) bytes=2 ;; *) bytes=4 ;; esac
    check "$table assembles to the same words" assembles_alike "$table" $bytes
    # No entry is so near a half that another libm could round it differently.
    json_has '.from_tie > 1e-6' angle-table --table "$table"
done
json_has '.bytes == 132' angle-table --table atan-8.8

json_has '.worst_error > 0.5 and .worst_error <= 0.82' sine --format 16.16
prints '^ *16384 +0 +256 ' sine
json_has '.worst_chord_error * 256 <= 0.5' chords --spans 13
json_has '.worst_chord_error * 256 > 0.5' chords --spans 12
json_has '(.sine - 1 | fabs) < 1e-6' cordic --angle 16384 --steps 24
json_has '.angle == 40960 and .degrees == 225' atan2 --x -128 --y -128
json_has '.angle == 0' atan2 --format 16.16 --x 0 --y 0
json_has '.raw == 11351168' root --format 16.16 --value 30000
json_has '.root == 0' root --value 0 --steps 64
json_has '.fastest > 1.414 and .fastest_limited < 1.003' diagonal --steps 64
json_has '.pixel_frame > 0 and .pixel_bounces > 1' desync
json_has '.pixel_frame == null' desync --nudge 0 --frames 20000
json_has '.hit_frame == 29' homing --x 0 --y 60 --turn-rate 0
json_has '.hit_frame > 0' homing --turn-rate 695
json_has '.hit_frame > 0' homing --turn-rate 680
json_has '.hit_frame == null' homing --turn-rate 512 --frames 20000

refuses 2 '--table' angle-table --table tangent
refuses 2 '--every' sine --every 0
refuses 2 '--spans' chords --spans 0
refuses 2 '--angle' cordic --angle 16385
refuses 2 '--x' atan2 --x 128
refuses 2 'negative' root --value -1
refuses 2 '--turn-rate' homing --turn-rate -1
