/* Tangled from chapters/labs/repeats.nw (edit it there; checksum 2668786610) */
#include "fbf/fit.h"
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
    MOST_JUMPS = 32,
    FLIGHT = 40, /* frames */
    LAP = FLIGHT + 12,
    MOST_SAMPLES = MOST_JUMPS * LAP
};

/* The same jump again and again, in hundredths of a pixel. */
static void log_jumps(fbf_sample *s, size_t count, double gravity, double noise,
                      uint64_t *seed) {
    double speed = gravity * (FLIGHT - random_share(seed)) / 2,
           ground = random_share(seed);
    for (size_t n = 0; n < count; n++) {
        double t = (double)(n % LAP) - 6;
        double y = ground + fmax(0, t * (speed - gravity * t / 2));
        y += noise > 0 ? noise * random_noise(seed) : 0;
        s[n] = (fbf_sample){(double)n, round(100 * y) / 100};
    }
}

static void run(lab_run *lab) {
    long games = lab_count(lab, "games", 1, 1000);
    double noise = lab_between(lab, "noise", 0, 0.1), in_all = 0, rows = 0,
           naive_share = 0;
    fbf_sample *samples = lab_allocate(lab, MOST_SAMPLES, sizeof *samples);
    fbf_stretch *stretches =
        lab_allocate(lab, FBF_STRETCH_ROOM(MOST_SAMPLES), sizeof *stretches);
    uint64_t seed = 1;

    lab_column(lab, "jumps", NULL);
    lab_column(lab, "true", "px/frame^2");
    lab_column(lab, "printed", "px/frame^2");
    lab_column(lab, "naive", "px/frame^2");
    for (size_t jumps = 1; jumps <= MOST_JUMPS && !lab_refused(lab);
         jumps *= 2) {
        fbf_log log = {samples, jumps * LAP, 0.01, true, 0};
        double misses = 0, errors = 0, within = 0, n = (double)games;
        double naive = sqrt((1e-4 / 12 + noise * noise) * 720 /
                            pow(FLIGHT - 2, 5) / (double)jumps);
        naive_share = 0;
        for (long game = 0; game < games; game++) {
            double gravity = 0.1 + 0.4 * random_share(&seed);
            fbf_fit fit;
            log_jumps(samples, log.count, gravity, noise, &seed);
            fbf_fit_recording(&fit, stretches, FBF_STRETCH_ROOM(MOST_SAMPLES),
                              &log, FBF_FIT_FALL);
            fbf_estimate g = fit.gravities.found->estimate;
            misses += pow(g.value + gravity, 2) / n;
            errors += g.error * g.error / n;
            within += fabs(g.value + gravity) <= 2 * g.error;
            naive_share += fabs(g.value + gravity) <= 2 * naive ? 100 / n : 0;
        }
        lab_row(lab, (double)jumps, sqrt(misses), sqrt(errors), naive);
        in_all += 100 * within / n;
        rows++;
    }
    lab_summary(lab, "percent_within", in_all / rows);
    lab_summary(lab, "last_naive_percent_within", naive_share);
    lab_panel(lab, "error of gravity", LAB_LOG_X | LAB_LOG_Y);
    lab_series(lab, "jumps", "true", LAB_DOTS);
    lab_series(lab, "jumps", "printed", LAB_LINE);
    lab_series(lab, "jumps", "naive", LAB_LINE);
}

static const lab_option options[] = {
    {"games", "count", "10", "random games for each number of jumps"},
    {"noise", "px", "0", "added before each position is rounded"},
    {0}};

const lab_info repeats_lab = {
    .name = "repeats",
    .purpose = "The error of a fitted gravity, as one jump is repeated",
    .example = "--noise 0.02",
    .options = options,
    .run = run};
