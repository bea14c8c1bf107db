/* Tangled from chapters/labs/aim.nw (edit it there; checksum 849354114) */
#include "fbf/aim.h"
#include "lab/lab.h"

#include <math.h>

static fbf_aim solve(lab_run *lab, const fbf_drag *drag, const fbf_aim_target *target) {
    fbf_aim aim = {0, 0, 1};
    if (!lab_given(lab, "speed")) {
        double frames = (double)lab_count(lab, "frames", 1, LAB_MAX_ROWS - 1);
        if (fbf_aim_for_time(&aim, drag, target, frames) != FBF_OK)
            lab_usage_error(lab, "no finite launch gets there in that time");
        return aim;
    }
    if (target->x == 0 && target->y == 0)
        lab_usage_error(lab, "the target starts at the gun");
    fbf_aim_arc arc = lab_given(lab, "high") ? FBF_AIM_HIGH : FBF_AIM_LOW;
    if (fbf_aim_for_speed(&aim, drag, target, lab_positive(lab, "speed"), arc, LAB_MAX_ROWS - 1) != FBF_OK)
        lab_usage_error(lab, "the target is out of reach of that arc at that speed");
    return aim;
}

static double flown(fbf_drag drag, double gravity, double speed, double n) {
    fbf_motion launch = {0, speed};
    drag.gravity = gravity;
    return fbf_drag_after(&drag, launch, n).position;
}

/* Beside the shot go the physics book's, and the circle of all at its speed. */
static void tabulate(lab_run *lab, fbf_drag drag, fbf_aim_target target, fbf_aim aim) {
    const char *const columns[] = {"x", "y", "book_x", "book_y", "stone", "radius"};
    lab_column(lab, "frame", NULL);
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        lab_column(lab, columns[i], "px");
    double g = drag.gravity, book_vx = target.x / aim.frames + target.vx;
    double book_vy = target.y / aim.frames + target.vy + g * aim.frames / 2;
    for (double n = 0; n <= ceil(aim.frames) && !lab_refused(lab); n++)
        lab_row(lab, n, flown(drag, 0, aim.vx, n), flown(drag, g, aim.vy, n),
                flown(drag, 0, book_vx, n), flown(drag, g, book_vy, n),
                flown(drag, g, 0, n), flown(drag, 0, hypot(aim.vx, aim.vy), n));
}

static void run(lab_run *lab) {
    if (lab_given(lab, "speed") && lab_given(lab, "frames"))
        lab_usage_error(lab, "give --frames or --speed, not both");
    if (lab_given(lab, "high") && !lab_given(lab, "speed"))
        lab_usage_error(lab, "--high needs --speed");
    fbf_drag drag = {.method = lab_method(lab)};
    drag.gravity = lab_number(lab, "gravity");
    drag.keep = lab_between(lab, "keep", 0, 1);
    fbf_aim_target target = {.x = lab_number(lab, "x")};
    target.y = lab_number(lab, "y");
    target.vx = lab_number(lab, "target-vx");
    target.vy = lab_number(lab, "target-vy");
    fbf_aim aim = solve(lab, &drag, &target);
    tabulate(lab, drag, target, aim);

    lab_summary_text(lab, "method", "%s", fbf_method_name(drag.method));
    lab_summary(lab, "vx", aim.vx);
    lab_summary(lab, "vy", aim.vy);
    lab_summary(lab, "frames", aim.frames);
    lab_say(lab, "Launch at (%.10g, %.10g) to hit after %.10g frames.", aim.vx, aim.vy, aim.frames);

    lab_panel(lab, "y (px)", LAB_EQUAL_AXES);
    lab_series(lab, "x", "y", LAB_DOTS);
    lab_series(lab, "book_x", "book_y", LAB_LINE);
}

static const lab_option options[] = {
    {"x", "px", "120", "how far along the target is"},
    {"y", "px", "16", "how far up it is"},
    {"frames", "count", "40", "the frame on which to hit it"},
    {"speed", "px/frame", NULL, "fix the launch speed instead of the frame"},
    {"high", NULL, NULL, "with --speed, take the high arc"},
    {"gravity", "px/frame^2", "0.25", "the upward speed lost each frame"},
    {"keep", "fraction", "1", "how much of the velocity each frame then keeps"},
    {"target-vx", "px/frame", "0", "how fast the target moves along"},
    {"target-vy", "px/frame", "0", "how fast it moves up"},
    {"method", "euler|semi-implicit|trapezoid", "semi-implicit", "the update order"},
    {0}};

const lab_info aim_lab = {
    .name = "aim",
    .purpose = "The launch that hits a target, by flight time or by speed",
    .example = "--x 120 --y 16 --frames 40 --keep 0.98 --plot",
    .options = options,
    .run = run};
