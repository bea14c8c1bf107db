/* Finds the shape of a log's rows, and the headers above them, in its head. */
#include "reader.h"

/* Whether the line has what the user is after: a label for the position, or
 * numbers in the columns given, as the user would count them. */
static bool is_wanted(const log_reader *reader) {
    const char *const *given = reader->hints->column;
    bool wanted = !reader->labels.count && log_column_number(*given);
    char list[LOG_LIST];
    for (int role = 0; role < LOG_ROLES; role++) {
        size_t n = log_column_number(given[role]);
        wanted &= !n || log_is_number(log_cell(&reader->cells, n - 1), false);
    }
    log_list_names(list, reader, LOG_POSITION);
    for (size_t i = 0; i < reader->labels.count; i++)
        wanted |= log_rank(list, log_cell(&reader->labels, i)) > 0;
    return wanted;
}

/* Of the line just split. The score counts the characters of its numbers. */
static log_shape measure(const log_reader *reader) {
    log_shape line = {reader->shape.splitter, 0, reader->cells.count,
                      reader->line, .hash = 1};
    size_t weight = is_wanted(reader) ? 8 : 1, digits = 0;
    for (size_t i = 0; i < line.width; i++) {
        const char *cell = log_cell(&reader->cells, i);
        unsigned is = log_parse(cell).is;
        for (const char *c = log_cell(&reader->labels, i); *c; c++)
            line.hash = 31 * line.hash + (unsigned char)*c;
        line.hash = 31 * line.hash + (is == LOG_TEXT || is == LOG_BLANK);
        if (is == LOG_TEXT || is == LOG_BLANK)
            continue;
        line.reach = i + 1;
        line.numbers++;
        line.clock = !line.clock && is & LOG_TIMED ? i + 1 : line.clock;
        digits += strpbrk(cell, "0123456789$") != NULL;
        line.traits |= strpbrk(cell, "0123456789$") ? is : 0;
        /* "10 100" is two numbers sooner than it is ten thousand. */
        line.score += weight * (strcspn(cell, is & LOG_TIMED ? "" : " ") + 1);
    }
    line.score *= digits && (line.width > 1 || strchr(" =", line.splitter));
    return line;
}

/* The shape with the best score, summed over the lines that have it. */
static log_shape try_splitter(log_reader *reader, char splitter) {
    log_shape all[LOG_HEAD_LINES], best = {.splitter = splitter}, *end = all;
    long lone = 0; /* of two cells, how much oftener the second is no number */
    reader->shape = best;
    for (log_rewind(reader, true); log_split_next(reader);) {
        log_shape line = measure(reader), *sum = all;
        lone += line.width == 2 ? (line.reach == 1) - (line.reach == 2) : 0;
        for (*end = line; sum->hash != line.hash;)
            sum++;
        sum->score += sum == end ? 0 : line.score;
        sum->traits |= line.traits;
        end += sum == end && line.score;
        best = sum->score > best.score ? *sum : best;
    }
    best.reach -= best.width == 2 && best.reach == 2 && lone > 0;
    return best;
}

/* A header names at least half of the columns. It may be a comment. Only the
 * first may have what looks like a number, such as A0. */
static bool is_header(log_reader *reader, char *line, log_shape shape) {
    log_cells *cells = &reader->cells;
    size_t names = 0, numbers = 0, kept = 0;
    if (log_comment(line) && line[strspn(line, "# ")] != shape.splitter)
        line = log_comment(line);
    log_split(reader, line, (char)(shape.width == 1 ? '\t' : shape.splitter));
    for (size_t i = 0; i < cells->count; i++) {
        char *cell = cells->chars + cells->starts[i];
        if (shape.splitter == ' ' && kept && (*cell == '(' || *cell == '[')) {
            cell[-1] = ' '; /* a unit rejoins the name before it */
            continue;
        }
        *(log_is_number(cell, true) ? &numbers : &names) += *cell != '\0';
        cells->starts[kept++] = cells->starts[i];
    }
    cells->count = kept;
    return kept >= shape.reach && 2 * names >= shape.reach &&
           (reader->names.count ? !numbers : names > numbers) &&
           (shape.splitter != ' ' || kept <= shape.width);
}

