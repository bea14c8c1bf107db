/* Reading a log rests on four ideas.
 * - A splitter makes cells of a line. The one that finds most numbers wins.
 * - A line is a row if it has the usual shape, and a number or a blank in each
 *   chosen column. Any other line is left out, and counted.
 * - A cell is read in every notation, and its whole column then picks one.
 * - A faulty column is refused, or dropped if nobody asked for it. */
#ifndef LOG_READER_H
#define LOG_READER_H

#include "log.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LOG_BLOCK = 1 << 20,   /* bytes read at once; the head is in the first */
    LOG_HEAD_LINES = 2000, /* apart from blank lines and comments */
    LOG_LIST = 400,        /* bytes in a list of names */
    LOG_LABELLED = '='     /* as a splitter: the numbers, wherever they stand */
};

typedef struct log_lines {
    log_input *input;
    void *source;
    const char *encoding; /* "" if there is nothing to decode; NULL at first */
    size_t held, at, length, split;
    bool head_only, after_return;
    char line[LOG_MOST_LINE_BYTES + 2], raw[LOG_BLOCK], block[2 * LOG_BLOCK];
} log_lines;

typedef struct log_cells {
    size_t count, length, starts[LOG_MOST_LINE_BYTES];
    char chars[3 * LOG_MOST_LINE_BYTES];
} log_cells;

static inline const char *log_cell(const log_cells *cells, size_t i) {
    return i < cells->count ? cells->chars + cells->starts[i] : "";
}

/* What a cell is. The first three each rule out a notation. */
typedef enum log_trait {
    LOG_NOT_POINT = 1,
    LOG_NOT_COMMA = 2,
    LOG_NOT_HEX = 4,
    LOG_TEXT = 7,
    LOG_BLANK = 8,
    LOG_LETTERED = 16,        /* hexadecimal, with a letter or a prefix */
    LOG_PADDED = 32,          /* with a leading zero */
    LOG_HUNDREDS = 64,        /* three digits or more, with no mark */
    LOG_DOUBTFUL_POINT = 128, /* it could separate thousands instead */
    LOG_DOUBTFUL_COMMA = 256,
    LOG_FRACTION = 512,
    LOG_WITH_UNIT = 1024,
    LOG_TIMED = 2048 /* a clock, or with a unit of time */
} log_trait;

typedef struct log_number {
    double decimal; /* its sign is that of `hex` too */
    uint32_t hex;
    uint16_t is;
    int8_t places, digits; /* after the mark, and significant */
} log_number;

typedef struct log_unit {
    const char *name; /* "" if there is none */
    int of_time;      /* as in the hints, or 0 for a length */
    size_t stem;      /* the length of what comes before it */
} log_unit;

/* Of one line, or summed over the lines that are alike. */
typedef struct log_shape {
    char splitter;
    unsigned traits;       /* of its numbers that have a digit */
    size_t width, line;    /* its cells, and where it is first met */
    size_t reach, numbers; /* the cells up to the last number; the numbers */
    size_t hash, score;    /* no score without a digit */
    size_t clock;          /* the first timed cell, from 1 */
} log_shape;

/* How often something was met, and the first time. */
typedef struct log_sighting {
    size_t count, line;
    char text[41];
} log_sighting;

typedef struct log_column {
    bool used, optional, guessed, hex;
    size_t index, capacity;
    char label[96]; /* column 4 (y) */
    log_unit unit;
    log_number *numbers;   /* until the notation is known */
    double *values, step;  /* from then on; a blank is NaN */
    log_sighting seen[12]; /* one for each trait */
} log_column;

#define log_seen(column, trait) ((column)->seen + ffs((int)(trait)) - 1)
#define log_count(column, trait) (log_seen(column, trait)->count)

static inline void log_drop(log_column *column) {
    free(column->values);
    *column = (log_column){0};
}

typedef struct log_reader {
    const log_hints *hints;
    game_log *game;
    log_shape shape;
    size_t line, preamble; /* lines read so far, and those above the rows */
    size_t header;         /* where in `names` the one to quote from starts */
    double ones, creeps;   /* column 1's steps of 1, and small rises */
    size_t count;          /* of rows, and later of samples */
    double finest_step;    /* of the samples, as the log prints them */
    bool uneven, waits; /* frames are not whole; times are since the last row */
    bool complete, in_remark; /* the line being split */
    log_column columns[LOG_ROLES];
    log_cells cells, labels, names; /* `names` is every header, end to end */
    log_lines lines;
} log_reader;

/* say.c. A refusal returns, so each stage must be able to run on to its end. */
void log_say(log_reader *reader, log_fault_kind kind, bool warn,
             const char *format, ...) TEXT_PRINTF(4);
#define log_note(reader, ...) log_say(reader, LOG_FINE, false, __VA_ARGS__)
#define log_warn(reader, ...) log_say(reader, LOG_FINE, true, __VA_ARGS__)
#define log_refuse(reader, ...) log_say(reader, LOG_BAD_DATA, 0, __VA_ARGS__)
#define log_ask(reader, ...) log_say(reader, LOG_BAD_HINT, 0, __VA_ARGS__)
void log_forbid(log_reader *reader, log_role role, log_trait trait,
                const char *cause);
void log_excuse(log_reader *reader, log_role role);
static inline bool log_got(log_reader *reader, bool memory) {
    if (!memory && !reader->game->fault.kind)
        reader->game->fault.kind = LOG_NO_MEMORY;
    return memory;
}

/* lines.c. The head can be read many times, and then the whole log once. */
void log_rewind(log_reader *reader, bool head_only);
char *log_next_line(log_reader *reader); /* NULL at the end, or a fault */

/* split.c */
void log_add_cell(log_cells *cells, const char *cell);
void log_split(log_reader *reader, char *line, char splitter);
char *log_comment(char *line); /* its text, or NULL if it is none */
const char *log_split_next(log_reader *reader); /* past comments and blanks */

/* names.c and number.c */
log_unit log_unit_in(const char *name); /* of "t (ms)", "t_ms" or "16ms" */
void log_list_names(char list[LOG_LIST], const log_reader *reader, int role);
size_t log_rank(const char *list, const char *name); /* from 1; 0 if absent */
size_t log_column_number(const char *given);         /* 0 for a name */
log_number log_parse(const char *cell);
bool log_is_number(const char *cell, bool with_a_digit);

/* The stages, in order. Each is in the file of its last word. */
typedef void log_stage(log_reader *reader);
log_stage log_find_shape, log_choose_columns, log_read_rows,
    log_settle_notation, log_settle_frames, log_settle_positions,
    log_settle_clock, log_settle_precision;

#endif
