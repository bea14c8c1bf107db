/* Tangled from chapters/labs/rounding.nw (edit it there; checksum 3196545620) */
#include "fbf/jump.h"
#include "fbf/strict.h"
#include "lab/lab.h"

#include <float.h>
#include <math.h>

typedef struct hero {
    float height, velocity;
} hero;

static hero fall(hero h, float gravity) {
    h.velocity = fbfi_stored_float(h.velocity - gravity);
    h.height = fbfi_stored_float(h.height + h.velocity);
    return h;
}

static void run(lab_run *lab) {
    float height = (float)lab_between(lab, "height", 1e-6, 1e9), speed = 0;
    float gravity = (float)lab_between(lab, "gravity", 1e-6, 1e9);
    float start = (float)lab_between(lab, "from", -1e9, 1e9);
    fbf_jump meant = fbf_jump_make(FBF_SEMI_IMPLICIT, 0, gravity);
    fbf_jump_shape shape;
    if (fbf_jump_speed_for_height_float(&speed, meant.method, height, gravity,
                                        fabsf(start)) ||
        fbf_jump_speed_for_height(&meant.speed, meant.method, height, gravity) ||
        fbf_jump_measure(&shape, &meant)) {
        lab_usage_error(lab, "a float is too coarse for this jump: bring --from "
                             "nearer to 0, lower --height or raise --gravity");
        return;
    }

    hero plain = {start, (float)meant.speed}, safe = {start, speed};
    double delta = fbf_jump_rounding(FLT_EPSILON / 2, fabsf(start) + height,
                                     meant.speed, shape.landing_frame);
    float plain_top = start, safe_top = start;
    lab_column(lab, "frame", NULL);
    lab_column(lab, "plain_error", "px");
    lab_column(lab, "designed_error", "px");
    lab_column(lab, "bound", "px");
    for (double n = 0; n < shape.landing_frame; n++) {
        double truth = start + fbf_jump_height(&meant, n);
        lab_row(lab, n, plain.height - truth, safe.height - truth, n * delta);
        plain = fall(plain, gravity);
        safe = fall(safe, gravity);
        plain_top = fmaxf(plain_top, plain.height);
        safe_top = fmaxf(safe_top, safe.height);
    }
    lab_summary(lab, "speed", speed);
    lab_summary(lab, "margin", speed - meant.speed);
    lab_summary(lab, "plain_apex", (double)plain_top - start);
    lab_summary(lab, "apex", (double)safe_top - start);

    lab_panel(lab, "error (px)", LAB_LINEAR);
    lab_series(lab, "frame", "plain_error", LAB_DOTS);
    lab_series(lab, "frame", "designed_error", LAB_DOTS);
    lab_series(lab, "frame", "bound", LAB_LINE);
}

static const lab_option options[] = {
    {"height", "px", "48", "the height to reach"},
    {"gravity", "px/frame^2", "0.25", "the speed lost each frame"},
    {"from", "px", "1000", "where the jump starts"},
    {0}};

const lab_info rounding_lab = {
    .name = "rounding",
    .purpose = "A jump's rounding in float, with and without the margin",
    .example = "--gravity 0.3 --from 5000",
    .options = options,
    .run = run};
