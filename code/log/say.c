/* What the reader tells its user: an assumption, or why it cannot go on. */
#include "reader.h"

void log_say(log_reader *reader, log_fault_kind kind, bool warn,
             const char *format, ...) {
    game_log *game = reader->game;
    text *to = warn ? &game->warnings : &game->notes;
    to = kind ? &game->fault.message : to;
    size_t from = to->length;
    va_list arguments;
    va_start(arguments, format);
    if (!game->fault.kind &&
        log_got(reader, text_add_list(to, format, arguments))) {
        /* A column's name must not reach the terminal as a command. */
        text_blank_controls(to->chars + from);
        game->fault.kind = kind;
        log_got(reader, kind || text_add(to, "\n"));
    }
    va_end(arguments);
}

/* Refuses the log if a cell of the column has the trait. */
void log_forbid(log_reader *reader, log_role role, log_trait trait,
                const char *cause) {
    const log_sighting *seen = log_seen(reader->columns + role, trait);
    if (seen->count)
        log_refuse(reader, "line %zu, %s: '%s' %s", seen->line,
                   reader->columns[role].label, seen->text, cause);
}

/* Drops an optional column that was refused, and makes the refusal a note. */
void log_excuse(log_reader *reader, log_role role) {
    log_fault *fault = &reader->game->fault;
    log_column *column = reader->columns + role;
    if (!column->optional || fault->kind != LOG_BAD_DATA)
        return;
    fault->kind = LOG_FINE;
    log_say(reader, LOG_FINE, role == LOG_TIME, "No %ss are used: %s.",
            role == LOG_TIME ? "time" : "subpixel", fault->message.chars);
    fault->message.length = 0;
    log_drop(column);
}
