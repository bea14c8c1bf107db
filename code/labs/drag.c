/* Tangled from chapters/labs/drag.nw (edit it there; checksum 2272044696) */
#include "fbf/drag.h"
#include "lab/lab.h"

#include <math.h>

/* The usual advice: convert the constants, and keep the loop. */
static fbf_motion step_converted(const fbf_drag *drag, fbf_motion m, double frames) {
    double old = m.velocity, w = fbf_integrate_weight(drag->method);
    m.velocity = (old - drag->gravity * frames) * pow(drag->keep, frames);
    m.position += (old + w * (m.velocity - old)) * frames;
    return m;
}

static void run(lab_run *lab) {
    fbf_drag drag = {.method = lab_method(lab)};
    drag.gravity = lab_number(lab, "gravity");
    drag.keep = lab_between(lab, "keep", 0, 1);
    fbf_motion exact = {0, lab_number(lab, "speed")}, converted = exact;
    double fps = lab_between(lab, "fps", 1, 1000);
    double length = lab_between(lab, "tuned-fps", 1, 1000) / fps;
    double steps = round(lab_between(lab, "seconds", 0, 60) * fps);

    lab_column(lab, "time", "s");
    lab_column(lab, "exact", "px");
    lab_column(lab, "converted", "px");
    lab_row(lab, 0, 0, 0);
    for (double n = 1; n <= steps; n++) {
        exact = fbf_drag_after(&drag, exact, length);
        converted = step_converted(&drag, converted, length);
        lab_row(lab, n / fps, exact.position, converted.position);
    }
    lab_summary(lab, "exact", exact.position);
    lab_summary(lab, "converted", converted.position);
    lab_summary(lab, "terminal_velocity", fbf_drag_terminal_velocity(&drag));

    lab_panel(lab, "position (px)", LAB_LINEAR);
    lab_series(lab, "time", "exact", LAB_DOTS);
    lab_series(lab, "time", "converted", LAB_DOTS);
}

static const lab_option options[] = {
    {"speed", "px/frame", "6", "the velocity at the start, per tuned frame"},
    {"keep", "fraction", "0.9", "how much of it each tuned frame keeps"},
    {"gravity", "px/frame^2", "0", "what each tuned frame first takes from it"},
    {"tuned-fps", "frames/s", "60", "the frame rate that those were chosen at"},
    {"fps", "frames/s", "15", "the frame rate to run at"},
    {"seconds", "s", "1", "how long to run"},
    {"method", "euler|semi-implicit|trapezoid", "semi-implicit", "the update order"},
    {0}};

const lab_info drag_lab = {
    .name = "drag",
    .purpose = "Drag at another frame rate, converted and exact",
    .example = "--keep 0.9 --fps 15 --plot",
    .options = options,
    .run = run};
