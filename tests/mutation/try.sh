#!/bin/sh
# try.sh FOLDER: tries each mutant on standard input, in FOLDER, and prints it
# after its fate: caught, survived, or broken if it does not compile.
set -eu

work=$1 plain=build lists=build/mutation tab=$(printf '\t') catcher=''
sanitize='-fsanitize=address,undefined -fno-sanitize-recover=all'
rm -rf "$work"
mkdir -p "$work/fbf"
cp code/fbf/* "$work/fbf"
export CMOCKA_TEST_ABORT=1 CCACHE_DISABLE=1 ASAN_OPTIONS=symbolize=0:detect_leaks=0
# shellcheck disable=SC3045 # every sh in use has it
ulimit -c 0

compile() { cc -std=c99 -ffp-contract=off -w -pipe -I"$work" -Itests "$@"; }

# add SOURCE STEM: adds SOURCE to $objects, compiled with $options unless it has
# been already. Stems that start with "mutant" last for one mutant.
# shellcheck disable=SC2086 # a list of options
add() {
    object=$work/$2$variant.o
    objects="$objects $object"
    [ -f "$object" ] || compile $options -c "$1" -o "$object"
}

# catches TEST SECONDS [OPTION]: whether that test program fails.
# shellcheck disable=SC2086 # lists of files and options
catches() {
    stem=${1#tests/} && stem=${stem%/*}-${1##*/}
    variant=${3:-} options=${3:-} objects=''
    [ "$variant" != sanitized ] || options=$sanitize
    add "$work/fbf/$module.c" "mutant-$module.c" || return 2
    if [ "$name" = "$module.h" ]; then
        # Its inline functions are compiled into every file that includes it.
        for user in $(nm -a "$plain/${1%.c}.test" | sed -n 's/.* a //p' |
            grep -Fxf "$lists/$module.users" | grep -vx "$module.c" | sort -u); do
            add "$work/fbf/$user" "mutant-$user" || return 2
        done
        add "$1" "mutant-$stem" || return 2
    elif [ -n "$variant" ]; then
        add "$1" "$stem" || return 2
    else
        objects="$objects $plain/obj/${1%.c}.o"
    fi
    compile $options $objects $plain/obj/tests/mutation/resume.o $plain/libfbf.a \
        -Wl,--wrap=_cmocka_run_group_tests -lcmocka -lmpfr -lm -o "$work/test" || return 2
    : >>"$work/$stem.case"
    # The limit is on processor time, so that a busy machine catches no more.
    # shellcheck disable=SC3045 # every sh in use has it
    ! (ulimit -t "$2" && LAST_CASE=$work/$stem.case exec "$work/test") >/dev/null </dev/null
}

# Mutants come in the order of their lines, so the test that caught the one
# before goes first.
fate() {
    { grep -Fx "$catcher" "$lists/$module.tests"; grep -Fxv "$catcher" "$lists/$module.tests"; } >"$work/order"
    while read -r line; do
        # shellcheck disable=SC2086 # the line is the arguments
        catches $line && catcher=$line && return || [ $? -eq 1 ] || return 2
    done <"$work/order"
    # What is left may step outside an array, which only a sanitizer sees.
    read -r test seconds _ <"$lists/$module.tests" || return 1
    catches "$test" $((3 * seconds)) sanitized
}

while IFS= read -r mutation; do
    file=${mutation%%"$tab"*} rest=${mutation#*"$tab"}
    name=${file##*/} && module=${name%.?}
    LINE=${mutation##*"$tab"} awk -v at="${rest%%"$tab"*}" \
        'NR == at { $0 = ENVIRON["LINE"] } 1' "$file" >"$work/fbf/$name"
    fate 2>/dev/null && status=0 || status=$?
    case $status in 0) printf caught ;; 1) printf survived ;; *) printf broken ;; esac
    printf '\t%s\n' "$mutation"
    cp "$file" "$work/fbf"
    rm -f "$work"/mutant-*
done
