#!/bin/sh
# Logs as engines, cameras and scripts write them: the truth with a fair margin,
# or the reason why not.
# shellcheck disable=SC2016 # awk's dollar signs
. tests/support/check.sh

cd "$scratch" || exit 1
# film FILE HEADER AWK FILM-OPTIONS...: a film's rows, from n, t and y.
film() {
    file=$1 header=$2 program=$3
    shift 3
    fbf film "$@" | awk -v header="$header" '
        BEGIN { if (header != "") print header; CONVFMT = OFMT = "%.12g" }
        /^#/ { next } { n = rows++; t = $1; y = $2 }'"$program" >"$file"
}
# The toy's gravity is 0.27 a frame squared, which at 60 Hz is 972.
per_frame='.trust == "estimated" and (.gravity + 0.27 | fabs) < 3 * .gravity_error and .gravity_error < 0.003'
per_second='.trust == "estimated" and (.gravity_per_s2 + 972 | fabs) < 3 * .gravity_per_s2_error and .gravity_per_s2_error < 10'
both="$per_frame and $per_second and .fps == 60"

film seconds 'time,x,y' '{ printf "%.4f,0,%s\n", t + 7, y }'
json_has "$both and .unit == \"units\" and .warnings == []" fit seconds
json_has "$per_frame and .fps == null and .gravity_per_s2 == null" fit seconds --time none
json_has '.fps == 30 and (.gravity_per_s2 | round) == -243' fit seconds --time none --fps 30
json_has '.fps == 60.0988' fit seconds --fps 60.0988
json_has '.fps == 60 and (.warnings[0] | test("overrule"))' fit seconds --fps 30
json_has '(.fps | round) == 60000' fit seconds --time-unit ms
film milliseconds 'Time_ms,Y_px' '{ for (k = 0; k < 2; k++) printf "%.0f,%s\n", 1000 * t, y }' --noise 0.3
json_has "$both and .unit == \"px\" and (.noise - 0.3 | fabs) < 0.05" fit milliseconds
film epoch 'timestamp,y' '{ printf "%.0f,%s\n", 1.7e12 + 1000 * t, y }'
json_has "$both and (.warnings[0] | test(\"milliseconds\"))" fit epoch
film unnamed '' '{ printf "%s %.5f\n", y, t }'
json_has "$both" fit unnamed --position 1 --time 2
film waits 'dt,y' '{ print 0.0166666667 "," y }'
json_has "$both" fit waits
film dropped 'Time (s)\tHeight (m)' 'n % 23 != 5 { print t "\t" y }'
json_has "$both and .unit == \"m\"" fit dropped
prints 'the first is -97[12]\.[0-9]* \+/- .* m/s\^2' fit dropped
film tracker 'mass A\nt\tx\ty' '{ printf "%.6E\t%.6E\t%.6E\n", t, n / 7, y }' --noise 0.2
json_has "$both" fit tracker
film wall-clock 'frame,time,y' '{ printf "%d,%.4f,%s\n", n, t + n * n % 7 / 500, y }'
json_has "$both" fit wall-clock
for fps in 75 120 144; do
    film drawn-$fps 'time,y' '{ printf "%.4f,%s\n", t, y }' --fps $fps --rows 1500
    json_has "$both and (.warnings[0] | test(\"ticks of 60 Hz\"))" fit drawn-$fps
    json_has "$per_frame and (.warnings[0] | test(\"changes less often\"))" fit drawn-$fps --time none
done
for fps in 24 40 50 55; do
    film drawn-$fps 'time,y' '{ printf "%.4f,%s\n", t + 3.21, y }' --fps $fps
    json_has "$both and (.warnings[0] | test(\"skip or repeat ticks of 60 Hz\"))" fit drawn-$fps
