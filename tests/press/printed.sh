#!/bin/sh
# The algorithms are on the page, and each of the library's names there is a link.
. tests/support/check.sh

# A statement is a line that ends in a semicolon. Its map gives its place, and it
# is printed if that comes before the chapter's \offpage.
share_printed() {
    for source in code/fbf/*.c; do paste "build/press/lines/$source" "$source"; done |
        awk -F '\t' '
            NR == FNR { split($0, at, ":"); last[at[1]] = at[2]; next }
            /;( *\/\*.*)?$/ {
                split($1, at, ":")
                all[at[1]]++; total++
                if (at[2] + 0 < last[at[1]] + 0) { shown[at[1]]++; printed++ }
            }
            END {
                for (chapter in all) print chapter, shown[chapter] + 0, "of", all[chapter] | "sort"
                close("sort")
                printf "%d of %d statements are printed (%.1f%%)\n", printed, total, 100 * printed / total
            }' "$scratch/ends" - | tee build/printed.txt
    awk 'END { exit $1 < 0.7 * $3 }' build/printed.txt
}

# Resolving no chapter still lists the names of all, and needs none of their results.
unlinked_names() {
    sh book/press/resolve.sh "$scratch/resolved" none &&
        awk -v facts="$scratch/resolved/names" -f book/press/stream.awk -f book/press/tokens.awk \
            build/press/chapters >"$scratch/tokens" && grep -q '^@name fbf_' "$scratch/tokens" || return 1
    awk '$1 == "@file" { file = $2 } $1 == "@begin" { in_code = $2 == "code" }
        in_code && $1 == "@token" && $2 == "plain" && tolower($3) ~ /^fbfi?_/ { print file ": " $3 }' \
        "$scratch/tokens" | sort -u >build/unlinked.txt
    ! grep . build/unlinked.txt
}

grep -n '^\\offpage' chapters/*.nw >"$scratch/ends"
check "70% of the library's statements are printed" share_printed
check "each of the library's names in a printed chunk is a link" unlinked_names
