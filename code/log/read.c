/* Reads a log, one stage after another. */
#include "reader.h"

bool log_read(game_log *into, log_input *input, void *source,
              const log_hints *hints) {
    static log_stage *const stages[] = {
        log_find_shape,      log_choose_columns,   log_read_rows,
        log_settle_notation, log_settle_frames,    log_settle_positions,
        log_settle_clock,    log_settle_precision, NULL};
    log_reader *reader = calloc(1, sizeof *reader);
    into->fault.kind = reader ? LOG_FINE : LOG_NO_MEMORY;
    if (!reader)
        return false;
    reader->hints = hints;
    reader->game = into;
    reader->lines.input = input;
    reader->lines.source = source;
    for (size_t n = 0; stages[n] && !into->fault.kind; n++)
        stages[n](reader);
    into->log.samples = into->samples;
    into->log.count = reader->count;
    into->log.down = hints->down;
    for (int role = 0; role < LOG_ROLES; role++) {
        free(reader->columns[role].numbers);
        free(reader->columns[role].values);
    }
    free(reader);
    return !into->fault.kind;
}

void log_close(game_log *log) {
    free(log->samples);
    free(log->column.chars);
    free(log->notes.chars);
    free(log->warnings.chars);
    free(log->fault.message.chars);
}