done
film drawn-30 'time,y' '{ print t "," y }' --fps 30
json_has "$per_second and .fps == 30 and .warnings == []" fit drawn-30
film fixed-50 'time,y' '{ print t "," y }' --tick-rate 50 --fps 45 --round-to 1
json_has '.fps == 50 and .gravity_least < -0.27 and .gravity_most > -0.27' fit fixed-50
film doubled 'y' '{ print y; print y }' --gravity 0.25
json_has '.gravity == -0.25 and .trust == "estimated" and .fps == 30' fit doubled --fps 60
json_has '.fps == 60 and (.warnings[1] | test("--fps 240"))' fit doubled --fps 120
awk 'BEGIN { print "time,y"; for (n = 0; n < 600; n++) {
    t += dt = (14 + n * n % 11 / 2) / 1000; if (n % 80 == 15) v = 4.9
    y += (v -= 9.81 * dt) * dt; if (y <= 0) y = v = 0; printf "%.5f,%.4f\n", t, y } }' >uneven
json_has '(.gravity_per_s2 + 9.81 | fabs) < 3 * .gravity_per_s2_error and .gravity_per_s2_error < 0.05' fit uneven
json_has '(.gravity_per_s2 + 9.81 | fabs) < 3 * .gravity_per_s2_error' fit uneven --fps 62.2
film late 'frame,y' '{ print 1000 + n "," y }'
json_has 'any(.assumptions[]; test("frame is .* in decimal [(]"))' fit late
film drop 't\ty' 'n >= 62 && n % 2 == 0 { print t "\t" y }' --rows 90 --speed 14 --noise 0.2
json_has "$per_second and .rows == 14 and .fps == 30" fit drop

film drag 'frame,y' '{ print n "," y }' --drag 0.02
json_has "$per_frame and (.drag - 0.02 | fabs) < 1e-4 and (.launches[0].semi_implicit - 5 | fabs) < 1e-3" fit drag
prints 'long fall tends to -13\.2' fit drag
film drag-pixels 'frame,y' '{ print n "," y }' --drag 0.02 --round-to 1
json_has '(.drag - 0.02 | fabs) < 3 * .drag_error and (.gravities | length) == 1' fit drag-pixels
json_has '.drag == 0' fit seconds

nothing='.trust == "none" and .coverage == 0 and [.gravity, .gravity_per_s2, .first_step, .drag, .top_speed] == [null, null, null, null, null] and .gravities == []'
film wave 'frame,y' '{ print n "," y }' --scene wave --round-to 1
json_has "$nothing and (.warnings[0] | test(\"not a jump\"))" fit wave
prints '^Trust: none' fit wave
json_has "$nothing" fit wave --motion run
awk 'BEGIN { for (n = s = 1; n < 3600; n++) print y += (s = s * 75 % 65537) % 11 - 5 }' >walk
json_has "$nothing and (.reason | test(\"short\") | not)" fit walk
json_has "$nothing and (.reason | test(\"never changes\"))" fit seconds --position x

film run 'frame,x' '{ print n "," y }' --scene run --round-to 1/256
json_has '.trust == "exact" and [.acceleration, .friction, .braking, .top_speed] == [1 / 16, 3 / 64, 3 / 16, 3]' fit run --motion run
json_has '[.accelerations[] | .value, .name] == [0.0625, "acceleration", -0.046875, "friction", -0.1875, "braking"]' fit run --motion run
json_has '[.friction, .braking, .accelerations[0].name] == [null, null, "slowing"]' fit run --motion run --to 159
json_has "$nothing" fit run
prints 'braking +-0\.1875' fit run --motion run

