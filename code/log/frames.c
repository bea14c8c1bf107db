/* Gives each row its frame, and keeps one row of each frame. */
#include "reader.h"

/* 1 if the column keeps rising, -1 if it keeps falling, and otherwise 0. */
static int direction(const log_reader *reader, log_role role, size_t odds) {
    const double *by = reader->columns[role].values;
    size_t rises = 0, falls = 0, few = reader->count / 10;
    for (size_t n = 1; by && n < reader->count; n++) {
        rises += by[n] > by[n - 1];
        falls += by[n] < by[n - 1];
    }
    return (rises > odds * falls + few) - (falls > odds * rises + few);
}

static void put_in_order(log_reader *reader) {
    log_column *time = reader->columns + LOG_TIME;
    log_column *frame = reader->columns + LOG_FRAME;
    double *t = time->values;
    size_t last = reader->count - 1;
    /* A wait that is not positive counts against the column. */
    for (size_t n = 0; reader->waits && t && n <= last; n++)
        t[n] = (n ? t[n - 1] : 0) + (t[n] > 0 ? t[n] : -1);
    if (time->optional && !direction(reader, LOG_TIME, 9))
        log_refuse(reader, "%s does not keep advancing", time->label);
    log_excuse(reader, LOG_TIME);
    /* An index beside a falling time counts the file's rows, not frames. */
    if (frame->guessed && direction(reader, LOG_TIME, 9) < 0)
        log_drop(frame);
    log_role by = frame->used ? LOG_FRAME : LOG_TIME;
    if (direction(reader, by, 2) >= 0)
        return;
    log_note(reader, "The newest row is first, so the rows were reversed.");
    for (log_column *c = reader->columns; c < reader->columns + LOG_ROLES; c++)
        for (size_t n = 0; c->used && 2 * n < last; n++) {
            double swapped = c->values[n];
            c->values[n] = c->values[last - n];
            c->values[last - n] = swapped;
        }
}

/* With no frames given, each row is one. A row with the time and position of
 * the last is the same one, unless the clock is merely coarse. */
static void count_rows(log_reader *reader) {
    const double *y = reader->columns[LOG_POSITION].values;
    const double *t = reader->columns[LOG_TIME].values;
    fbf_sample *samples = reader->game->samples;
    size_t moves = 0, timeless = 0;
    if (!t)
        log_note(reader, "Each row is one frame, counted from 0 (--frame).");
    for (size_t n = 1; t && n < reader->count; n++) {
        moves += y[n] != y[n - 1];
        timeless += y[n] != y[n - 1] && t[n] == t[n - 1];
    }
    if (10 * timeless > moves)
        log_warn(reader,
                 "Rows that share a time but not a position: %zu. Each was "
                 "taken as a frame, so they must all be of one object.",
                 timeless);
    for (size_t n = 1; n < reader->count; n++) {
        bool same = t && 10 * timeless < moves && t[n] == t[n - 1];
        samples[n].frame = samples[n - 1].frame + !(same && y[n] == y[n - 1]);
    }
}

static void note_irregular_frames(log_reader *reader, size_t repeats) {
    const fbf_sample *samples = reader->game->samples;
    size_t gaps = 0, wide = 0, resets = 0;
    for (size_t n = 1; n < reader->count; n++) {
        double step = samples[n].frame - samples[n - 1].frame;
        gaps += step > 1;
        wide += step > FBF_STRETCH_LONGEST_GAP;
        resets += step < 0;
    }
    if (3 * wide > reader->count + 9)
        log_refuse(reader, "most frames are missing; give a clock as --time");
    if (repeats)
        log_say(reader, LOG_FINE, repeats >= reader->count,
                "Rows that repeat a frame: %zu. The last of each is used.",
                repeats);
    if (gaps || resets)
        log_note(reader, "Gaps in the frames: %zu. Resets: %zu.", gaps, resets);
}

void log_settle_frames(log_reader *reader) {
    log_column *columns = reader->columns, *end = columns + LOG_ROLES;
    const log_hints *hints = reader->hints;
    size_t kept = 0, repeats = 0;
    double before = 0, carried = 0;
    fbf_sample *samples = calloc(reader->count, sizeof *samples);
    reader->game->samples = samples;
    if (!log_got(reader, samples != NULL))
        return;
    put_in_order(reader);
    const double *frames = columns[LOG_FRAME].values;
    log_forbid(reader, LOG_FRAME, LOG_FRACTION, "is not whole; see --time");
    if (!frames)
        count_rows(reader);
    for (size_t row = 0; row < reader->count; row++) {
        double now = frames ? frames[row] : samples[row].frame;
        for (const log_column *c = columns; c < end; c++)
            now = c->used && isnan(c->values[row]) ? NAN : now;
        /* A counter of one or two bytes runs over, and others are reset. */
        bool full = now == 0 && (before == 255 || before == 65535);
        carried = now < before ? full * (carried + before + 1) : carried;
        before = isnan(now) ? before : now;
        now += carried;
        if (!(now >= hints->from && now <= hints->to))
            continue;
        bool repeat = kept > 0 && now == samples[kept - 1].frame;
        repeats += repeat;
        kept += !repeat;
        samples[kept - 1].frame = now;
        for (log_column *c = columns; c < end; c++)
            if (c->used)
                c->values[kept - 1] = c->values[row];
    }
    reader->count = kept;
    if (kept == 0)
        log_refuse(reader, "no row has a position, within any --from and --to");
    if (carried > 0)
        log_note(reader, "The frame counter overflows, and was carried on.");
    note_irregular_frames(reader, repeats);
}