/* How the first column changes over the first rows. */
static void follow_first_column(log_reader *reader) {
    log_number before = log_parse(log_cell(&reader->cells, 0));
    double steps = 0, up = 0, down = 0, creeps = 0;
    while (steps < 399 && log_split_next(reader)) {
        log_number now = log_parse(log_cell(&reader->cells, 0));
        if (now.is == LOG_TEXT || reader->cells.count < reader->shape.reach)
            continue;
        double step = now.decimal - before.decimal;
        steps++;
        up += step == 1 || now.hex == before.hex + 1;
        down += step == -1;
        creeps += step > 0 && step < 0.25;
        before = now;
    }
    reader->ones = fmax(up, down) / fmax(steps, 1);
    reader->creeps = creeps / fmax(steps, 1);
}

/* Reads down to the shape's first line. The preamble ends with the last header,
 * or where rows begin. Labels are their own header. */
static void adopt(log_reader *reader, log_shape shape) {
    bool labelled = shape.splitter == LOG_LABELLED, begun = false;
    reader->shape = shape;
    reader->preamble = reader->header = 0;
    reader->names.count = reader->names.length = 0;
    log_rewind(reader, true);
    for (size_t n = 1; n <= shape.line && !reader->game->fault.kind; n++) {
        char *line = log_next_line(reader);
        log_split(reader, line, shape.splitter);
        log_shape row = measure(reader);
        bool above = n < shape.line;
        bool unlike = !row.score || (row.width != shape.width &&
                                     2 * row.numbers < shape.numbers);
        /* Labels that are all empty take up one byte each. */
        bool header = labelled ? !above && reader->labels.length > row.width
                               : above && is_header(reader, line, shape);
        const log_cells *from = labelled ? &reader->labels : &reader->cells;
        reader->header = header ? reader->names.count : reader->header;
        for (size_t i = 0; header && i < shape.width; i++)
            log_add_cell(&reader->names, log_cell(from, i));
        if (!above || !row.width || log_comment(line))
            continue;
        begun = !header && (begun || !unlike);
        reader->preamble = begun ? reader->preamble : n;
    }
    follow_first_column(reader);
}

void log_find_shape(log_reader *reader) {
    const log_hints *hints = reader->hints;
    char given = hints->delimiter, mark = hints->decimal_mark;
    log_shape best = {.splitter = ' '}, next = best;
    for (const char *each = "\t;|, "; *each; each++) {
        next = given && given != *each ? next : try_splitter(reader, *each);
        best = next.score > best.score ? next : best;
    }
    log_shape labelled = given ? best : try_splitter(reader, LOG_LABELLED);
    adopt(reader, best);
    /* Rows such as "3,75" hold two numbers or one. A header tells which, and so
     * does a first number that counts the frames. */
    bool two = reader->names.count || reader->ones >= 0.5 ||
               hints->column[LOG_FRAME] || hints->column[LOG_SUBPIXEL];
    if (best.width == 2 && next.width == 1 && next.score >= best.score &&
        best.splitter == ',' && (mark ? mark == ',' : !two)) {
        adopt(reader, next);
        if (!mark && !reader->preamble)
            log_refuse(reader,
                       "line %zu could be two columns or one with a decimal "
                       "comma; give --delimiter comma or --decimal comma",
                       next.line);
    }
    /* Labels find numbers in anything, so they must find clearly more. */
    if (2 * labelled.score > best.score * (reader->names.count ? 6 : 3))
        adopt(reader, labelled);
    if (!reader->shape.score)
        log_refuse(reader, "the log is empty, or has no rows of numbers");
}
