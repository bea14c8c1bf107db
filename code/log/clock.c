/* Counts the frames by the log's clock, and finds the frame rate. */
#include "reader.h"

#include "fbf/retime.h"

/* The unit, as a power of 0.001, in which a row takes 1.5 ms to 1.5 s. */
static int guess_power(const double *times, size_t rows) {
    double sum = 0, count = 0;
    for (size_t n = 1; n < rows && count < 1000; n++)
        if (times[n] > times[n - 1]) {
            sum += log10((times[n] - times[n - 1]) / 1.5) / 3;
            count++;
        }
    return count > 0 ? (int)fmin(fmax(floor(sum / count) + 1, 0), 3) : 0;
}

static void convert_to_seconds(log_reader *reader, const log_column *time) {
    static const char *const prefixes[] = {"", "milli", "micro", "nano"};
    bool clock = log_count(time, LOG_TIMED) > log_count(time, LOG_WITH_UNIT);
    int given = reader->hints->time_unit;
    given = given ? given : clock ? 1 : time->unit.of_time;
    int power = given ? given - 1 : guess_power(time->values, reader->count);
    bool sure = given || (!power && (reader->names.count || !time->optional));
    log_say(reader, LOG_FINE, !sure,
            "Times are %s, taken as %sseconds (--time, --time-unit).",
            time->label, prefixes[power]);
    for (size_t n = 0; n < reader->count; n++)
        time->values[n] /= pow(1000, power);
}

/* A guess is one of these rates of a game's physics, at one of 64 phases. */
static const double RATES[] = {30, 50, 60, 64, 72, 90, 100, 120};

static double tick_at(double time, int guess) {
    int rate = guess / 64, phase = guess % 64;
    return floor(time * RATES[rate] + (phase + 0.3) / 64);
}

/* How much the acceleration varies under a guess, or under none if it is -1. */
static double roughness(const fbf_sample *s, const double *t, size_t count,
                        int guess) {
    double sum = 0, dt = 1, v = 0, a = 0;
    for (size_t n = 1; n < count; n++) {
        double last_dt = dt, last_v = v, last_a = a;
        double ticks = guess < 0
                           ? s[n].frame - s[n - 1].frame
                           : tick_at(t[n], guess) - tick_at(t[n - 1], guess);
        if (ticks == 0 && s[n].position == s[n - 1].position)
            continue;
        dt = ticks;
        v = (s[n].position - s[n - 1].position) / dt;
        a = (v - last_v) / (dt + last_dt);
        sum += sqrt(fabs(a - last_a));
    }
    return sum * (guess < 0 ? 1 : RATES[guess / 64]);
}

/* With physics at 60 Hz and rows at 50, every fifth row is two ticks on. If
 * that is smoother than what was `made`, it takes its place. */
static void find_ticks(log_reader *reader, fbf_retiming *made, fbf_sample *out,
                       const double *t) {
    const fbf_sample *s = reader->game->samples;
    size_t first = 0, count = reader->count;
    double least = INFINITY;
    int best = -1;
    while (first + 1 < count && s[first + 1].position == s->position)
        first++;
    size_t tried = count - first < 1000 ? count - first : 1000;
    for (int guess = 0; tried > 60 && guess < 8 * 64; guess++) {
        double rough = roughness(s + first, t + first, tried, guess);
        best = rough < 0.99 * least ? guess : best;
        least = best == guess ? rough : least;
    }
    double before = made->rate.value * roughness(out, t, made->count, -1);
    /* Frames that were guessed anyway need only be matched. */
    bool guessed = made->recounted || made->rule == FBF_RETIME_CHANGES;
    before *= guessed ? 1.05 : 0.93;
    if (best < 0 || !(roughness(s, t, count, best) < before))
        return;
    *made = (fbf_retiming){.rate.value = RATES[best / 64]};
    for (size_t n = 0; n < count; n++)
        if (n == 0 || tick_at(t[n], best) != tick_at(t[n - 1], best))
            out[made->count++] = (fbf_sample){
                tick_at(t[n], best) - tick_at(*t, best), s[n].position};
    if (made->count == count && out[count - 1].frame == (double)count - 1)
        return; /* one tick to a row after all */
    reader->game->guessed_frames = true;
    log_warn(reader, "Rows seem to skip or repeat ticks of %g Hz.",
             RATES[best / 64]);
}

void log_settle_clock(log_reader *reader) {
    game_log *game = reader->game;
    const double *times = reader->columns[LOG_TIME].values;
    double given = reader->hints->fps, per = times ? 1 : given;
    fbf_sample *out = malloc(reader->count * sizeof *out);
    fbf_log log = {game->samples, reader->count, reader->finest_step,
                   log_count(reader->columns, LOG_FRACTION) > 0, 0};
    fbf_retiming made = {FBF_RETIME_AS_GIVEN, .count = reader->count};
    if (times)
        convert_to_seconds(reader, reader->columns + LOG_TIME);
    if (log_got(reader, out) && fbf_retime(&made, out, &log, times) == FBF_OK) {
        if (times)
            find_ticks(reader, &made, out, times);
        memcpy(game->samples, out, made.count * sizeof *out);
    }
    free(out);
    reader->count = made.count;
    reader->uneven = made.rule == FBF_RETIME_UNEVEN;
    game->fps.value = made.rate.value * per;
    game->fps.error = made.rate.error * per;
    bool changes = made.rule == FBF_RETIME_CHANGES;
    game->guessed_frames |= changes || made.recounted;
    if (changes)
        log_warn(reader, "The position changes less often than it is logged, "
                         "so each change was taken as a frame.");
    else if (made.recounted)
        log_warn(reader, "Rows that skip or repeat a tick: %zu.",
                 made.recounted);
    if (made.spikes)
        log_warn(reader, "Rows left out, as far off the path: %zu.",
                 made.spikes);
    if (changes && !times && given > 0)
        log_warn(reader,
                 "--fps counts rows, so the game steps at %.4g Hz. If it steps "
                 "at %.4g, give --fps %.4g.",
                 game->fps.value, given, given / made.rate.value);
    if (reader->uneven)
        log_note(reader, "Steps are uneven, so a frame is their usual length.");
    bool agree = !reader->uneven && fabs(game->fps.value - given) < given / 100;
    if (times && agree)
        game->fps = (fbf_estimate){.value = given};
    else if (times && given > 0)
        log_warn(reader, "The times overrule --fps; see --time none.");
}
