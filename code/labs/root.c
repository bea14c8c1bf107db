/* Tangled from chapters/labs/root.nw (edit it there; checksum 3211567999) */
#include "fbf/fixed_length.h"
#include "lab/fixed.h"

#include <math.h>

static void run(lab_run *lab) {
    bool wide = lab_format(lab).word_bits == 32;
    int32_t word = lab_word(lab, "value");
    int32_t root = wide ? fbf_q16_16_sqrt(word) : fbf_q8_8_sqrt((fbf_q8_8)word);
    double n = lab_value(lab, word), guess = lab_between(lab, "guess", 1e-6, 1e6);
    long steps = lab_count(lab, "steps", 0, 64);
    if (word < 0) {
        lab_usage_error(lab, "--value is negative, so it has no square root");
        return;
    }

    lab_column(lab, "step", NULL);
    lab_column(lab, "guess", NULL);
    lab_column(lab, "quotient", NULL);
    lab_column(lab, "error", NULL);
    for (long step = 0; step <= steps; step++) {
        lab_row(lab, (double)step, guess, n / guess, guess - sqrt(n));
        guess = (guess + n / guess) / 2;
    }
    lab_summary(lab, "root", lab_value(lab, root));
    lab_summary(lab, "raw", root);

    lab_panel(lab, "guess", LAB_LINEAR);
    lab_series(lab, "step", "guess", LAB_DOTS);
    lab_level(lab, "root", sqrt(n));
}

static const lab_option options[] = {
    LAB_FIXED_FORMAT_OPTION,
    {"value", "number", "10", "whose root to take"},
    {"guess", "number", "8", "where Newton's method starts"},
    {"steps", "count", "5", "how many steps it takes"},
    {0}};

const lab_info root_lab = {
    .name = "root",
    .purpose = "Newton's method for a square root, and the nearest word",
    .example = "--format 16.16 --value 30000 --guess 128",
    .options = options,
    .run = run};
