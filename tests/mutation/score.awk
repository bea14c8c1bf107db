# Reads the mutants' fates, and lists the survivors that are not known to be
# equivalent, and the listed equivalents that no longer survive.
# 95% must be caught, by two counts: of the plain mutants, with no excuses, and
# of all mutants but the equivalent ones. A sample is too small for the first
# count, and is held to the second alone. The claims by themselves are scored
# but held to nothing: refusing bad input is not their subject.

function report(what, caught, tried) {
    printf "%-40s %5d of %5d caught (%.1f%%)\n", what, caught, tried, 100 * caught / tried
    return caught >= 0.95 * tried
}

BEGIN {
    FS = "\t"
    while (("cat tests/mutation/equivalent/*.txt" | getline entry) > 0) equivalent[entry] = 1
}

$4 == "control" {
    gsub(/.*\/|\.c$/, "", $2)
    tried_whole[$2] = 1
    if ($1 != "survived") unsound = unsound " " $2
    next
}

$1 == "broken" { next }
{ tried++; plain += $4 == "plain" }
$1 == "caught" { caught++; plain_caught += $4 == "plain" }

$1 == "survived" {
    gsub(/ +/, " ", $5)
    sub(/^ /, "", $5)
    sub(/.*\//, "", $2)
    survivor[$2 ": " $5] = 1
    if (($2 ": " $5) in equivalent) excused++
    else print "survived at line " $3 " of " $2 ": " $5
}

END {
    if (NR != chosen || !plain) {
        print "only " NR " of " chosen " mutants were tried"
        exit 1
    }
    if (unsound) {
        print "with no mutation at all, the tests fail for:" unsound
        exit 1
    }
    for (entry in equivalent) {
        module = substr(entry, 1, index(entry, ".") - 1)
        if (entry ~ /^[^#]/ && !(entry in survivor) && (whole || module in tried_whole))
            print "listed as equivalent, but caught or gone: " entry
    }
    plain_holds = report("Plain mutants that compile", plain_caught, plain)
    report("With the boundary mutants", caught, tried)
    holds = report("Without the equivalent ones", caught, tried - excused)
    exit !claims_only && !(holds && (plain_holds || !whole))
}
