/* Tangled from chapters/labs/spring-error.nw (edit it there; checksum 1600410394) */
#include "fbf/damped.h"
#include "lab/lab.h"

#include <math.h>

/* The two exponentials as they are first derived, from 0 at rest toward 100. */
static float naive(float rate, float damping, float t) {
    float root = sqrtf(damping * damping - 1);
    float slow = rate * (damping - root), fast = rate * (damping + root);
    float left = (fast * expf(-slow * t) - slow * expf(-fast * t)) / (fast - slow);
    return 100 - 100 * left;
}

/* The same in floats, with neither subtraction. */
static float rewritten(float rate, float damping, float t) {
    float root = sqrtf(damping - 1) * sqrtf(damping + 1);
    float slow = rate / (damping + root), z = 2 * root * rate * t;
    float kick = t * expf(-slow * t) * -expm1f(-z) / z;
    return 100 * (-expm1f(-slow * t) - slow * kick);
}

static void run(lab_run *lab) {
    float rate = (float)lab_between(lab, "rate", 0.001, 1000);
    float t = (float)lab_between(lab, "dt", 0.001, 1000);
    lab_column(lab, "excess", NULL);
    lab_column(lab, "naive_error", NULL);
    lab_column(lab, "our_error", NULL);
    lab_column(lab, "rewritten_error", NULL);
    double naive_worst = 0, our_worst = 0;
    for (int n = -82; n <= 72; n++) {
        float damping = (float)(1 + pow(10, n / 12.0));
        fbf_motion wide = {0, 0};
        fbf_spring ours = {0, 0};
        (void)fbf_damped_follow_double(&wide, 100, 100, rate, damping, t);
        (void)fbf_damped_step(&ours, 100, rate, damping, t);
        double naive_error = fabs(naive(rate, damping, t) / wide.position - 1);
        double our_error = fabs(ours.position / wide.position - 1);
        lab_row(lab, damping - 1.0, naive_error, our_error,
                fabs(rewritten(rate, damping, t) / wide.position - 1));
        naive_worst = fmax(naive_worst, naive_error);
        our_worst = fmax(our_worst, our_error);
    }
    lab_summary(lab, "worst_naive_error", naive_worst);
    lab_summary(lab, "worst_error", our_worst);

    lab_panel(lab, "error / distance moved", LAB_LOG_X | LAB_LOG_Y);
    lab_series(lab, "excess", "naive_error", LAB_DOTS);
    lab_series(lab, "excess", "rewritten_error", LAB_DOTS);
}

static const lab_option options[] = {
    {"rate", "1/s", "20", "the spring's rate"},
    {"dt", "s", "0.1", "the length of the one step"},
    {0}};

const lab_info spring_error_lab = {
    .name = "spring-error",
    .purpose = "The error of a float spring, as its damping exceeds 1",
    .example = "--rate 5 --dt 0.02",
    .options = options,
    .run = run};
