#!/bin/sh
# Nothing that was released may go away, and nothing public goes unexplained.
. tests/support/check.sh

export LC_ALL=C
check 'the interface can be listed' sh -c "sh tests/api/list.sh >'$scratch/listed'"

# A declaration may move, so long as the released header still reaches it.
for header in code/fbf/*.h; do
    echo "${header##*/} $(cc -MM "$header" | tr -d '\\\n' | sed 's|code/fbf/||g')"
done | awk 'NR == FNR { for (i = 3; i <= NF; i++) users[$i ":"] = users[$i ":"] " " $1; next }
    { print }
    $1 in users {
        for (n = split(users[$1], user, " "); n > 0; n--) print user[n] substr($0, length($1))
    }' - "$scratch/listed" | sort -u >"$scratch/now"

is_empty() { "$@" >"$scratch/found" && cat "$scratch/found" && [ ! -s "$scratch/found" ]; }

check 'all that was released is still there' \
    is_empty comm -23 tests/api/released.txt "$scratch/now"

unexplained() { awk -f book/press/declarations.awk code/fbf/*.h | sed -n '/^unexplained/p'; }
check 'every declaration has a comment' is_empty unexplained

shown() { awk -v shown_only=1 -f book/press/declarations.awk "$@"; }
hides_internals() {
    [ -z "$(shown code/fbf/strict.h code/fbf/lanes.h)" ] &&
        [ "$(shown code/fbf/lanes.h code/fbf/leap.h)" = "$(shown code/fbf/leap.h)" ]
}
check 'an internal header leaves nothing in the reference' hides_internals

unknown_names() {
    grep -oh '\<fbf_[a-z0-9_]*[a-z0-9]\>' code/fbf/* code/snes/* | sort -u >"$scratch/real"
    sed 's/\\_/_/g' README.md ./*/README.md chapters/*.nw |
        grep -o '\<fbf_[a-z0-9_]*[a-z0-9]\>' | sort -u | comm -23 - "$scratch/real" |
        grep -v -e '^fbf_slide' -e '^fbf_module_what'
    true
}
check 'every function that the book names exists' is_empty unknown_names
