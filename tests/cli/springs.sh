#!/bin/sh
. tests/support/check.sh

# is KEY VALUE TOLERANCE LAB OPTIONS...
is() {
    test_of_key="(.$1 - ($2) | fabs) <= $3"
    shift 3
    json_has "$test_of_key" "$@"
}

for fps in 0.5 5 60 144 240; do
    is position 101.863 5e-4 spring --damping 0.3 --seconds 0.1 --fps $fps
    is position 36.964 5e-4 spring --damping 2 --seconds 0.1 --fps $fps
done
for damping in 0.999999999 1 1.000000001; do
    is position '100 - 300 * (-2 | exp)' 1e-7 spring --damping $damping --seconds 0.1
    is velocity '4000 * (-2 | exp)' 1e-6 spring --damping $damping --seconds 0.1
done
is position '100 - 100 * (12000 | cos)' 1e-6 spring --damping 0 --fps 240 --seconds 600
is position '100 - 100 * (-1e-5 | exp)' 1e-10 spring --damping 1e6
is velocity '4000 * (-2 | exp)' 1e-6 spring --from 1e12 --to 1000000000100 --damping 1 --seconds 0.1
is position 100000 0 spring --to 100000 --rate 2 --damping 1 --fps 240 --seconds 600
is position 11 1e-9 spring --from 5 --velocity 3 --rate 0 --seconds 2
json_has '[.position, .velocity, .frames] == [5, 3, 0]' spring --from 5 --velocity 3 --seconds 0
is position 90 1e-6 spring --to 0 --target-speed 12 --rate 8 --damping 10 --seconds 10 --velocity 12 --from -30
is peak 1.355 5e-4 spring --to 1 --rate 25.1327412 --by semi-implicit
json_has '.peak > 100' spring --to 1 --rate 25.1327412 --by semi-implicit --fps 15
json_has '.peak <= 200.000001' spring --damping 0 --by trapezoid --fps 5 --seconds 60
json_has '.velocity != 0' spring --from 100000.25 --to 100000 --damping 0.03 --seconds 600 --by float
json_has '[.position, .velocity] == [100000, 0]' spring --to 100000 --damping 0.03 --seconds 60 --by arrive
refuses 2 '--damping' spring --damping -1
refuses 2 '--fps' spring --fps 0
refuses 2 'frames' spring --seconds 1e9
refuses 2 'overflows' spring --by semi-implicit --fps 1 --seconds 1000
refuses 2 '--hardening' spring --hardening 1
refuses 2 '--target-speed' spring --target-speed 1 --by float

json_has '.worst_error < 6e-8 and .worst_naive_error >= 1' spring-error
is damping 0.3 1e-4 feel --overshoot 0.3723
is rate 1.678347 1e-6 feel --overshoot 0 --within 0.5 --seconds 1
refuses 2 '--overshoot' feel --overshoot 1

json_has '.fastest <= 250.000001' camera --top-speed 250
is centre "$(fbf camera --fps 240 --ahead 0.2 --json | jq .centre)" 1e-6 camera --fps 5 --ahead 0.2
refuses 2 '--top-speed' camera --top-speed 0

json_has '[.steps, .uneven] == [120, 0]' steady
json_has '.uneven > 20' steady --slack 0
refuses 2 '--jitter' steady --jitter 9

rewritten_keeps_its_digits() {
    fbf spring-error | awk '!/^#/ { rows++; if ($4 > 1e-6) lost++ } END { exit !rows || lost }'
}
check "the rewritten spring keeps its digits in floats" rewritten_keeps_its_digits
