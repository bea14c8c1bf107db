/* Makes cells of a line: at a delimiter with libcsv, or by its labels. */
#include "reader.h"

#include <csv.h>

void log_add_cell(log_cells *cells, const char *cell) {
    size_t size = strlen(cell) + 1, start = cells->length;
    if (cells->count < LOG_MOST_LINE_BYTES &&
        start + size <= sizeof cells->chars) {
        memcpy(cells->chars + start, cell, size);
        cells->starts[cells->count++] = start;
        cells->length += size;
    }
}

/* Between spaces, only a quoted cell is empty, and # opens a remark. */
static void end_cell(void *chars, size_t length, void *context) {
    log_reader *reader = context;
    bool spaces = reader->shape.splitter == ' ';
    reader->in_remark |=
        spaces && reader->cells.count && length && *(char *)chars == '#';
    if (!reader->in_remark && (chars || !spaces))
        log_add_cell(&reader->cells, chars ? chars : "");
}

static void end_row(int terminator, void *reader) {
    ((log_reader *)reader)->complete = terminator != 0;
}

/* A quoted cell may run on over more lines, once the delimiter is sure. */
static void split_at(log_reader *reader, char *line, char delimiter) {
    size_t first = reader->line, bytes = 0;
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL | CSV_EMPTY_IS_NULL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    while (line && bytes <= LOG_MOST_LINE_BYTES) {
        for (char *at = line; delimiter == ' ' && (at = strchr(at, '\t'));)
            *at = ' ';
        csv_parse(&parser, line, strlen(line), end_cell, end_row, reader);
        csv_parse(&parser, "\n", 1, end_cell, end_row, reader);
        bytes += strlen(line) + 1;
        reader->complete |= reader->lines.head_only || reader->in_remark;
        line = reader->complete ? NULL : log_next_line(reader);
    }
    if (log_got(reader, !csv_error(&parser)) && !reader->complete)
        log_refuse(reader, "line %zu, column %zu: a quote is never closed",
                   first, reader->cells.count + 1);
    csv_free(&parser);
}

/* Between digits, a colon is part of a clock, and a comma may be a mark. */
static size_t word_length(const char *word, bool commas) {
    for (size_t n = 0;; n++) {
        n += strcspn(word + n, " \t,;|:=()[]{}<>\"'");
        commas |= word[n] == ':';
        if (!n || !(word[n] == ':' || (commas && word[n] == ',')) ||
            isalpha((unsigned char)*word) ||
            !isdigit((unsigned char)word[n + 1]))
            return n;
    }
}

/* The last word before a number is its label. A word before brackets labels
 * their x, y and z, so that "pos: (1, 2)" has a pos.x and a pos.y. */
static void split_labelled(log_reader *reader, const char *line) {
    char word[64], label[64] = "", owner[64] = "";
    bool spaced = strstr(line, ", ") != NULL, inside = false, assigned = false;
    for (size_t length, member = 0; *line; line += length ? length : 1) {
        length = word_length(line, !inside || spaced);
        if (strchr("([{<>}])", *line)) {
            inside = strchr("([{<", *line) != NULL;
            sprintf(owner, "%s", inside ? label : "");
            member = 0;
            *label = '\0';
        }
        if (length == 0)
            continue;
        snprintf(word, sizeof word, "%.*s", (int)length, line);
        char name[70] = "",
             after = line[length + strspn(line + length, "\"' ")];
        bool names = isalpha((unsigned char)*word) || *word == '_';
        bool assigns = names && (after == '=' || after == ':');
        bool axis = *label && !label[1] && strchr("xyzXYZ", *label);
        if (!assigns && log_is_number(word, !assigned)) {
            if (*owner && (axis || (!*label && member < 3)))
                sprintf(name, "%s.%c", owner, axis ? *label : "xyz"[member++]);
            log_add_cell(&reader->cells, word);
            log_add_cell(&reader->labels, *name ? name : label);
            names = false;
        }
        size_t kept = names && axis && !assigned; /* the Y of "Y speed" */
        sprintf(label + kept, "%.60s", names ? word : "");
        assigned = assigns;
    }
}

/* Or a mere ruled line. */
static bool is_blank(const char *line) {
    return line[strspn(line, " \t,;|\"-=_*+:~\f\x1A")] == '\0';
}

void log_split(log_reader *reader, char *line, char splitter) {
    reader->cells.count = reader->cells.length = 0;
    reader->labels.count = reader->labels.length = 0;
    reader->in_remark = reader->complete = false;
    if (splitter == LOG_LABELLED)
        split_labelled(reader, line);
    else if (!is_blank(line))
        split_at(reader, line, splitter);
}

char *log_comment(char *line) {
    line += strspn(line, " \t");
    /* A spreadsheet's #N/A or #REF! is a cell that has gone wrong. */
    if (*line == '#' && strncmp(line, "#N/A", 4) != 0 &&
        line[1 + strspn(line + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0")] != '!')
        return line + strspn(line, "#");
    if (strncmp(line, "//", 2) == 0 || strncmp(line, "-- ", 3) == 0)
        return line + 2;
    return *line == '%' || strncmp(line, "```", 3) == 0 ? line + 1 : NULL;
}

const char *log_split_next(log_reader *reader) {
    char *line = log_next_line(reader);
    while (line && (is_blank(line) || log_comment(line)))
        line = log_next_line(reader);
    if (line)
        log_split(reader, line, reader->shape.splitter);
    reader->lines.split += line != NULL;
    return line;
}