# Lines that are more than a table.
exact='.trust == "exact" and .gravity == -0.25 and .first_step == 4.75'
shape() {
    film "$1" "$2" "$3" --gravity 0.25 --rows 200
    file=$1 more=$4
    shift 4
    json_has "$exact and $more" fit "$file" "$@"
}
quiet='.warnings == []'
shape json-lines '' '{ printf "{\"frame\": %d, \"state\": \"idle\", \"pos\": {\"x\": 2, \"y\": %s}}\n", n, y }' "$quiet"
shape json-any-order '' '{ printf n % 3 ? "{\"y\":%s,\"frame\":%s}\n" : "{\"hp\":3,\"y\":%s,\"frame\":%s}\n", y, n }' "$quiet"
shape json-array '' '{ printf "{\"t\":%s,\"pos\":[%d,%s,0]}\n", t, n, y }' '.fps == 60'
shape pairs '' '{ print n " x=" 2 * n " y=" y }' "$quiet"
shape lua '' '{ printf "Frame: %d  X: $%04X  Y: %s\n", n, n, y }' "$quiet"
shape unreal '' '{ printf "[2024.05.01-12.00.%02d:%03d][%3d]LogTemp: Warning: X=1.000 Y=2.000 Z=%.3f\n", t, n, n, y }' "$quiet" --position Z
shape unity '' '{ printf "(0.00, %.2f, 0.00)\nUnityEngine.Debug:Log (object)\nHero:Update () (at Assets/Hero.cs:42)\n\n", y }' \
    '(.warnings[0] | test("left out.*: 400, first line 2 "))' --position 2
shape godot 'Godot Engine v4.2.1 - https://example.invalid\nVulkan API 1.3' '{ printf "pos: (%d, %s)\nvel: (1, 0)\n", n, y }' 'true' --position pos.y
shape brackets '[' '{ printf "[%d, %s],\n", n, y } END { print "]" }' 'true'
shape labelled-commas '' '{ sub(/\./, ",", y); print "frame=" n " y=" y }' "$quiet"
shape chatter 'frame,y' '{ print n "," y } n % 40 == 9 { print "Saved state 3" }' '(.warnings[0] | test(": 5, first line 12"))'
shape newest-first 'frame,y' '{ line[n] = n "," y } END { for (; n >= 0; n--) print line[n] }' "$quiet"
shape x-counts 'x,y' '{ print n + int(n / 9) "," y }' "$quiet"
film guessed '' 'n % 9 != 4 { print n "," y }' --gravity 0.25
json_has '.gravity == -0.25 and .trust == "estimated" and (.warnings[0] | test("taken for the frame"))' fit guessed
check 'a guess is never called exact' sh -c '! fbf fit guessed | grep exactly'
json_has "$exact" fit guessed --frame 1
film thousands 'frame\ty' '{ printf "%d\t1,%03d\n", n, 100 + y }' --gravity 0.25
refuses 1 'could be a fraction or thousands' fit thousands
json_has '.gravity == -0.25' fit thousands --decimal point
json_has '(.gravity + 0.00025 | fabs) < 3 * .gravity_error' fit thousands --decimal comma
refuses 2 "no column 'z'" fit seconds --time z
refuses 2 'fps' fit seconds --fps 0

# Clocks under other names.
film vernier '"Video: Time (s)","Video: X (m)","Video: Y (m)"' '{ print t ",0," y }'
json_has "$both and .unit == \"m\"" fit vernier
film german 'Zeit (s);Lage (m)' '{ print t ";" y }'
json_has "$both and .warnings == []" fit german
film bare '' '{ printf "%.5f %s\n", t, y }'
json_has "$both and (.warnings[0] | test(\"Times are column 1\"))" fit bare
film ticks 'ticks_msec,y' '{ printf "%.0f,%s\n", 1000 * t, y }'
json_has "$both" fit ticks
film ticks 'ticks,y' '{ printf "%.0f,%s\n", 1000 * t, y }'
json_has "$per_frame and .fps == null" fit ticks
refuses 1 'give a clock as --time' fit ticks --frame ticks
json_has "$both" fit ticks --time ticks
film kilohertz 'time (ms),y' '{ print n "," y }'
json_has '.fps == 1000' fit kilohertz

