/* Tangled from chapters/labs/desync.nw (edit it there; checksum 3872088190) */
#include "fbf/fixed_length.h"
#include "lab/lab.h"

#include <math.h>

/* A square table, with a round bumper at its centre. */
#define WALL (64 * FBF_Q16_16_ONE)
#define BUMPER (40 * FBF_Q16_16_ONE)

typedef struct ball {
    fbf_q16_16 x, y, vx, vy;
} ball;

static fbf_q16_16 times(fbf_q16_16 a, fbf_q16_16 b) {
    return fbf_q16_16_mul(a, b, FBF_NEAREST);
}

static fbf_q16_16 off_wall(fbf_q16_16 position, fbf_q16_16 velocity) {
    bool leaving = velocity > 0 ? position >= WALL : position <= -WALL;
    return leaving ? -velocity : velocity;
}

/* True if it bounced off the bumper. */
static bool roll(ball *b) {
    b->x += b->vx;
    b->y += b->vy;
    b->vx = off_wall(b->x, b->vx);
    b->vy = off_wall(b->y, b->vy);
    fbf_q16_16 out_x = b->x, out_y = b->y;
    fbf_q16_16_set_length(&out_x, &out_y, FBF_Q16_16_ONE);
    fbf_q16_16 outward = times(b->vx, out_x) + times(b->vy, out_y);
    if (fbf_q16_16_length(b->x, b->y) > BUMPER || outward >= 0)
        return false;
    b->vx -= times(2 * outward, out_x);
    b->vy -= times(2 * outward, out_y);
    return true;
}

static void run(lab_run *lab) {
    long frames = lab_count(lab, "frames", 1, 20000), bounces = 0;
    ball a = {FBF_Q16_16(-56), FBF_Q16_16(-20), FBF_Q16_16(2), FBF_Q16_16(0.5)}, b = a;
    double parted = NAN, parted_after = NAN;
    b.y += (fbf_q16_16)lab_count(lab, "nudge", 0, 65536);

    lab_column(lab, "frame", NULL);
    lab_column(lab, "x", "px");
    lab_column(lab, "y", "px");
    lab_column(lab, "other_x", "px");
    lab_column(lab, "other_y", "px");
    lab_column(lab, "gap", "px");
    for (long n = 0; n <= frames; n++) {
        double gap = hypot(a.x - b.x, a.y - b.y) / 65536;
        lab_row(lab, (double)n, a.x / 65536.0, a.y / 65536.0, b.x / 65536.0, b.y / 65536.0, gap);
        if (gap >= 1 && isnan(parted)) {
            parted = (double)n;
            parted_after = (double)bounces;
        }
        bounces += roll(&a);
        roll(&b);
    }
    lab_summary(lab, "pixel_frame", parted);
    lab_summary(lab, "pixel_bounces", parted_after);

    lab_panel(lab, "y (px)", LAB_EQUAL_AXES);
    lab_series(lab, "x", "y", LAB_LINE);
    lab_series(lab, "other_x", "other_y", LAB_LINE);
}

static const lab_option options[] = {
    {"nudge", "raw", "1", "how much higher the second ball starts, in 16.16"},
    {"frames", "count", "1200", "how long they roll"},
    {0}};

const lab_info desync_lab = {
    .name = "desync",
    .purpose = "Two runs of one game that start a single bit apart",
    .example = "--nudge 0",
    .options = options,
    .run = run};
