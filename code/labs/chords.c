/* Tangled from chapters/labs/chords.nw (edit it there; checksum 2820079075) */
#include "lab/lab.h"

#include <math.h>

#define QUARTER 1.5707963267948966

static void run(lab_run *lab) {
    long spans = lab_count(lab, "spans", 1, 1024), each = spans < 16 ? 64 : 16;
    double h = QUARTER / (double)spans, worst_nearest = 0, worst_chord = 0;

    lab_column(lab, "angle", "units");
    lab_column(lab, "sine", NULL);
    lab_column(lab, "nearest", NULL);
    lab_column(lab, "chord", NULL);
    lab_column(lab, "gap", NULL);
    for (long n = 0; n <= spans * each; n++) {
        double place = (double)n / (double)each, i = floor(place);
        double sine = sin(place * h), nearest = sin(round(place) * h);
        double chord = sin(i * h) + (sin((i + 1) * h) - sin(i * h)) * (place - i);
        lab_row(lab, 16384 * place / (double)spans, sine, nearest, chord, sine - chord);
        worst_nearest = fmax(worst_nearest, fabs(sine - nearest));
        worst_chord = fmax(worst_chord, sine - chord);
    }
    lab_summary(lab, "worst_nearest_error", worst_nearest);
    lab_summary(lab, "worst_chord_error", worst_chord);
    lab_summary(lab, "bound", h * h / 8);

    lab_panel(lab, "sine", LAB_LINEAR);
    lab_series(lab, "angle", "sine", LAB_LINE);
    lab_series(lab, "angle", "chord", LAB_LINE);
    lab_panel(lab, "gap", LAB_LINEAR);
    lab_series(lab, "angle", "gap", LAB_LINE);
}

static const lab_option options[] = {
    {"spans", "count", "4", "how many pieces the quarter turn is cut into"}, {0}};

const lab_info chords_lab = {
    .name = "chords",
    .purpose = "How far a lerp in a table of sines falls below the sine",
    .example = "--spans 16",
    .options = options,
    .run = run};