# Floats from 512 to 1024, printed in full, lie on a grid but are not exact.
film floats 'time,y' '{ printf "%s,%.17g\n", t, 600 + int(y * 16384 + 0.5) / 16384 }' --round-to 1e-9
json_has "$both" fit floats
# The two equal positions at this apex look like one.
film level-apex 'time,y' '{ printf "%.4f,%s\n", t, y }' --gravity 0.25 --fps 75 --rows 1500
json_has '.fps == 60' fit level-apex
awk 'BEGIN { for (n = 0; n < 600; n++) print int(60 * log(1 + n / 60)) }' >logarithm
json_has "$nothing" fit logarithm
json_has '.warnings[0] | test("one arc")' fit drop
awk 'BEGIN { print "x"; for (n = 0; n < 2400; n++) {
    d = int(n / 200) % 2 * (n % 800 < 400 ? 1 : -1)
    v += v < 2 * d ? (d ? 9 : 14) / 128 : v > 2 * d ? -(d ? 9 : 14) / 128 : 0
    if ((v - 2 * d) ^ 2 < 0.004) v = 2 * d
    print int(x += v) + 500 } }' >ramps
json_has '.accelerations == [] and [.top_speeds[].value] == [2]' fit ramps --motion run
prints 'No change of speed lasts long enough' fit ramps --motion run
film two-heroes 'frame,y' '{ print n ",0"; print n "," y }'
json_has '.warnings[0] | test("repeat a frame")' fit two-heroes
film one-flight 'time,y' '{ print t "," y }' --noise 0.7 --rows 55
json_has '.warnings[0] | test("too coarse to rule out")' fit one-flight
film two-objects 'time,id,y' '{ print t ",1,0"; print t ",2," y + 1 }'
json_has "$nothing and (.warnings[0] | test(\"share a time\"))" fit two-objects

# Rows that the motion shows to be wrong.
film hitches 'time,y' '{ printf "%.5f,%s\n", t, y }' --tick-rate 57 --fps 57
awk -F, 'NR == 1 || NR % 49 != 25 { print (NR > 1 ? rows++ / 57 : $1) "," $2 }' hitches >skips
json_has "$per_frame and (.warnings[0] | test(\"skip or repeat a tick\"))" fit skips
film spikes 'time,y' '{ print t "," y + 40 * (n % 49 == 25) }'
json_has "$both and (.warnings[0] | test(\"far off the path: 12\"))" fit spikes

film indexed ',time,y' '{ line[n] = t "," y } END { for (; n >= 0; n--) print k++ "," line[n] }'
json_has "$both and (.first_step - 4.73 | fabs) < 0.01" fit indexed
film countdown 'frame,time,y' '{ print n "," 99 - t "," y }'
json_has "$per_frame and (.first_step - 4.73 | fabs) < 0.01" fit countdown
film millimetres 'time,y' '{ print t "," y }' --round-to 1
json_has '.unit == "units"' fit millimetres
film doubled-subpixels 'y,y_sub' '{ for (k = 0; k < 2; k++) print int(y) "," (y - int(y)) * 256 }' --gravity 0.21875 --round-to 1/256
json_has '[.gravity_least, .gravity_most] == [-0.21875, -0.21875]' fit doubled-subpixels

# A hero who coasts to rest harder than he brakes, and turns round by braking.
awk 'BEGIN { print "x"; split("1 0 -1 1 0 -1 1 0", held); for (n = 0; n < 1600; n++) {
    d = held[1 + int(n / 200)]
    if (d == 0) v -= v > 0 ? 16 : v < 0 ? -16 : 0
    else if (v * d < 192) v += v * d < 0 ? 8 * d : 3 * d
    printf "%.6f\n", 2000 + (x += v) / 64 } }' >slides
json_has '[.acceleration, .friction, .braking] == [3 / 64, 16 / 64, 8 / 64]' fit slides --motion run
awk 'BEGIN { print "x"; for (n = 0; n < 1200; n++) {
    top = n % 300 >= 200 ? 0 : n < 900 ? 48 : 24
    printf "%.4f\n", 2000 + (x += v += v < top ? 1 : v > top ? -2 : 0) / 16 } }' >walks
json_has '[.top_speeds[].value] == [3] and (.warnings[0] | test("no top speed: 1"))' fit walks --motion run

film noisy 'time,y' '{ print t "," y }' --noise 0.3
json_has "$both and .warnings == []" fit noisy
fbf record --precision floored >pixels.log
json_has '[.segments[] | select(.event == "launch")] | length == 59' fit pixels.log
