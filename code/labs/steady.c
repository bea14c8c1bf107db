/* Tangled from chapters/labs/steady.nw (edit it there; checksum 3967608216) */
#include "fbf/steady.h"
#include "lab/lab.h"

#include <math.h>

static void run(lab_run *lab) {
    const double step = 1000.0 / 60;
    double frame = 1000 / lab_between(lab, "fps", 1, 1000);
    double jitter = lab_between(lab, "jitter", 0, 1000);
    double slack = lab_between(lab, "slack", 0, 1000), was = 0, total = 0, uneven = 0;
    long frames = lab_count(lab, "frames", 1, LAB_MAX_ROWS);
    if (2 * jitter >= frame)
        lab_usage_error(lab, "--jitter must be under half of a frame, %g ms", frame / 2);
    fbf_timestep clock;
    (void)fbf_timestep_init(&clock, 100, step);

    lab_column(lab, "frame", NULL);
    lab_column(lab, "steps", NULL);
    lab_column(lab, "carried", "ms");
    for (long n = 1; n <= frames; n++) {
        /* Squares scatter the errors, with no generator to seed. */
        double now = (double)n * frame + jitter * sin((double)n * (double)n);
        int steps = fbf_steady_advance(&clock, slack, now - was);
        was = now;
        total += steps;
        uneven += steps != 1;
        lab_row(lab, (double)n, steps, clock.carried);
    }
    lab_summary(lab, "steps", total);
    lab_summary(lab, "uneven", uneven);

    lab_panel(lab, "steps", LAB_LINEAR);
    lab_series(lab, "frame", "steps", LAB_DOTS);
    lab_panel(lab, "carried (ms)", LAB_LINEAR);
    lab_series(lab, "frame", "carried", LAB_DOTS);
}

static const lab_option options[] = {
    {"fps", "frames/s", "60", "the display's rate; the physics runs at 60"},
    {"jitter", "ms", "1", "the greatest error in reading the clock"},
    {"slack", "ms", "4", "how far the time carried may stray; 0 for none"},
    {"frames", "count", "120", "how long it runs"},
    {0}};

const lab_info steady_lab = {
    .name = "steady",
    .purpose = "The steps that each frame takes, on a jittery clock",
    .example = "--slack 0 --fps 59.94",
    .options = options,
    .run = run};
