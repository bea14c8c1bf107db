#!/bin/sh
# Mutates $MODULES, or the whole library; with $SAMPLE, only so many mutants.
# With RETRY=1, a mutant that the module's last run caught is taken as caught.
# With TESTS=claims, only the claims' checks may catch them.
# The Makefile has built the library and its tests.
set -eu
[ "${TESTS:-claims}" = claims ] || { echo "TESTS takes only 'claims'." >&2 && exit 1; }

work=build/mutation tab=$(printf '\t')
mkdir -p $work
modules=${MODULES:-$(cd code/fbf && for header in *.h; do echo "${header%.h}"; done)}

# The module's own tests first, as the likeliest to catch a mutant; then others
# that include it, then the claims of its chapter and of others that use it.
tests_of() {
    [ "${TESTS:-}" = claims ] || longer_tests_of "$1"
    head -qn 1 "code/fbf/$1".[ch] | sed 's|.*chapters/\(.*\)\.nw.*|tests/claims/\1.c|'
    grep -l "\"fbf/$1.h\"" tests/claims/*.c || true
}

longer_tests_of() {
    ls "tests/property/$1.c" "tests/accuracy/$1.c" 2>/dev/null || true
    for name in "fbf/$1.h" $(cd tests && grep -l "\"fbf/$1.h\"" support/*.h); do
        grep -l "\"$name\"" tests/property/*.c tests/accuracy/*.c || true
    done
    # A part of another module is tested through that one too.
    for whole in $(tr -s ' *\n' ' ' <"code/fbf/$1.h" | sed -n 's/.*A part of \([a-z_]*\)\.h.*/\1/p'); do
        ls tests/property/"$whole"*.c
        grep -l "\"fbf/$whole.h\"" tests/property/*.c || true
    done
}

# A mutant that takes far longer than the original has been caught in a loop. It
# is not optimised, and the original is.
patience() {
    memo=build/${1%.c}.seconds
    if [ ! "$(find "$memo" -newer "${memo%.*}.test" 2>/dev/null)" ]; then
        ("${memo%.*}.test" >/dev/null 2>&1 && times >$work/times) ||
            { echo "$1 fails unmutated" >&2 && exit 1; }
        awk -F '[ms ]+' 'END { print int(1.5 + 15 * (60 * ($1 + $3) + $2 + $4)) }' $work/times >"$memo"
    fi
    cat "$memo"
}

for module in $modules; do
    [ -f "code/fbf/$module.h" ] || { echo "There is no module '$module'." >&2 && exit 1; }
    for test in $(tests_of "$module" | awk '!seen[$0]++'); do
        [ -f "$test" ] || continue
        seconds=$(patience "$test")
        echo "$test $seconds"
        [ "$test" = tests/property/arrays.c ] || continue
        echo "$test $seconds -DFBF_NO_AVX2"
        echo "$test $seconds -DFBF_NO_SIMD"
    done >"$work/$module.tests"
    grep -l "fbf/$module\.h" build/obj/code/fbf/*.d | sed 's|.*/||; s/d$/c/' >"$work/$module.users"
    # A control, which changes nothing and so must survive.
    [ -n "${SAMPLE:-}" ] || printf 'code/fbf/%s.c\t0\tcontrol\t\n' "$module"
    awk -f tests/mutation/mutants.awk "code/fbf/$module.h" "code/fbf/$module.c"
done >$work/all

# The sample goes by a hash of each mutant's text. It is the same under any awk, and
# a change to one module leaves the others' share of it alone.
awk -F '\t' -v seed="${SEED:-1}" '
    BEGIN { for (n = 1; n < 256; n++) code[sprintf("%c", n)] = n }
    {
        text = $1 $4 seen[$1 $4]++
        hash = seed
        for (n = 1; n <= length(text); n++) hash = (hash * 48271 + code[substr(text, n, 1)]) % 2147483647
        printf "%d\t%s\n", hash * 48271 % 2147483647, $0
    }' $work/all | sort -n | cut -f 2- | sed -n "1,${SAMPLE:-\$}p" |
    sort -t "$tab" -k1,1 -k2,2n >$work/chosen

# Lines move, so RETRY knows a mutant by its file and text.
rm -f $work/fates.*
for module in ${RETRY:+$modules}; do
    [ ! -f "$work/$module.${TESTS:-}fates" ] || cat "$work/$module.${TESTS:-}fates"
done | awk -F '\t' -v kept=$work/fates.kept '
    FILENAME == "-" { if (fate[$2 $5] != "survived") fate[$2 $5] = $1; next }
    fate[$1 $4] ~ /caught|broken/ && $2 { print fate[$1 $4] "\t" $0 >kept; next }
    1' - $work/chosen >$work/untried

jobs=${JOBS:-$(nproc)}
for job in $(seq "$jobs"); do
    awk -v job="$job" -v jobs="$jobs" 'NR % jobs == job - 1' $work/untried |
        sh tests/mutation/try.sh "$work/job$job" >"$work/fates.$job" &
done
wait
sort -t "$tab" -k2,2 -k3,3n $work/fates.* >$work/fates
[ -n "${SAMPLE:-}" ] || for module in $modules; do
    grep "${tab}code/fbf/$module\.[ch]$tab" $work/fates >"$work/$module.${TESTS:-}fates"
done
awk -v chosen="$(wc -l <$work/chosen)" -v whole="$([ -n "${MODULES:-}${SAMPLE:-}" ] || echo 1)" \
    -v claims_only="${TESTS:-}" -f tests/mutation/score.awk $work/fates
