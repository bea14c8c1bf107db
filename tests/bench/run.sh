#!/bin/sh
# run.sh FOLDER PROGRAM...: runs gcc's and clang's build of each race, prints
# the results, and writes build/speed.txt in the form that book/speed.txt has.
# The rounds are spread out, so that a busy moment spoils only one of them.
# FIXMATH_GCC and FIXMATH_CLANG say, for the record, which libfixmath was linked.
set -eu

folder=$1
shift

processor() { sed -n "s/^$1[[:space:]]*: //p" /proc/cpuinfo | head -n 1; }
version() { "$1" -v 2>&1 | sed -n "s/.*$1 version \([0-9.]*\).*/\1/p"; }

# A line for each function of listing.c, with the instructions that it ran.
listings() {
    clang -O3 -ffp-contract=off -no-pie -Icode -o "$folder/listing" tests/bench/listing.c -lm
    "$folder/listing" >"$folder/trace"
    objdump -d --no-show-raw-insn "$folder/listing" | awk '
        NR == FNR && /^[0-9a-f]+ </ { name = $2; gsub(/[<>:]/, "", name); sub(/_/, "-", name) }
        NR == FNR { at = "0x" $1; owner[at] = name; instruction[at] = $2; next }
        { at = $1 ":" }
        owner[at] ~ /-(ours|rival)$/ && instruction[at] !~ /^ret/ {
            ran[owner[at]] = ran[owner[at]] " " instruction[at]
        }
        END { for (name in ran) print "listing-" name "|" substr(ran[name], 2) }' - "$folder/trace" | sort
}

# run PROGRAM
run() {
    for compiler in gcc clang; do
        "$folder/$compiler/$1" >"$folder/one"
        sed "s/^/$compiler|$1|/" "$folder/one"
    done
}

{
    for _ in $(seq "${ROUNDS:-15}"); do
        for program; do run "$program"; done
    done
    for program in calls curves fixed; do (export COUNT=1 && run $program); done
} >"$folder/all"

{
    echo 'format|3'
    echo "machine|$(processor 'model name')"
    echo "family|$(processor 'cpu family')"
    echo "model|$(processor model)"
    echo "stepping|$(processor stepping)"
    echo "megahertz|$(processor 'cpu MHz' | cut -d . -f 1)"
    echo "core|$(gcc -march=native -Q --help=target | awk '$1 == "-march=" { print $2 }')"
    echo "gcc|$(version gcc)"
    echo "clang|$(version clang)"
    echo "fixmath-gcc|${FIXMATH_GCC:-}"
    echo "fixmath-clang|${FIXMATH_CLANG:-}"
    listings
    awk -f tests/bench/least.awk "$folder/all"
} >build/speed.txt

awk -F '|' '
    function least(a, b) { return a < b ? a : b }
    NF == 2 { printf "%-14s %s\n", $1, $2; next }
    $1 != table {
        printf "\n%-26s %8s  %-20s %8s %7s %7s %7s %9s %9s\n", table = $1,
            "ns", "rival", "ns", "ratio", "gcc", "clang", "error", "rival"
    }
    {
        printf "  %-24s %8.2f  %-20s %8.2f %7.2f %7.2f %7.2f %9s %9s\n", $3, least($5, $7),
            $4, least($6, $8), least($6, $8) / least($5, $7), $6 / $5, $8 / $7, $9, $10
    }' build/speed.txt
