/* Tangled from chapters/labs/sigmoid_error.nw (edit it there; checksum 98740404) */
/* fbf sigmoid --show error and sweep: three formulas in float. */
#include "fbf/ease.h"
#include "labs/sigmoid.h"

#include <tgmath.h>

static float sigmoid_naive(float t, float a) {
    float here = expf(-a * (2 * t - 1)), end = expf(-a);
    return (1 + (1 - here) / (1 + here) * (1 + end) / (1 - end)) / 2;
}

static float clamp(float x, float least, float most) {
    return fminf(fmaxf(x, least), most);
}

/* GLSL has no `static`, so it is said here. */
static float sigmoid_shader(float t, float steepness, float scale);

float sigmoid_shader(float t, float steepness, float scale) {
    if (t <= 0.0f || t >= 1.0f)
        return clamp(t, 0.0f, 1.0f);
    float z = clamp(steepness * (t - 0.5f), -10.0f, 10.0f);
    return clamp(0.5f + scale * tanh(z), 0.0f, 1.0f);
}

static float sigmoid_as_shaded(float t, float a) {
    float steepness = fmaxf(a, 0.001F);
    float scale = 0.5F / tanhf(steepness / 2);
    return sigmoid_shader(t, steepness, scale);
}

/* A form that neither cancels nor, for a up to 500, overflows. */
static long double true_sigmoid(long double t, long double a) {
    if (a == 0)
        return t;
    return sinhl(a * t) / (2 * sinhl(a / 2) * coshl(a * (t - 0.5L)));
}

/* In gaps between floats of the truth's size. */
static double in_ulps(long double difference, long double truth) {
    int exponent = truth < 0x1p-126 ? -126 : ilogbl(truth);
    return (double)ldexpl(difference, 23 - exponent);
}

enum {
    FORMULAS = 3
};

static float (*const formulas[FORMULAS])(float t, float a) = {
    sigmoid_naive, sigmoid_as_shaded, fbf_ease_sigmoid};
static const char *const formula_names[FORMULAS] = {"typed", "shader", "ours"};

/* Unlike fmax, this keeps a NaN. */
static double worse(double worst, double error) {
    return isnan(worst) || worst >= fabs(error) ? worst : fabs(error);
}

static void begin_errors(lab_run *lab, const char *across, const char *unit) {
    lab_column(lab, across, NULL);
    lab_panel(lab, unit ? "error (ULP)" : "error", LAB_LOG_X | LAB_LOG_Y);
    for (int f = 0; f < FORMULAS; f++) {
        lab_column(lab, formula_names[f], unit);
        lab_series(lab, across, formula_names[f], LAB_DOTS);
    }
}

static void add_errors(lab_run *lab, double across, const double *errors) {
    lab_row(lab, across, isfinite(errors[0]) ? errors[0] : LAB_NO_VALUE, errors[1],
            errors[2]);
}

/* The worst error in each of 60 bands of t, from a millionth up to 1. */
void sigmoid_show_error(lab_run *lab, float a) {
    if (a > 500) {
        lab_usage_error(lab, "--show error needs a steepness of at most 500");
        return;
    }
    double worst = 0;
    begin_errors(lab, "t", "ULP");
    for (int band = -60; band < 0; band++) {
        double errors[FORMULAS] = {0};
        for (int n = 0; n < 100; n++) {
            float t = (float)pow(10.0, (band + n / 100.0) / 10);
            long double truth = true_sigmoid(t, a);
            for (int f = 0; f < FORMULAS; f++)
                errors[f] =
                    worse(errors[f], in_ulps(formulas[f](t, a) - truth, truth));
        }
        add_errors(lab, pow(10.0, (band + 0.5) / 10), errors);
        worst = worse(worst, errors[2]);
    }
    lab_summary(lab, "worst_ulps", worst);
}

/* The worst error over t, at steepnesses from 1e-9 to 500. */
void sigmoid_show_sweep(lab_run *lab) {
    double worst_shader = 0, worst_ours = 0;
    begin_errors(lab, "steepness", NULL);
    for (int tenths = -90; tenths <= 27; tenths++) {
        float a = (float)fmin(pow(10.0, tenths / 10.0), 500.0);
        double errors[FORMULAS] = {0};
        for (int n = 0; n <= 199; n++) {
            float t = (float)n / 199;
            long double truth = true_sigmoid(t, a);
            for (int f = 0; f < FORMULAS; f++)
                errors[f] =
                    worse(errors[f], (double)(formulas[f](t, a) - truth));
        }
        add_errors(lab, a, errors);
        worst_shader = worse(worst_shader, errors[1]);
        worst_ours = worse(worst_ours, errors[2]);
    }
    lab_summary(lab, "worst_shader_error", worst_shader);
    lab_summary(lab, "worst_error", worst_ours);
}
