#!/bin/sh
# Prints all that a user's program or script may rely on, an item a line: the
# library's declarations, the lab's options and JSON keys, and make's targets.
set -eu

awk -f book/press/declarations.awk code/fbf/*.h | awk -f tests/api/record.awk

labs=$(fbf --help | sed -n '/^Labs:/,/^$/s/^  \([a-z][a-z0-9-]*\) .*/\1/p')
options=$(for lab in $labs; do
    fbf "$lab" --help | awk -v lab="$lab" '/^  --/ {
        print "fbf " lab " " $1
        if ($2 ~ /^<.*\|/)
            for (n = split(substr($2, 2, length($2) - 2), choices, "|"); n > 0; n--)
                print "fbf " lab " " $1 " " choices[n]
    }'
done)
echo "$options"

# Some keys come only with some options, so try each choice and each switch, and
# the commands in keys.txt. A refusal prints no key.
{
    # shellcheck disable=SC2086 # one word a lab
    printf 'fbf %s\n' $labs
    echo "$options" | grep -v -e --help -e --json -e --plot
    grep '^fbf' tests/api/keys.txt
} | while IFS= read -r command; do
    lab=${command##*fbf }
    echo "\"${lab%% *}\""
    sh -c "$command --json" </dev/null 2>/dev/null || true
done | jq -rn 'foreach inputs as $item (null; if $item | type == "string" then $item else . end;
    . as $lab | $item | paths | select(last | strings) |
    "fbf \($lab) --json: " + (map(strings) | join(".")))'

sed -n 's/^## \(make [a-z][a-z0-9-]*\).*/\1/p' Makefile book/make/*.mk
