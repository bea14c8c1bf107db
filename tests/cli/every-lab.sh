#!/bin/sh
# What all labs share: defaults, --help, --json, --plot, and how they refuse.
. tests/support/check.sh

has_no_nan() {
    fbf "$@" >"$scratch/out" && [ -s "$scratch/out" ] &&
        ! grep -Eiw 'nan|inf' "$scratch/out"
}

example_runs() {
    example=$(fbf "$1" --help | sed -n '$p') && (cd "$scratch" && sh -c "$example")
}

# Each extreme value of each option gives an answer or one line of refusal.
survives_extremes() {
    for option in $(fbf "$1" --help | sed -n 's/^  \(--[a-z0-9-]*\) <[^|]*>.*/\1/p'); do
        for value in 0 -1 1e-300 1e300; do
            timeout 60 fbf "$1" "$option" $value --json >"$scratch/out" 2>"$scratch/error"
            case $?:$(wc -l <"$scratch/error") in
            0:0) ! grep -Eiw 'nan|inf' "$scratch/out" || return 1 ;;
            [12]:1) ;;
            *) echo "$option $value" | cat - "$scratch/error" && return 1 ;;
            esac
        done
    done
}

for lab in $(fbf --help | sed -n '/^Labs:/,/^$/s/^  \([a-z][a-z0-9-]*\) .*/\1/p'); do
    [ "$lab" != fit ] || continue # it needs a file, and has tests of its own
    check "fbf $lab runs with no options" has_no_nan "$lab"
    check "fbf $lab plots" has_no_nan "$lab" --plot
    json_has 'length > 0' "$lab"
    check "the example of fbf $lab runs" example_runs "$lab"
    check "fbf $lab survives extreme values" survives_extremes "$lab"
done

draws() {
    fbf jump --plot="$scratch/$1" && head -c 200 "$scratch/$1" | grep -aq "$2"
}
check 'a PNG is drawn' draws arc.png PNG
check 'an SVG is drawn' draws arc.svg '<svg'
check 'a PDF is drawn' draws arc.pdf %PDF
# shellcheck disable=SC2016 # the name must reach fbf unexpanded
check 'a file name stays text' draws '`false` $(false) "it'\''s".png' PNG

refuses 2 'name a lab'
refuses 2 "no lab 'jmup'" jmup
refuses 2 'no option --sped' jump --sped 4
refuses 2 'needs a value' jump --speed
refuses 2 'given twice' jump --speed 4 --speed 5
refuses 2 'takes euler|semi-implicit|trapezoid' jump --method rk5
refuses 2 'no finite value' jump --speed 1/0
refuses 2 'too large' jump --speed 1e999
refuses 2 '.png, .svg or .pdf' jump --plot=arc.gif
refuses 2 '--plot=FILE' jump --plot arc.png
refuses 1 'cannot write' jump --plot="$scratch/missing/arc.png"
check 'a missing gnuplot is named' sh -c \
    "PATH=/nowhere '$(command -v fbf)' jump --plot 2>&1 | grep gnuplot-nox"
check 'a full disk is reported' sh -c '! fbf jump >/dev/full'
