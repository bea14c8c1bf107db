/* Makes one position of each row's pixel and subpixel, and undoes wrapping. */
#include "reader.h"

#define MOST_RATIOS 2048

/* Third differences of the pixel and the subpixel from row n, passing over
 * repeated rows. Both are 0 if n is one, or if the position soon stands. */
static double third_differences(const log_reader *reader, size_t n,
                                double *of_subpixel) {
    static const double weights[] = {-1, 3, -3, 1};
    const double *y = reader->columns[LOG_POSITION].values;
    const double *sub = reader->columns[LOG_SUBPIXEL].values;
    double whole = 0, part = 0;
    size_t k = 0;
    for (size_t i = n; k < 4 && i < reader->count && i <= n + 8 * k; i++)
        if (i == 0 || y[i] != y[i - 1] || sub[i] != sub[i - 1]) {
            whole += weights[k] * y[i];
            part += weights[k++] * sub[i];
        }
    *of_subpixel = k == 4 ? part : 0;
    return k == 4 ? whole : 0;
}

/* A step of nearly a whole word is a short step the other way. The word is the
 * narrowest, signed or not, that holds every position. */
static void unwrap(log_reader *reader) {
    double *values = reader->columns[LOG_POSITION].values, room = 0;
    bool negative = false, wraps = false;
    for (size_t n = 0; n < reader->count; n++) {
        room = fmax(room, fmax(values[n], -values[n] - 0.5));
        negative |= values[n] < 0;
    }
    int given = reader->hints->wrap_bits, bits = given ? given : 8;
    while (!given && bits > 0 && room >= ldexp(1, bits - negative))
        bits = bits < 32 ? 2 * bits : -1;
    double span = ldexp(1, bits), carried = 0;
    double far = given ? span / 2 : span * 7 / 8;
    for (size_t n = 1; bits > 0 && n < reader->count; n++) {
        double step = values[n] + carried - values[n - 1];
        if (fabs(step) > far && fabs(step) < span)
            carried -= copysign(span, step);
        wraps |= carried != 0;
        values[n] += carried;
    }
    if (wraps)
        log_note(reader, "Positions wrap at %d bits (--wrap).", bits);
}

static int compare(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Under constant acceleration the third difference of pixel * scale + subpixel
 * is zero, and each frame on which the pixel's is not gives the scale. */
static double guess_scale(const log_reader *reader, double most) {
    double ratios[MOST_RATIOS], binary = ldexp(2, ilogb(fmax(most, 0.5)));
    size_t count = 0;
    for (size_t n = 0; n + 3 < reader->count && count < MOST_RATIOS; n++) {
        double part, whole = third_differences(reader, n, &part);
        if (whole != 0 && fabs(whole) <= 3)
            ratios[count++] = -part / whole;
    }
    qsort(ratios, count, sizeof *ratios, compare);
    double median = count >= 3 ? ratios[count / 2] : 0;
    if (median <= most || median != floor(median))
        return binary;
    bool agreed = ratios[count * 3 / 10] == ratios[count * 7 / 10];
    return agreed || fabs(median - binary) > binary / 50 ? median : binary;
}

/* True subpixels make the motion smoother than whole pixels are. A column that
 * nobody asked for must also cancel most of the pixels' jitter. */
static bool smooths(const log_reader *reader, double scale) {
    const log_column *subpixel = reader->columns + LOG_SUBPIXEL;
    double gain = 0, votes = 0;
    for (size_t n = 0; n + 3 < reader->count; n++) {
        double part, whole = third_differences(reader, n, &part);
        double both = whole + part / scale;
        gain += fabs(whole) <= 3 ? fabs(whole) - fabs(both) : 0;
        if (whole != 0 && fabs(whole) <= 3)
            votes += fabs(both) < 0.25 ? 1 : -1;
    }
    return subpixel->optional ? votes > 0 && gain > 0 : gain >= -3;
}

static double settle_scale(log_reader *reader) {
    log_column *subpixel = reader->columns + LOG_SUBPIXEL;
    double scale = reader->hints->scale, most = 0;
    log_forbid(reader, LOG_POSITION, LOG_FRACTION, "has a fraction already");
    for (size_t n = 0; n < reader->count; n++)
        most = fmax(most, fabs(subpixel->values[n]));
    if (scale > 0 && most > scale)
        log_refuse(reader, "a subpixel of %.10g is over --scale", most);
    bool fractions = log_count(subpixel, LOG_FRACTION) && most <= 1;
    scale = scale > 0 ? scale : fractions ? 1 : guess_scale(reader, most);
    if (!smooths(reader, scale))
        log_refuse(reader,
                   "%s, in 1/%.0f, does not smooth the position, so it is not "
                   "its subpixel (--subpixel, --scale, --base)",
                   subpixel->label, scale);
    log_note(reader, "Subpixels are %s, in %s, %.0f to a pixel (--scale).",
             subpixel->label, subpixel->hex ? "hexadecimal" : "decimal", scale);
    log_excuse(reader, LOG_SUBPIXEL);
    return subpixel->used ? scale : 1;
}

void log_settle_positions(log_reader *reader) {
    const log_column *pixel = reader->columns + LOG_POSITION;
    const log_column *subpixel = reader->columns + LOG_SUBPIXEL;
    unwrap(reader);
    double scale = fmax(reader->hints->scale, 1);
    scale = subpixel->used ? settle_scale(reader) : scale;
    /* Binary fractions are exact in a double. Others stay whole subpixels. */
    double divisor = ldexp(1, ilogb(scale)) == scale ? scale : 1;
    reader->game->units_per_pixel = scale / divisor;
    reader->finest_step = (subpixel->used ? subpixel : pixel)->step / divisor;
    for (size_t n = 0; n < reader->count; n++) {
        double units = pixel->values[n];
        units = subpixel->used ? units * scale + subpixel->values[n] : units;
        reader->game->samples[n].position = units / divisor;
    }
}
