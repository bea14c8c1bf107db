/* Tells rows from other lines, and reads their chosen cells. */
#include "reader.h"

/* A column's cell in the line just split, or mere text if it has none. In a
 * table, too few cells or a number too many may have shifted the columns.
 * Labelled numbers may come in any order. */
static const char *cell_of(const log_reader *reader, size_t index) {
    const log_cells *cells = &reader->cells;
    const char *name = log_cell(&reader->names, index);

    bool table = reader->shape.splitter != LOG_LABELLED;
    bool in_place = cells->count >= reader->shape.reach;
    size_t end = table || !reader->names.count ? cells->count : 0;
    for (size_t i = reader->shape.width; i < end; i++)
        in_place &= !log_is_number(log_cell(cells, i), true);
    if (in_place && (table || !strcmp(log_cell(&reader->labels, index), name)))
        return log_cell(cells, index);
    for (size_t i = 0; *name && i < reader->labels.count; i++)
        if (strcmp(log_cell(&reader->labels, i), name) == 0)
            return log_cell(cells, i);
    return "missing";
}

static void notice(log_sighting *seen, size_t line, const char *what) {
    if (seen->count++)
        return;
    seen->line = line;
    snprintf(seen->text, sizeof seen->text, "%s", what);
}

static void add_number(log_reader *reader, log_column *column,
                       log_number number) {
    const char *cell = cell_of(reader, column->index);
    for (unsigned traits = number.is; traits; traits &= traits - 1)
        notice(log_seen(column, traits), reader->line, cell);
    if (number.is & LOG_WITH_UNIT && log_count(column, LOG_WITH_UNIT) == 1)
        column->unit = log_unit_in(cell);
    if (number.is & LOG_WITH_UNIT &&
        log_unit_in(cell).name != column->unit.name)
        log_refuse(reader, "line %zu, %s: '%.40s' changes the unit",
                   reader->line, column->label, cell);
    log_number *numbers = grow_array(column->numbers, &column->capacity,
                                     reader->count + 1, sizeof number);
    if (log_got(reader, numbers != NULL)) {
        column->numbers = numbers;
        numbers[reader->count] = number;
    }
}

static bool add_row(log_reader *reader) {
    log_number numbers[LOG_ROLES] = {{0}};
    log_column *columns = reader->columns;
    for (int n = 0; n < LOG_ROLES; n++) {
        if (columns[n].used)
            numbers[n] = log_parse(cell_of(reader, columns[n].index));
        if (numbers[n].is == LOG_TEXT && !columns[n].optional)
            return false;
        numbers[n] = numbers[n].is == LOG_TEXT ? log_parse("") : numbers[n];
    }
    for (int n = 0; n < LOG_ROLES; n++)
        if (columns[n].used)
            add_number(reader, columns + n, numbers[n]);
    reader->count++;
    return true;
}

void log_read_rows(log_reader *reader) {
    static const char *const names[] = {"commas", "semicolons", "tabs",
                                        "bars",   "spaces",     "each number"};
    size_t splitter = 6 - strlen(strchr(",;\t| =", reader->shape.splitter));
    log_sighting strays = {0};
    for (log_rewind(reader, false); reader->line < reader->preamble;)
        log_next_line(reader);
    for (const char *line; (line = log_split_next(reader));)
        if (!add_row(reader))
            notice(&strays, reader->line, line);
        else if (reader->count == 1)
            log_note(reader,
                     "Rows start on line %zu, split at %s (--delimiter).",
                     reader->line, names[splitter]);
    if (strays.count)
        log_warn(reader,
                 "Lines left out, unlike the rows: %zu, first line %zu ('%s').",
                 strays.count, strays.line, strays.text);
    if (reader->count == 0)
        log_refuse(reader, "no row has a number in every column chosen");
    reader->game->rows = reader->count;
}
