/* Tangled from chapters/results/12-logs.nw (edit it there; checksum 905429156) */
#include "fbf/fit.h"
#include "fbf/fit_noise.h"
#include "fbf/fit_shape.h"
#include "fbf/jump.h"
#include "fbf/region.h"
#include "quote/result.h"

#include <math.h>
#include <stdint.h>

/* The toy stands, jumps, and lands so far up its own apex. Its last jump goes
 * back down to where the first began. */
enum {
    STANDING = 12,
    JUMPS = 4
};
static const double holds[JUMPS] = {INFINITY, 16, INFINITY, 9};
static const double ledges[JUMPS - 1] = {0.5, 0.7, -0.6};

static double second_release(void) {
    fbf_jump jump = fbf_jump_make(FBF_EULER, 5, 0.1875);
    fbf_jump_shape shape = {0, 0, 0};
    jump.terminal_velocity = 4;
    fbf_jump_measure(&shape, &jump);
    double n = shape.apex_frame;
    while (fbf_jump_height(&jump, n) > ledges[0] * shape.apex)
        n++;
    return 2 * STANDING + n + holds[1];
}

/* The first of frames 0, k and 2k alone that make a gravity of 1/4 clear. */
static double frames_to_be_clear(void) {
    for (int k = 1;; k++) {
        fbf_sample s[] = {{0, 0}, {k, -k * k / 8.0}, {2 * k, -k * k / 2.0}};
        fbf_region region;
        fbf_estimate d, a;
        fbf_region_find(&region, s, 3, 0, 1);
        fbf_region_bounds(&d.bounds, &a.bounds, &region);
        if (fbf_estimate_is_clear(a))
            return 2 * k;
    }
}

static double gravity_if_drag_is_first(void) {
    fbf_sample s[50];
    fbf_stretch stretches[FBF_STRETCH_ROOM(50)];
    fbf_log log = {s, 50, 1e-6, true, 0};
    fbf_fit fit;
    double y = 0, d = 5;
    for (int n = 0; n < 50; n++, y += d, d = 0.98 * d - 0.25)
        s[n] = (fbf_sample){n, y};
    fbf_fit_recording(&fit, stretches, FBF_STRETCH_ROOM(50), &log,
                      FBF_FIT_FALL);
    return fit.gravities.found->estimate.value;
}

static void quote_strip(void) {
    fbf_jump jump = fbf_jump_make(FBF_SEMI_IMPLICIT, 4, 0.25);
    double pixel = floor(fbf_jump_height(&jump, 9));
    result("strip-pixel", pixel);
    result("strip-least", (pixel - 255 / 256.0) / 9);
    result("strip-most", (pixel + 255 / 256.0) / 9);
}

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

/* What fbf film logs, with the band that its noise calls for. */
static fbf_log film(fbf_sample *s, size_t rows, double noise, double fall,
                    double drag) {
    const double gravities[] = {0.27, fall};
    fbf_log log = {s, rows, 0, true, 0};
    hero h = {0, 0, 0};
    uint64_t seed = 1;
    for (size_t n = 0; n < rows; n++) {
        s[n].frame = (double)n;
        s[n].position = h.position + noise * random_noise(&seed);
        jump(&h, 5, gravities, drag);
    }
    log.spread = fbfi_noise_band(noise, &log);
    return log;
}

static void quote_walk(void) {
    fbf_sample s[110];
    fbf_log log = film(s, 110, 0.5, 0.27, 0);
    fbfi_walk walk = fbfi_plan_walk(&log, 0.5);
    fbf_stretch arc;
    fbfi_next_arc(&arc, &walk);
    result("walk-span", walk.span);
    result("walk-first", arc.first);
    result("walk-last", arc.last);
    film(s, 110, 0, 0.27, 0);
    size_t n = 0;
    while (s[n + 1].position == 0)
        n++;
    result("true-first", n);
    while (s[n + 1].position > 0)
        n++;
    result("true-last", n + 1);
}

/* What each law costs more than the best, on a film's first arc. */
static void quote_costs(const char *name, double noise, double fall,
                        double drag) {
    fbf_sample s[60];
    fbf_log log = film(s, 60, noise, fall, drag);
    fbfi_walk walk = fbfi_plan_walk(&log, noise);
    fbf_stretch arc;
    fbfi_next_arc(&arc, &walk);
    fbfi_study study = fbfi_study_arc(&arc, &walk);
    const double *cost = study.cost;
    double least = fmin(fmin(cost[0], cost[1]), cost[2]);
    result_row("costs", "%s|%g|%.1f|%.1f|%.1f", name, noise,
               cost[FBFI_STEPPED] - least, cost[FBFI_DRAGGED] - least,
               cost[FBFI_SMOOTH] - least);
}

int main(void) {
    const fbf_sample table[] = {{0, 0}, {1, 3.75}, {2, 7.25}};
    const fbf_sample drill[] = {{0, 100}, {3, 112}, {4, 115}};
    fbf_estimate d = {.value = fbf_parabola_through(table).velocity};
    fbf_estimate a = {.value = fbf_parabola_through(table).acceleration};
    result("order-euler", fbf_fit_launch_speed(FBF_EULER, d, a).value);
    result("order-trapezoid", fbf_fit_launch_speed(FBF_TRAPEZOID, d, a).value);
    result("drill-acceleration", fbf_parabola_through(drill).acceleration);
    result("drill-step", fbf_parabola_through(drill).velocity);
    result("release-frame", second_release());
    quote_strip();
    quote_walk();
    quote_costs("one gravity", 0.3, 0.27, 0);
    quote_costs("a heavier fall", 0.3, 0.54, 0);
    quote_costs("a heavier fall", 0.03, 0.54, 0);
    quote_costs("drag", 0.3, 0.27, 0.02);
    quote_costs("drag", 0.03, 0.27, 0.02);
    d.value = -0x680 / 256.0;
    a.value = 0x38 / 256.0;
    result("bet-euler", fbf_fit_launch_speed(FBF_EULER, d, a).value);
    result("bet-semi-implicit",
           fbf_fit_launch_speed(FBF_SEMI_IMPLICIT, d, a).value);
    result("clear-frames", frames_to_be_clear());
    result("shared-error", 0.001 * sqrt((1 + 59 / 2.0) / 60));
    result("shared-worth", 60 / (1 + 59 / 2.0));
    result("other-order", gravity_if_drag_is_first());
    return 0;
}
