#!/bin/sh
# Files as people have them give the answer of a clean one, or a clear refusal.
# shellcheck disable=SC2016 # awk's dollar signs
. tests/support/check.sh

seeds=$PWD/tests/fuzz/seeds/log
cd "$scratch" || exit 1
fbf record --frames 400 | grep -v '^#' >rows
answer='[.gravity, .first_step, .terminal_velocity]'
same="$answer == [-0.1875, 5, -4]"

# as NAME HEADER AWK [OPTIONS]: the log, rewritten from f, y, px and part.
rewrite() {
    awk -v header="$2" 'BEGIN { if (header != "") print header; CONVFMT = OFMT = "%.12g" }
        { f = $1; y = $2; px = int(y); part = (y - px) * 256 }'"$3" rows >"$1"
}
as() {
    rewrite "$1" "$2" "$3"
    file=$1
    shift 3
    json_has "$same" fit "$file" "$@"
}

as commas 'frame,y' '{ print f "," y }'
as spaced-commas 'frame, y, y_sub' '{ print f ", " px ", " part }' --subpixel y_sub
as tabs 'Frame\tY' '{ print f "\t" y }' --position y
as padded '' '{ printf "%6d %16s\n", f, y }' --frame 1 --position 2
as quoted '"frame","note","y"' '{ print "\"" f "\",\"a, b\",\"" y "\"" }'
as decimal-commas 'frame;y' '{ y = y ""; sub(/\./, ",", y); print f ";" y }'
as bare '' '{ print y }'
as crlf 'frame,y\r' '{ print f "," y "\r" }'
as titled 'My run, take 2\n\nframe,y' '{ print f "," y } NR % 50 == 0 { print "\n# a note" }'
as bare-hex 'frame,y,sub' '{ printf "%04X,%04X,%04X\n", f, px, part * 256 }' --subpixel sub
as prefixed 'frame,y,sub' '{ printf "%d,$%X,0x%02x\n", f, px, part }' --subpixel sub
as sixteenths 'y,sub' '{ print px "," int(part / 16) }' --position y --subpixel sub
as raw-words 'y' '{ print y * 256 }' --scale 256
as wraps-8 'y,sub' '{ print (px + 100) % 256 "," part }' --position y --subpixel sub
as wraps-16 'y,sub' '{ print (px + 65400) % 65536 "," part }' --position y --subpixel sub
as repeats 'frame,y' '{ print f "," y } f % 7 == 0 { print f "," y }'
as gaps 'frame,y' 'f % 11 != 5 { print f "," y }'
as restarts 'frame,y' '{ print f % 150 "," y }'
as teleport 'frame,y' '{ print f "," y + (f > 30) * 1000 }'
json_has 'any(.segments[]; .event == "teleport")' fit teleport
rewrite downwards 'frame,y' '{ print f "," 500 - y }'
json_has "$answer == [0.1875, -5, 4]" fit downwards

# A column named after the position is its subpixel, if it can be one.
for name in y_sub ySub 'Y subpixel' y.subpixels; do
    rewrite named "frame,x_sub,y,$name" '{ print f ",7," px "," part }'
    json_has "$same"' and .trust == "exact" and any(.assumptions[]; test("^Subpixels are column 4 "))' fit named
done
as named-hex 'y,y_sub,y_sub' '{ printf "%04X,%04X,0\n", px, part * 256 }'
as named-pairs '' '{ print "y=" px " y_sub=" part }'
json_has "$same" fit named --position 3
rewrite hundredths 'y,y_sub' '{ print px "," int(part * 100 / 256) }'
json_has '.trust == "bounded" and .gravity_least < -0.1875 and .gravity_most > -0.1875' fit hundredths
# ignores FILE OPTIONS...: the answer is that of the position alone.
ignores() {
    fbf fit "$@" --subpixel none --json | jq 'del(.assumptions)' >alone
    fbf fit "$@" --json | jq 'del(.assumptions)' | cmp - alone && grep gravity alone
}
json_has '.trust == "bounded"' fit named --subpixel none
for option in --precision=floored --scale=16 --spread=1; do
    check "$option describes the position alone" ignores named $option
done
for cells in 'px "," f * f * 37 % 256' 'px ",0"' 'px ",air"' 'y "," part' 'y * 256 "," part' \
    'px "," (f % 5 ? part : "")' 'px "," (f == 20 ? "$1F" : part)'; do
    rewrite misnamed 'frame,y,y_sub' "{ print f \",\" $cells }"
    check "$cells has no subpixel" ignores misnamed
    json_has 'any(.assumptions[]; test("^No subpixels are used"))' fit misnamed
