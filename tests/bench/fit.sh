#!/bin/sh
# fit.sh FBF: the time and memory that fbf fit takes over one hour and ten, for
# each shape of log. None should cost over twice as much as whole pixels.
set -eu

fbf=$1 log=build/bench.csv
# Twenty minutes of a shape, as a column of positions.
positions() {
    case $1 in
    exact | floored | rounded) "$fbf" record --frames 72000 --precision "$1" ;;
    noisy) "$fbf" film --rows 72000 --noise 0.3 --round-to 0.01 ;;
    drag) "$fbf" film --rows 72000 --drag 0.02 --round-to 0.01 ;;
    *) "$fbf" film --rows 72000 --scene wave --round-to 1 ;;
    esac
}

printf '\n%-32s %8s %8s\n' 'fbf fit' seconds MB
for shape in floored exact rounded noisy drag wave parabola; do
    for hours in 1 10; do
        positions $shape | awk -v copies=$((3 * hours)) -v shape=$shape '
            !/^#/ { y[n++] = $2 }
            END {
                print "frame,y"
                for (f = 0; f < copies * n; f++)
                    print f "," (shape == "parabola" ? sprintf("%.0f", f * f / 997) : y[f % n])
            }' >$log
        for _ in 1 2 3; do
            { /usr/bin/time -f '%U %S %M' "$fbf" fit $log >/dev/null; } 2>&1
        done | sort -n | awk -v name="$hours h, $shape" \
            'NR == 1 { printf "%-32s %8.2f %8.0f\n", name, $1 + $2, $3 / 1024 }'
    done
done
rm $log
