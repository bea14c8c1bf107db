/* Decides how far a log's positions may be from the game's own. */
#include "reader.h"

static const double FINEST = 1.0 / 65536;

static double second_difference(const fbf_sample *s) {
    return s[2].position - 2 * s[1].position + s[0].position;
}

/* The largest step, up to a pixel, of which every position is a multiple; 0 if
 * it is finer than 16.16 can hold. */
static double find_grid(const game_log *game, size_t count) {
    double grid = game->units_per_pixel;
    for (const fbf_sample *s = game->samples; s < game->samples + count; s++)
        for (double rest = fabs(s->position); rest > 0 && grid >= FINEST;) {
            double next = fmod(grid, rest);
            grid = rest;
            rest = next;
        }
    return grid >= FINEST ? grid : 0;
}

/* Exact positions hold a second difference for frame after frame, and cut ones
 * jitter by a step or two. Holding only a step or two proves little. Floats
 * often hold one by luck, so what may be floats must never jitter. */
static bool seems_exact(const log_reader *reader, double grid, bool floats) {
    double held = 0, held_small = 0, jitter = 0;
    for (size_t n = 0; n + 4 < reader->count; n++) {
        const fbf_sample *s = reader->game->samples + n;
        double a = second_difference(s), change = second_difference(s + 1) - a;
        if (s[4].frame - s->frame != 4)
            continue;
        if (change != 0)
            jitter += fabs(change) <= 3 * grid;
        else if (a != 0 && second_difference(s + 2) == a)
            *(fabs(a) >= 3 * grid ? &held : &held_small) += 1;
    }
    if (grid == reader->game->units_per_pixel)
        return held > 2 * jitter;
    /* Subpixels that nobody vouched for may be cut short themselves. */
    held *= reader->columns[LOG_SUBPIXEL].optional ? 0.5 : 3;
    return (floats ? 0 : held + held_small / 10) >= jitter;
}

/* An engine's floats round at every step, and over a jump the position and the
 * speed each stray by some units in their last place. */
static double float_drift(const fbf_sample *samples, size_t count) {
    double size = 0;
    for (const fbf_sample *s = samples; s + 2 < samples + count; s++) {
        double speed = fmin(fabs(s[1].position - s[0].position),
                            fabs(s[2].position - s[1].position));
        if (speed > 0 && fabs(second_difference(s)) < speed)
            size = fmax(size, fabs(s[1].position) + 200 * speed);
    }
    return ldexp(size, -20);
}

static log_precision guess_precision(const log_reader *reader, double grid) {
    if (reader->hints->spread > 0 || grid == 0 || reader->uneven)
        return LOG_ROUNDED;
    /* Floats printed in full lie on a fine grid too. */
    bool decimals = log_count(reader->columns + LOG_POSITION, LOG_FRACTION) ||
                    log_count(reader->columns + LOG_SUBPIXEL, LOG_FRACTION);
    bool floats = decimals && grid < 1.0 / 256;
    if (seems_exact(reader, grid, floats))
        return LOG_EXACT;
    return floats ? LOG_ROUNDED : LOG_FLOORED;
}

void log_settle_precision(log_reader *reader) {
    game_log *game = reader->game;
    double grid = find_grid(game, reader->count), pixel = game->units_per_pixel;
    game->precision = reader->hints->precision ? reader->hints->precision
                                               : guess_precision(reader, grid);
    /* Subpixels are a game's own, and so are whole numbers with no clock. */
    log_unit unit = reader->columns[LOG_POSITION].unit;
    bool pixels = (grid == pixel && !reader->columns[LOG_TIME].used) ||
                  reader->hints->scale > 0 ||
                  reader->columns[LOG_SUBPIXEL].used;
    game->unit = pixels ? "px" : "units";
    if (*unit.name && !unit.of_time)
        game->unit = *unit.name == 'p' ? "px" : unit.name;
    game->log.rounded = game->precision == LOG_ROUNDED;
    double spread = grid * (1 - FINEST); /* just short of the next step */
    if (game->log.rounded || grid == 0)
        spread =
            reader->finest_step + float_drift(game->samples, reader->count);
    spread = reader->hints->spread > 0 ? reader->hints->spread * pixel : spread;
    game->log.spread = game->precision == LOG_EXACT ? 0 : spread;
    log_note(reader,
             game->precision == LOG_EXACT ? "Positions are exact (--precision)."
             : game->log.rounded
                 ? "Positions are rounded, in a band %.2g wide (--spread)."
                 : "Positions hide a fraction of up to %.3g (--precision).",
             spread / pixel);
}
