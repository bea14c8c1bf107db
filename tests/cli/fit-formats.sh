#!/bin/sh
# The lines that engines, scripts and lab software print, with one jump in them.
# shellcheck disable=SC2016 # awk's dollar signs
. tests/support/check.sh

cd "$scratch" || exit 1
fbf film --gravity 0.25 --rows 300 | grep -v '^#' >rows
exact='.trust == "exact" and .gravity == -0.25 and .first_step == 4.75'
quiet='.warnings == []'
timed="$quiet and .fps == 60 and .gravity_per_s2 == -900"

# write FILE HEADER AWK: the rows, from n, t, y and the clock's m and s.
write() {
    awk -v header="$2" 'BEGIN { if (header != "") print header; CONVFMT = OFMT = "%.12g" }
        { n = NR - 1; t = n / 60; y = $2; m = 58 + int((t + 58) / 60); s = (t + 58) % 60 }'"$3" rows >"$1"
}
# reads FILE HEADER AWK FILTER [OPTIONS]: the jump is found, and the filter holds.
reads() {
    write "$1" "$2" "$3"
    file=$1 more=$4
    shift 4
    json_has "$exact and $more" fit "$file" "$@"
}

# Clocks, all of which pass a whole minute.
reads clock 'time,y' '{ printf "12:%02d:%06.3f,%s\n", m, s, y }' "$timed"
reads stopwatch 'lap\ty' '{ printf "%d:%06.3f\t%s\n", m, s, y }' "$timed"
reads iso 'stamp,y' '{ printf "2024-05-01T12:%02d:%06.3fZ,%s\n", m, s, y }' "$timed"
reads dated 'y;when' '{ printf "%s;2024-05-01 12:%02d:%06.3f+02:00\n", y, m, s }' "$timed"
reads prefix '' '{ printf "[12:%02d:%06.3f] [INFO] x=3 y=%s\n", m, s, y }' "$timed"
reads bare-prefix '' '{ printf "[12:%02d:%06.3f] %s\n", m, s, y }' "$timed"
reads python '' '{ printf "2024-05-01 12:%02d:%02d,%03d DEBUG y = %s\n", m, s, s % 1 * 1000 + 0.5, y }' "$timed"
reads unreal 'LogInit: Build: 5.3.2\nLogMemory: Physical = 32 GB' \
    '{ printf "[2024.05.01-12.%02d.%02d:%03d][%3d]LogTemp: [BP_Hero_C_0] X=1.000 Y=2.000 Z=%.3f\n", m, s, s % 1 * 1000 + 0.5, n, y }' \
    "$timed" --position z
reads whole-seconds '' '{ printf "[12:%02d:%02d] y=%s\n", m, s, y }' '.fps == null and (.warnings[0] | test("^No times"))'
reads not-a-clock 'frame,t,y' '{ print n "," n * n % 7 "," y }' '.fps == null and (.warnings[0] | test("does not keep advancing"))'
reads speed-not-wait 'y,delta' '{ print y "," y - before; before = y }' '.fps == null'
reads two-clocks 'mass A\t\tmass B\t\nt\ty\tt\ty' '{ print t "\t7\t" t "\t" y }' "$timed" --position 4
refuses 1 "columns 2 and 4 are both 'y'" fit two-clocks

# Units on the values, and in a header of their own.
reads metres '' '{ printf "t=%.4fs y=%sm vy=3m/s\n", t, y }' "$timed and .unit == \"m\""
reads pixels 'at,y' '{ printf "%.1f ms,%spx\n", 1000 * t, y }' "$timed and .unit == \"px\""
sed '30s/px/cm/' pixels >mixed-units
refuses 1 'line 30, column 2 (y)' fit mixed-units
reads vernier 'Vernier Format 2\nRun 1\nTime\tHeight\nt\th\nms\tcm' '{ printf "%.1f\t%s\n", 1000 * t, y }' "$timed and .unit == \"cm\""
reads padded-units 'time (ms)   y (ft)' '{ printf "%8.1f %9s\n", 1000 * t, y }' "$timed and .unit == \"ft\""

# Labels.
reads words '' '{ print "frame\t" n "\tx\t7\ty\t" y }' "$quiet"
reads two-words '' '{ print "Y speed: 1.5  Y position: " y }' "$quiet"
reads lettered-frame '' '{ printf "F%d: y=%s\n", n, y }' "$quiet"
reads nested '' '{ printf "{\"vel\":{\"x\":0,\"y\":1},\"position\":{\"x\":2,\"y\":%s}}\n", y }' '.column == "position.y"'
reads as-counted '' '{ print "frame: " n " y: " y }' '.column == "column 4"' --position 4
write tuples '' '{ printf "(%d, %s)\n", 3 * n, y }'
refuses 2 'the columns are numbered 1 to 2' fit tuples

# What is above and between the rows.
reads settings 'rate,60\nmass,2\nframe,y' '{ print n "," y }' "$quiet and .rows == 300"
awk 'BEGIN { for (n = 0; n < 1500; n++) print "Loaded " n " assets in " n % 9 ".5 ms" }' | cat - prefix >long-start
json_has "$exact and .rows == 300" fit long-start
reads late-column 'frame,y,speed' 'n == 3 { print "ready" } { print n "," y "," (n < 9 ? "" : 1) }' '.rows == 300'
reads two-lines 'frame,note,y' '{ print n ",\"" (n % 50 == 7 ? "two\nlines" : "one") "\"," y }' "$quiet and .rows == 300"
reads lost-track 'y' '{ print n == 20 ? "NaN" : y }' '(.warnings[0] | test("empty.*: 1, first line 22"))'
reads remarks '' '{ print n, y, "# at", n }' "$quiet"
reads comments '// frame,y' '{ print n "," y "  # px" } n % 9 == 0 { print "-- 1,2" }' "$quiet and .rows == 300"
refuses 1 'within any --from and --to' fit comments --from 400
write subpixels 'y,sub' '{ print int(y) "," y % 1 * 256 }'
refuses 1 'a subpixel of 192 is over --scale' fit subpixels --subpixel sub --scale 16
reads byte-counter 'frame,y' '{ print (n + 230) % 256 "," y }' '.segments[-1].last_frame > 500'

# Numbers as spreadsheets print them.
reads grouped 'frame;y' '{ y = sprintf("%.2f", 100 + y); sub(/\./, ",", y); print n ";1." y }' "$quiet"
reads typeset 'frame\ty' '{ printf "%d\t\342\210\2221\302\240%.2f\n", n, 900 - y }' "$quiet"
reads grouped-frames 'frame\ty' '{ f = n + 950; print (f < 1000 ? f : sprintf("1,%03d", f - 1000)) "\t" y }' '.segments[-1].last_frame > 1200'
reads lone-comma 'height' '{ y = sprintf("%.2f", y); sub(/\./, ",", y); print y }' "$quiet"

# A second column that is blank a little more often than not is no position.
awk '{ print $2 "," (NR % 9 < 5 ? "" : 777) }' rows >sparse
json_has '.gravity == -0.25' fit sparse

# More than the reader takes in at once.
awk 'BEGIN { print "frame,note,y" } { y[NR] = $2 }
    END { for (n = 0; n < 60000; n++) print n ",\360\237\216\256," y[n % 300 + 1] }' rows | iconv -f UTF-8 -t UTF-16 >long
json_has '.rows == 60000 and .gravity == -0.25' fit long
printf '\0\330x\0' | cat long - >broken
refuses 1 'line 60002 is not valid UTF-16' fit broken
