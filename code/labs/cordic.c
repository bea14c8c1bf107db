/* Tangled from chapters/labs/cordic.nw (edit it there; checksum 610333422) */
#include "fbf/fixed.h"
#include "lab/lab.h"

#include <math.h>

#define TURN 6.283185307179586

static int32_t cordic_angle(unsigned i) {
    return (int32_t)lround(ldexp(atan(ldexp(1, -(int)i)) / TURN, 32));
}

typedef struct cordic {
    int32_t x, y; /* 2^30 stands for 1 */
    int32_t left; /* the angle still to turn, 2^32 to a turn */
} cordic;

static cordic cordic_step(cordic c, unsigned i) {
    int32_t sense = c.left >= 0 ? 1 : -1;
    cordic next = {c.x - sense * fbf_q16_16_shift_right(c.y, i, FBF_FLOOR),
                   c.y + sense * fbf_q16_16_shift_right(c.x, i, FBF_FLOOR),
                   c.left - sense * cordic_angle(i)};
    return next;
}

/* Short of 1 by as much as the steps will stretch it. */
static cordic cordic_start(uint16_t angle, unsigned steps) {
    double length = ldexp(1, 30);
    for (unsigned i = 0; i < steps; i++)
        length /= hypot(1, ldexp(1, -(int)i));
    cordic c = {(int32_t)lround(length), 0, angle * INT32_C(65536)};
    return c;
}

static void run(lab_run *lab) {
    uint16_t angle = (uint16_t)lab_count(lab, "angle", 0, 16384);
    unsigned steps = (unsigned)lab_count(lab, "steps", 1, 24);
    cordic c = cordic_start(angle, steps);

    lab_column(lab, "step", NULL);
    lab_column(lab, "x", NULL);
    lab_column(lab, "y", NULL);
    lab_column(lab, "left", "units");
    for (unsigned i = 0; i <= steps; i++) {
        lab_row(lab, i, ldexp(c.x, -30), ldexp(c.y, -30), ldexp(c.left, -16));
        if (i < steps)
            c = cordic_step(c, i);
    }
    lab_summary(lab, "sine", ldexp(c.y, -30));
    lab_summary(lab, "error", ldexp(c.y, -30) - sin(angle * (TURN / 65536)));

    lab_panel(lab, "y", LAB_EQUAL_AXES);
    lab_series(lab, "x", "y", LAB_LINE);
}

static const lab_option options[] = {
    {"angle", "units", "5461", "up to a quarter turn, which is 16384"},
    {"steps", "count", "16", "how many turns to make"},
    {0}};

const lab_info cordic_lab = {
    .name = "cordic",
    .purpose = "A sine from shifts and sums, one bit a step",
    .example = "--angle 12000 --steps 6",
    .options = options,
    .run = run};