done

# Every option, on a log that needs it. Negative numbers too.
as negative 'frame,y' '{ print f - 200 "," y - 180 }'
json_has '[.segments[] | .first_frame, .last_frame] | min >= -190 and max <= -100' fit negative --from -190 --to -100
as negative-pixels 'y,sub' '{ print px - 180 "," part }' --position y --subpixel sub
as negative-hex 'y,sub' '{ printf "%s$%X,$%X\n", px < 180 ? "-" : "", px < 180 ? 180 - px : px - 180, part }' --position y --subpixel sub
as twos-complement 'y,sub' '{ printf "%04X,%02X\n", (px + 65356) % 65536, part }' --position y --subpixel sub --wrap 16
as wraps-32 'y' '{ printf "%.0f\n", (y * 256 + 4294921216) % 4294967296 }' --scale 256 --wrap 32
json_has "$same" fit wraps-8 --position y --subpixel sub --wrap 8
json_has 'any(.segments[]; .event == "teleport")' fit wraps-8 --position y --subpixel sub --wrap none
as bars 'frame|y' '{ print f "|" y }' --delimiter bar
json_has "$same" fit commas --delimiter comma --decimal point --base 10 --frame-base 10 --axis up --precision exact
json_has "$same" fit decimal-commas --delimiter semicolon --decimal comma
json_has "$same" fit tabs --delimiter tab
json_has "$same" fit padded --delimiter space
refuses 1 'no rows of numbers' fit commas --delimiter semicolon
refuses 1 'is not decimal with a comma' fit commas --decimal comma
refuses 1 'is not decimal with a point' fit decimal-commas --decimal point
json_has "$same" fit bare-hex --subpixel sub --base 16 --frame-base 16
refuses 1 "'006E' is not decimal with a point (--base" fit bare-hex --subpixel sub --base 10
refuses 1 "'000A' is not decimal with a point (--frame-base" fit bare-hex --subpixel sub --frame-base 10
refuses 1 'is not hexadecimal' fit commas --base 16
as wrong-frames 'frame,y' '{ print 3 * f "," y }' --frame none
json_has '.trust == "bounded" and .gravity_least < -0.1875' fit commas --precision floored
json_has '.trust == "estimated" and .gravity_error > 0' fit commas --precision rounded
json_has '.trust == "estimated" and any(.assumptions[]; test("band 0.5 wide"))' fit commas --spread 0.5
refuses 2 'exact positions have no --spread' fit commas --spread 1 --precision exact
printf '\357\273\277' | cat - commas >bom
iconv -t UTF-16 crlf >utf-16
iconv -t UTF-16BE commas >utf-16be
for file in bom utf-16 utf-16be; do json_has "$same" fit $file; done

sed '20s/,.*/,abc?/' commas >text-cell
json_has "$same and (.warnings[0] | test(\"left out.*: 1, first line 20 .*abc\"))" fit text-cell
sed '20s/$/,7/' commas >ragged
json_has "$same and (.warnings[0] | test(\"first line 20\"))" fit ragged
sed '20s/,/,"/' commas >open-quote
refuses 1 'line 20, column 2: a quote' fit open-quote
printf '%s\n' 3,75 7,25 10,5 13,5 >ambiguous
refuses 1 'give --delimiter comma or --decimal comma' fit ambiguous
rewrite wrong-subpixel 'y,sub' '{ print px "," f * f * 37 % 256 }'
refuses 1 'not its subpixel' fit wrong-subpixel --position y --subpixel sub
refuses 2 "no column 'z'; the columns are frame, y" fit commas --position z
refuses 2 "no column '3'; the columns are numbered 1 to 2" fit padded --position 3
refuses 2 'that column has another use' fit commas --position 1 --frame frame
refuses 2 'give a file' fit
refuses 1 'cannot open' fit missing
refuses 1 'empty' fit /dev/null
refuses 1 'not a text file' fit /dev/zero
head -c 70000 /dev/zero | tr '\0' 1 >long-line
refuses 1 'limit of 65536 bytes' fit long-line
check 'endless input is refused' sh -c "yes '' | cat commas - | fbf fit - 2>&1 | grep 'limit of 10000000 lines'"

answers_or_refuses() {
    fbf fit "$1" --position 2 >/dev/null 2>error
    case $?:$(wc -l <error) in 0:0 | [12]:1) ;; *) cat error && false ;; esac
}
for file in "$seeds"/*; do
    check "the fuzzer's ${file##*/} does no harm" answers_or_refuses "$file"
done
