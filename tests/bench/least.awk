# Joins every round of each race into one line of speed.txt:
# table|key|our name|rival's name|ours by gcc|rival by gcc|ours by clang|rival
# by clang|our error|rival's error|and the instructions an item, in the order of
# the times. It keeps the least times and the worst errors.

BEGIN { FS = OFS = "|" }

function keep_least(place, time) {
    if (!(place in times) || time < times[place]) times[place] = time
}

{
    race = $2 OFS $3 OFS $4 OFS $5
    if (!(race in our_error)) {
        order[++count] = race
        our_error[race] = rival_error[race] = 0
    }
    keep_least(race SUBSEP $1 SUBSEP "ours", $6)
    keep_least(race SUBSEP $1 SUBSEP "rival", $7)
    if ($10 > 0) counts[race, $1] = $10 OFS $11
    else if (!((race, $1) in counts)) counts[race, $1] = 0 OFS 0
    if ($8 > our_error[race]) our_error[race] = $8
    if ($9 > rival_error[race]) rival_error[race] = $9
}

END {
    for (n = 1; n <= count; n++) {
        race = order[n]
        print race, times[race, "gcc", "ours"], times[race, "gcc", "rival"],
            times[race, "clang", "ours"], times[race, "clang", "rival"],
            our_error[race], rival_error[race],
            counts[race, "gcc"], counts[race, "clang"]
    }
}
