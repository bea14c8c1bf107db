/* Tangled from chapters/labs/film.nw (edit it there; checksum 2647823658) */
#include "lab/lab.h"

#include <math.h>

/* From 0 up to 1. */
static double random_share(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return ldexp((double)(*seed >> 11), -53);
}

/* Twelve shares add up to a bell curve whose standard error is 1. */
static double random_noise(uint64_t *seed) {
    double sum = -6;
    for (int n = 0; n < 12; n++)
        sum += random_share(seed);
    return sum;
}

enum {
    JUMP,
    RUN,
    WAVE,
    HOP
};

typedef struct hero {
    double position, velocity;
    int frame; /* of the present jump, or of the run */
} hero;

/* It stands for a while, and then jumps, accelerating first. */
static void jump(hero *h, double speed, const double gravities[2],
                 double drag) {
    if (++h->frame <= 12)
        return;
    double v = h->frame == 13 ? speed : h->velocity;
    h->velocity = (v - gravities[v <= 0]) * (1 - drag);
    h->position += h->velocity;
    if (h->position <= 0)
        *h = (hero){0, 0, 0};
}

/* It runs right and coasts to rest; then it runs left, and brakes. */
static void run_about(hero *h) {
    int frame = h->frame++ % 300;
    double speed = fabs(h->velocity);
    if (frame % 160 >= 10 && frame % 160 < 90)
        speed = fmin(speed + 1 / 16.0, 3);
    else
        speed = fmax(speed - (frame < 160 ? 3 / 64.0 : 3 / 16.0), 0);
    h->velocity = frame < 160 ? speed : -speed;
    h->position += h->velocity;
}

static void run(lab_run *lab) {
    int scene = lab_choice(lab, "scene");
    double speed = lab_between(lab, "speed", 0, 1e6);
    const char *fall =
        lab_given(lab, "fall-gravity") ? "fall-gravity" : "gravity";
    double gravities[] = {lab_between(lab, "gravity", 0, 1e6),
                          lab_between(lab, fall, 0, 1e6)};
    double drag = lab_between(lab, "drag", 0, 1);
    double noise = lab_between(lab, "noise", 0, 1e6);
    double step = lab_between(lab, "round-to", 1e-9, 1e6);
    double tick_rate = lab_between(lab, "tick-rate", 1, 1000);
    double fps =
        lab_given(lab, "fps") ? lab_between(lab, "fps", 10, 1000) : tick_rate;
    long rows = lab_count(lab, "rows", 1, LAB_MAX_ROWS), ticks = 0;
    uint64_t seed = 1;
    hero h = {0, 0, 0};

    lab_column(lab, "time", "s");
    lab_column(lab, scene == RUN ? "x" : "y", "px");
    for (long row = 0; row < rows; row++) {
        for (; (double)(ticks + 1) * fps <= (double)row * tick_rate; ticks++)
            if (scene == JUMP)
                jump(&h, speed, gravities, drag);
            else if (scene == RUN)
                run_about(&h);
            else if (scene == HOP)
                h.position = 50 * sin(fmax((double)(ticks % 52 - 11), 0) *
                                      acos(-1) / 40);
            else
                h.position = 25 - 25 * cos((double)(ticks + 1) / 12);
        double seen = h.position + noise * random_noise(&seed);
        lab_row(lab, (double)row / fps, step * round(seen / step) + 0.0);
    }
    lab_summary(lab, "rows", (double)rows);
    lab_panel(lab, "position (px)", LAB_LINEAR);
    lab_series(lab, "time", scene == RUN ? "x" : "y", LAB_DOTS);
}

static const lab_option options[] = {
    {"scene", "jump|run|wave|hop", "jump",
     "one jump over and over, a run, a sine, or hops of a sine"},
    {"speed", "px/frame", "5", "the launch speed, accelerating first"},
    {"gravity", "px/frame^2", "0.27", "the speed lost each frame"},
    {"fall-gravity", "px/frame^2", NULL, "the same on the way down"},
    {"drag", "share", "0", "of the velocity, lost each frame"},
    {"noise", "px", "0", "the standard error of each position"},
    {"round-to", "px", "0.001", "what positions are rounded to"},
    {"tick-rate", "frames/s", "60", "the game's own frames a second"},
    {"fps", "frames/s", NULL, "rows a second; the tick rate if not given"},
    {"rows", "count", "600", "how many are logged"},
    {0}};

const lab_info film_lab = {
    .name = "film",
    .purpose = "Log a toy as an engine or a camera would, for fbf fit to read",
    .example = "--noise 0.3 | fbf fit -",
    .options = options,
    .run = run};
