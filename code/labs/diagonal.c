/* Tangled from chapters/labs/diagonal.nw (edit it there; checksum 1979031071) */
#include "fbf/fixed_length.h"
#include "lab/lab.h"

#include <math.h>

static void run(lab_run *lab) {
    long steps = lab_count(lab, "steps", 1, 64);
    double fastest = 0, fastest_limited = 0;

    lab_column(lab, "x", NULL);
    lab_column(lab, "y", NULL);
    lab_column(lab, "set_x", NULL);
    lab_column(lab, "set_y", NULL);
    lab_column(lab, "limited_x", NULL);
    lab_column(lab, "limited_y", NULL);
    for (long row = -steps; row <= steps; row++)
        for (long column = -steps; column <= steps; column++) {
            fbf_q8_8 x = (fbf_q8_8)(256 * column / steps), set_x = x, limited_x = x;
            fbf_q8_8 y = (fbf_q8_8)(256 * row / steps), set_y = y, limited_y = y;
            fbf_q8_8_set_length(&set_x, &set_y, FBF_Q8_8_ONE);
            fbf_q8_8_limit_length(&limited_x, &limited_y, FBF_Q8_8_ONE);
            lab_row(lab, x / 256.0, y / 256.0, set_x / 256.0, set_y / 256.0, limited_x / 256.0, limited_y / 256.0);
            fastest = fmax(fastest, hypot(x, y) / 256);
            fastest_limited = fmax(fastest_limited, hypot(limited_x, limited_y) / 256);
        }
    lab_summary(lab, "fastest", fastest);
    lab_summary(lab, "fastest_limited", fastest_limited);

    lab_panel(lab, "y", LAB_EQUAL_AXES);
    lab_series(lab, "x", "y", LAB_DOTS);
    lab_series(lab, "limited_x", "limited_y", LAB_DOTS);
}

static const lab_option options[] = {
    {"steps", "count", "1", "positions of the stick each way; 1 is a keyboard"},
    {0}};

const lab_info diagonal_lab = {
    .name = "diagonal",
    .purpose = "Why diagonal movement is too fast, and two ways to mend it",
    .example = "--steps 4",
    .options = options,
    .run = run};
