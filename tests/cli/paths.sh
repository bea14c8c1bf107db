#!/bin/sh
# The labs of the chapter on paths, turns and timelines.
. tests/support/check.sh

corner='0,0 10,0 10,10'
prints '^ *2[[:space:]]+10[[:space:]]+4[[:space:]]' path --points "$corner" --speed 7
json_has '.length == 20 and .frames == 3' path --points "$corner" --speed 7
json_has '.frames == 4' path --points "$corner" --speed 7 --by waypoint
json_has '.length == 200 and .legs_length < 200 and .legs_length > 199.96' \
    path --shape bezier
json_has '.shortest_step > 9.96 and .longest_step < 10.001' path --shape bezier
json_has '(.shortest_step - 2.8 | fabs) < 1e-4' \
    path --shape bezier --points '0,0 0,0 100,0 100,0' --speed 10.01 --by parameter
for shape in straight uniform centripetal chordal; do
    json_has '.length == 0 and .frames == 0' path --points '3,4 3,4' --shape $shape
done
refuses 2 'at least two points' path --points '1,2'
refuses 2 'point 2 of --points' path --points '1,2 3'
refuses 2 'point 1 of --points' path --points 'nan,2 3,4'
refuses 2 'point 1 of --points' path --points '1,2,3 4,5'
refuses 2 'at most 64' path --points "$(seq -f '%g,0' -s ' ' 65)"
refuses 2 '4, 7, 10' path --points "$corner" --shape bezier
refuses 2 'curved --shape' path --by parameter
refuses 2 '--tolerance is so small' path --shape bezier --tolerance 1e-9
refuses 2 '--speed is so low' path --speed 1e-6 --by waypoint

json_has '(.catmull_rom_least + 2.815 | fabs) < 0.01 and .monotone_least == 4' keys
refuses 2 'earlier than' keys --points '1,0 0,1'

json_has '(.degrees - 80 | fabs) < 1e-4' slerp --degrees 280
json_has '(.worst_nlerp_error - 8.149 | fabs) < 0.01' slerp --degrees 180 --steps 200

prints '^ *120[[:space:]]+80[[:space:]]+100$' timeline --yoyo --dt 30
json_has '.total_duration == 450 and .value == 0' timeline --yoyo --delay 50
refuses 2 'easing curve' timeline --curve quod-out
refuses 2 'raise --dt' timeline --dt 0.001

json_has '.steps_middle == 0.5 and (.linear_middle - 1 / 6 | fabs) < 1e-6' css
refuses 2 'point 2 of --points' css --points '0,0 1'

json_has '.position_at_change == 50 and .velocity_at_change == 5' glide
json_has '.arrival_frame == 45' glide

same_place() {
    [ "$(fbf patrol --seconds 3 --fps 5 --json)" = \
        "$(fbf patrol --seconds 3 --fps 240 --json)" ]
}
check 'the drone is in the same place at 5 and 240 fps' same_place
json_has '.x == 20 and .y == 10' patrol --seconds 9.25
refuses 2 'frames' patrol --seconds 1e5
