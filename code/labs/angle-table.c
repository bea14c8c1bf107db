/* Tangled from chapters/labs/angle-table.nw (edit it there; checksum 4212628413) */
#include "lab/lab.h"

#include <math.h>

#define TURN 6.283185307179586

static double sine_16_16(int i) {
    return 16777216 * sin(TURN * i / 1024);
}

static double sine_8_8(int i) {
    return 8192 * sin(TURN * i / 256);
}

static double atan_16_16(int i) {
    return 16777216 * atan(i / 128.0) / TURN;
}

static double atan_8_8(int i) {
    return 65536 * atan(i / 64.0) / TURN;
}

static double root_16_16(int i) {
    return 65536 * sqrt(64 + i);
}

typedef struct table {
    const char *name;
    double (*entry)(int i);
    int bits, last;
    bool repeats_last; /* a lerp at the very end reads one entry more */
} table;

/* In the order of --table's choices. */
static const table tables[] = {{"sine_16_16", sine_16_16, 32, 256, true},
                               {"sine_8_8", sine_8_8, 16, 64, true},
                               {"atan_16_16", atan_16_16, 32, 128, true},
                               {"atan_8_8", atan_8_8, 16, 64, true},
                               {"root_16_16", root_16_16, 32, 192, false}};

static int count_of(const table *t) {
    return t->last + 1 + t->repeats_last;
}

static long word_of(const table *t, int i) {
    return lround(t->entry(i < t->last ? i : t->last));
}

static void print_c(lab_run *lab, const table *t) {
    lab_print(lab, "const uint%d_t fbfi_%s[%d] = {", t->bits, t->name, count_of(t));
    for (int i = 0; i < count_of(t); i++)
        lab_print(lab, "%s %ld,", i % (t->bits == 16 ? 11 : 7) ? "" : "\n   ", word_of(t, i));
    lab_print(lab, "\n};\n");
}

static void print_ca65(lab_run *lab, const table *t) {
    const char *line = t->bits == 16 ? "\n    .word " : "\n    .dword ";
    lab_print(lab, "fbf_%s:", t->name);
    for (int i = 0; i < count_of(t); i++)
        lab_print(lab, "%s%ld", i % (t->bits == 16 ? 11 : 6) ? ", " : line, word_of(t, i));
    lab_print(lab, "\n");
}

static void run(lab_run *lab) {
    const table *t = &tables[lab_choice(lab, "table")];
    bool as_c = lab_choice(lab, "show") == 0;
    double from_tie = 0.5;

    lab_column(lab, "index", NULL);
    lab_column(lab, "entry", "raw");
    for (int i = 0; i < count_of(t); i++)
        lab_row(lab, i, (double)word_of(t, i));
    for (int i = 0; i <= t->last; i++)
        from_tie = fmin(from_tie, fabs(fmod(t->entry(i), 1) - 0.5));
    lab_summary(lab, "entries", count_of(t));
    lab_summary(lab, "bytes", count_of(t) * (t->bits / 8.0));
    lab_summary(lab, "from_tie", from_tie);
    lab_panel(lab, "entry (raw)", LAB_LINEAR);
    lab_series(lab, "index", "entry", LAB_DOTS);
    if (!lab_wants_json(lab) && !lab_wants_plot(lab))
        (as_c ? print_c : print_ca65)(lab, t);
}

static const lab_option options[] = {
    {"table", "sine-16.16|sine-8.8|atan-16.16|atan-8.8|root-16.16", "sine-8.8", "which table"},
    {"show", "c|ca65", "c", "how to write it"},
    {0}};

const lab_info angle_table_lab = {
    .name = "angle-table",
    .purpose = "The tables behind sine, atan2 and square root, as source code",
    .example = "--table atan-8.8 --show ca65",
    .options = options,
    .run = run};
