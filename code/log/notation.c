/* Decides which notation each column is in, and reads its values. */
#include "reader.h"

/* Hexadecimal seldom shows this many values without a letter among them. */
#define MANY_VALUES 12

/* Counted where the value changes, so that standing still has no say. */
static bool seems_hex(const log_reader *reader, log_role role) {
    const log_column *column = reader->columns + role;
    const log_number *first = column->numbers;
    size_t changes = 0, lettered = 0, distinct = 0;
    bool met[4093] = {false}, padded = log_count(column, LOG_PADDED) > 0;
    for (const log_number *n = first; n < first + reader->count; n++) {
        if (n > first && n->hex == n[-1].hex && n->decimal == n[-1].decimal)
            continue;
        changes++;
        lettered += (n->is & LOG_LETTERED) != 0;
        distinct += !met[n->hex % sizeof met];
        met[n->hex % sizeof met] = true;
        if (role == LOG_FRAME && n > first && n->hex == n[-1].hex + 7)
            distinct = MANY_VALUES; /* it counts from 9 to 10 */
    }
    if (log_count(column, LOG_NOT_HEX) > lettered)
        return false;
    /* Three hexadecimal digits in eight are letters. Far fewer is a slip. */
    if (lettered)
        return padded || 5 * lettered >= changes;
    if (distinct >= MANY_VALUES)
        return false;
    bool others = padded && reader->shape.traits & LOG_LETTERED;
    return role == LOG_SUBPIXEL ? reader->columns[LOG_POSITION].hex : others;
}

/* A mark before three digits could be either kind, if no other cell tells. */
static bool seems_comma(log_reader *reader, log_role role) {
    const log_column *column = reader->columns + role;
    size_t commas = log_count(column, LOG_NOT_POINT);
    if (commas || log_count(column, LOG_NOT_COMMA))
        return commas > log_count(column, LOG_NOT_COMMA);
    bool comma = log_count(column, LOG_DOUBTFUL_COMMA) > 0;
    bool hundreds = log_count(column, LOG_HUNDREDS) > 0;
    if (role == LOG_FRAME && (hundreds || log_count(column, LOG_FRACTION)))
        return !comma && log_count(column, LOG_DOUBTFUL_POINT);
    /* As thousands, a column that ranges widely would move absurdly fast. */
    char splitter = reader->shape.splitter;
    bool usual = splitter == ';' || reader->shape.traits & LOG_NOT_POINT;

    for (log_number *y = column->numbers, *n = y; n < y + reader->count; n++)
        usual |= fabs(n->decimal - y->decimal) > 20;
    if (hundreds || (comma && (splitter == ',' || !usual)))
        log_forbid(reader, role,
                   comma ? LOG_DOUBTFUL_COMMA : LOG_DOUBTFUL_POINT,
                   "could be a fraction or thousands; give the decimal "
                   "mark with --decimal point or --decimal comma");
    return comma;
}

/* Also finds the last printed place. %g keeps digits, so large numbers lose
 * places. */
static void convert(log_column *column, size_t count, bool comma) {
    int places = 0, digits = 0, whole_digits = 0;
    bool whole = true;
    for (size_t row = 0; row < count; row++) {
        log_number n = column->numbers[row];
        if (column->hex && !(n.is & LOG_BLANK))
            n = (log_number){.decimal = copysign(n.hex, n.decimal)};
        if (n.is & (comma ? LOG_DOUBTFUL_POINT : LOG_DOUBTFUL_COMMA))
            n = (log_number){round(n.decimal * 1000), .digits = n.digits};
        column->values[row] = n.decimal + 0.0; /* never -0 */
        whole &= !(n.decimal > floor(n.decimal));
        places = n.places > places ? n.places : places;
        digits = n.digits > digits ? n.digits : digits;
        if (n.places > 0 && n.digits - n.places > whole_digits)
            whole_digits = n.digits - n.places;
    }
    column->step = pow(10, -fmin(places, digits - whole_digits));
    if (whole)
        log_count(column, LOG_FRACTION) = 0;
}

static void settle(log_reader *reader, log_role role) {
    static const char *const names[] = {"decimal with a point",
                                        "decimal with a comma", "hexadecimal"};
    const char *options = role == LOG_FRAME ? "--frame-base" : "--base";
    log_column *column = reader->columns + role;
    int base = reader->hints->base[role];
    char mark = reader->hints->decimal_mark, cause[80];
    bool hex = column->hex = base ? base == 16 : seems_hex(reader, role);
    bool comma = !hex && (mark ? mark == ',' : seems_comma(reader, role));
    int notation = hex ? 2 : comma;
    sprintf(cause, "is not %s (%s, --decimal)", names[notation], options);
    log_forbid(reader, role, (log_trait)(1 << notation), cause);
    column->values = calloc(reader->count, sizeof *column->values);
    if (log_got(reader, column->values != NULL))
        convert(column, reader->count, comma);
    free(column->numbers);
    column->numbers = NULL;
    size_t usual = log_count(reader->columns + LOG_POSITION, LOG_BLANK);
    if (column->optional &&
        log_count(column, LOG_BLANK) > usual + reader->count / 10)
        log_forbid(reader, role, LOG_BLANK, "is not a number");
    if (role == LOG_POSITION || role == LOG_FRAME)
        log_note(reader, "The %s is %s, in %s (%s).",
                 role ? "frame" : "position", column->label,
                 notation ? names[notation] : "decimal", options);
    log_excuse(reader, role);
    const log_sighting *blank = log_seen(column, LOG_BLANK);
    if (blank->count)
        log_warn(reader, "Rows left out for an empty %s: %zu, first line %zu.",
                 column->label, blank->count, blank->line);
}

void log_settle_notation(log_reader *reader) {
    for (log_role role = LOG_POSITION; role < LOG_ROLES; role++)
        if (reader->columns[role].used && !reader->game->fault.kind)
            settle(reader, role);
}
