/* Tangled from chapters/labs/fit.nw (edit it there; checksum 354448390) */
#include "labs/fit.h"

#include <math.h>
#include <stdlib.h>

static log_hints read_hints(lab_run *lab) {
    static const int bases[] = {0, 10, 16}, wraps[] = {0, -1, 8, 16, 32};
    static const int downs[] = {0, -1, 1};
    int base = bases[lab_choice(lab, "base")];
    log_hints hints = {
        .column = {lab_text(lab, "position"), lab_text(lab, "subpixel"),
                   lab_text(lab, "frame"), lab_text(lab, "time")},
        .base = {base, base, bases[lab_choice(lab, "frame-base")], 10},
        .motion = (fbf_fit_motion)lab_choice(lab, "motion"),
        .time_unit = lab_choice(lab, "time-unit"),
        .delimiter = "\0,;\t| "[lab_choice(lab, "delimiter")],
        .decimal_mark = "\0.,"[lab_choice(lab, "decimal")],
        .wrap_bits = wraps[lab_choice(lab, "wrap")],
        .down = downs[lab_choice(lab, "axis")],
        .precision = (log_precision)lab_choice(lab, "precision"),
        .from = lab_given(lab, "from") ? lab_number(lab, "from") : -HUGE_VAL,
        .to = lab_given(lab, "to") ? lab_number(lab, "to") : HUGE_VAL};
    if (lab_given(lab, "scale"))
        hints.scale = (double)lab_count(lab, "scale", 1, 1L << 30);
    if (lab_given(lab, "spread"))
        hints.spread = lab_between(lab, "spread", 1e-9, 1e6);
    if (lab_given(lab, "fps"))
        hints.fps = lab_between(lab, "fps", 1e-3, 1e6);
    if (hints.spread > 0 && hints.precision == LOG_EXACT)
        lab_usage_error(lab, "exact positions have no --spread");
    return hints;
}

static void show(lab_run *lab, const game_log *game, fbf_fit_motion motion) {
    size_t room = FBF_STRETCH_ROOM(game->log.count);
    fit_outcome outcome = {.game = game, .motion = motion};
    outcome.stretches = lab_allocate(lab, room, sizeof(fbf_stretch));
    if (!outcome.stretches)
        return;
    fbf_status status = fbf_fit_recording(&outcome.fit, outcome.stretches, room,
                                          &game->log, motion);
    if (status != FBF_OK) {
        lab_data_error(lab, "cannot fit this log: %s", fbf_status_text(status));
        return;
    }

    fit_judge(lab, &outcome);
    if (lab_given(lab, "table") || lab_wants_plot(lab))
        fit_tabulate(lab, &outcome);
    if (lab_given(lab, "table") || lab_wants_json(lab))
        fit_summarise(lab, &outcome);
    else
        fit_report(lab, &outcome);
    free(outcome.reason.chars);
    free(outcome.warnings.chars);
}

static size_t read_input(void *lab, char *into, size_t room) {
    return lab_read(lab, into, room);
}

static void run(lab_run *lab) {
    if (!lab_has_input(lab))
        lab_usage_error(lab, "give a file, or - for standard input, as in: "
                             "fbf fit run.csv --position y");
    log_hints hints = read_hints(lab);
    if (lab_refused(lab))
        return;
    game_log game = {.file = lab_operand(lab) ? lab_operand(lab) : "-"};
    if (log_read(&game, read_input, lab, &hints))
        show(lab, &game, hints.motion);
    else if (game.fault.kind == LOG_BAD_HINT)
        lab_usage_error(lab, "%s", game.fault.message.chars);
    else if (game.fault.kind == LOG_BAD_DATA)
        lab_data_error(lab, "%s", game.fault.message.chars);
    else
        lab_data_error(lab, "out of memory");
    log_close(&game);
}

/* One option overrides each thing that the reader works out. */
static const lab_option options[] = {
    {"position", "column", NULL,
     "a name, or a number from 1; y, or x for a run"},
    {"subpixel", "column", NULL,
     "the position's fraction; y_sub for y, or none"},
    {"frame", "column", NULL, "frame numbers; none makes each row a frame"},
    {"time", "column", NULL, "each row's time; none ignores the log's clock"},
    {"time-unit", "auto|s|ms|us|ns", "auto", "of that column"},
    {"fps", "frames/s", NULL, "frames a second, if the log has no times"},
    {"motion", "fall|run", "fall", "a height, or a distance along the ground"},
    {"from", "frame", NULL, "leave out the frames before this"},
    {"to", "frame", NULL, "leave out the frames after this"},
    {"table", NULL, NULL, "print each frame and its fit, not the report"},
    {"axis", "auto|up|down", "auto", "which way positions increase"},
    {"scale", "count", NULL,
     "subpixels to a pixel; alone, the position's unit"},
    {"precision", "auto|exact|floored|rounded", "auto", "what positions hide"},
    {"spread", "px", NULL, "the least width of the band that errors stay in"},
    {"wrap", "auto|none|8|16|32", "auto", "bits at which positions wrap"},
    {"base", "auto|10|16", "auto", "of the position and the subpixel"},
    {"frame-base", "auto|10|16", "auto", "of the frame numbers"},
    {"delimiter", "auto|comma|semicolon|tab|bar|space", "auto",
     "between columns"},
    {"decimal", "auto|point|comma", "auto", "the decimal mark"},
    {0}};

const lab_info fit_lab = {
    .name = "fit",
    .purpose = "A game's gravity, jump and running constants, from a log",
    .example = "run.csv --position y --subpixel y_sub",
    .options = options,
    .run = run,
    .operand = "FILE"};
