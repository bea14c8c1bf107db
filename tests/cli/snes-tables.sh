#!/bin/sh
# The 65816 kit holds the tables that the lab prints.
. tests/support/check.sh

ends_with_both_tables() {
    for table in sine-8.8 atan-8.8; do
        fbf angle-table --table $table --show ca65 || return 1
    done >"$scratch/tables"
    sed -n '/^fbf_sine_8_8:/,$p' code/snes/fbf_angles.inc | diff - "$scratch/tables"
}
check "the kit's tables are the lab's" ends_with_both_tables
