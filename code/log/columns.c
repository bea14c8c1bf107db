/* Finds the columns of the position, the subpixel, the frame and the time. */
#include "reader.h"

#define NONE SIZE_MAX

static const char *const OPTIONS[] = {"position", "subpixel", "frame", "time"};
static const char COUNTERS[] = " f n i index step ticks t time ";

static const char *name_of(const log_reader *reader, size_t index) {
    return log_cell(&reader->names, reader->header + index);
}

/* The nearest header that gives one decides. */
static log_unit unit_of(const log_reader *reader, size_t index) {
    log_unit unit = log_unit_in("");
    for (size_t k = index; k < reader->names.count; k += reader->shape.width)
        if (*log_unit_in(log_cell(&reader->names, k)).name)
            unit = log_unit_in(log_cell(&reader->names, k));
    return unit;
}

static const char *spelling_of(const log_reader *reader, log_role role) {
    const char *given = reader->hints->column[role];
    return given                   ? given
           : role                  ? OPTIONS[role]
           : reader->hints->motion ? "x"
                                   : "y";
}

/* Of the last three headers' names, takes the earliest in the role's list, then
 * the most like in spelling, then the nearest. */
static size_t find_name(log_reader *reader, log_role role) {
    const char *given = reader->hints->column[role];
    const char *spelling = spelling_of(reader, role);
    size_t width = reader->shape.width, count = reader->names.count;
    size_t found = NONE, twin = NONE, best = NONE;
    char list[LOG_LIST];
    log_list_names(list, reader, role);
    for (size_t k = count > 3 * width ? count - 3 * width : 0; k < count; k++) {
        const char *name = log_cell(&reader->names, k);
        size_t rank = log_rank(list, name);
        size_t unlike = strcmp(name, spelling) != 0;
        unlike += strcasecmp(name, spelling) != 0;
        unlike += strncasecmp(name, spelling, strlen(spelling)) != 0;
        size_t cost = 12 * rank + 3 * unlike + (count - 1 - k) / width;
        if ((!rank && unlike) || cost > best)
            continue;
        twin = cost == best ? k % width : NONE;
        found = cost == best ? found : k % width;
        reader->header = k - k % width;
        best = cost;
    }
    if (twin != NONE && (given || role == LOG_POSITION || role == LOG_FRAME))
        log_refuse(reader, "columns %zu and %zu are both '%s'; give a number",
                   found + 1, twin + 1, name_of(reader, found));
    return found;
}

static bool is_taken(const log_reader *reader, size_t index) {
    for (int role = 0; role < LOG_ROLES; role++)
        if (reader->columns[role].used && reader->columns[role].index == index)
            return true;
    return false;
}

/* The column for a role whose names are all absent. A column with another name
 * is never the frame. The position is what neither counts nor keeps time. */
static size_t guess(log_reader *reader, log_role role) {
    const char *first = name_of(reader, 0);
    log_shape shape = reader->shape;
    size_t spare = 0, last = 0;
    bool counts = shape.reach > 1 && reader->ones >= 0.75;
    bool pair = shape.reach == 2, may_count = !*first || *first == '#';
    for (size_t k = 0; k < reader->names.count; k += shape.width)
        may_count |= log_rank(COUNTERS, log_cell(&reader->names, k)) > 0;
    if (role == LOG_FRAME)
        return counts && may_count ? 0 : NONE;
    bool creeps = pair && !*first && reader->creeps > 0.9 &&
                  shape.splitter != LOG_LABELLED && reader->hints->fps == 0;
    if (role == LOG_TIME)
        return creeps || unit_of(reader, 0).of_time ? 0 : shape.clock - 1;
    for (size_t i = 0; i < shape.reach; i++) {
        spare += !is_taken(reader, i);
        last = is_taken(reader, i) ? last : i;
    }
    bool alone = spare == 1 || (counts && pair);
    return role == LOG_POSITION && alone ? last : NONE;
}

static void ask_for_column(log_reader *reader, log_role role) {
    char list[2000], *end = list;
    size_t width = reader->shape.width;
    sprintf(list, "numbered 1 to %zu", width);
    for (size_t i = 0; reader->names.count && i < width && i < 40; i++)
        end += sprintf(end, "%s%.40s", i ? ", " : "", name_of(reader, i));
    log_ask(reader, "--%s: there is no column '%s'; the columns are %s",
            OPTIONS[role], spelling_of(reader, role), list);
}

static void choose(log_reader *reader, log_role role) {
    const log_hints *hints = reader->hints;
    const char *given = hints->column[role];
    bool needed = given || role == LOG_POSITION;
    /* --scale, --precision and --spread describe the position as it stands. */
    bool described = hints->scale > 0 || hints->precision || hints->spread > 0;
    if (given ? role != LOG_POSITION && strcmp(given, "none") == 0
              : role == LOG_SUBPIXEL && described)
        return;
    size_t number = log_column_number(given);
    size_t index = number ? number - 1 : find_name(reader, role);
    bool guessed = index == NONE && !given;
    index = guessed ? guess(reader, role) : index;
    bool absent = index >= reader->shape.width, taken = is_taken(reader, index);
    if (needed && absent)
        ask_for_column(reader, role);
    if (needed && taken)
        log_ask(reader, "--%s: that column has another use", OPTIONS[role]);
    bool counter = !given && role == LOG_FRAME;
    if (absent || taken || (counter && unit_of(reader, index).of_time))
        return;
    reader->columns[role] =
        (log_column){true, !needed && !counter, guessed, .index = index,
                     .unit = unit_of(reader, index)};
    if (counter && !*name_of(reader, index) && reader->ones < 1) {
        reader->game->guessed_frames = true;
        log_warn(reader, "Column 1 was taken for the frame (--frame).");
    }
}

/* Those that the user gave come first. */
void log_choose_columns(log_reader *reader) {
    static const log_role order[] = {LOG_FRAME, LOG_TIME, LOG_POSITION,
                                     LOG_SUBPIXEL};
    for (int n = 0; n < 2 * LOG_ROLES; n++)
        if (!reader->hints->column[order[n % LOG_ROLES]] == (n >= LOG_ROLES))
            choose(reader, order[n % LOG_ROLES]);
    for (int role = 0; role < LOG_ROLES; role++) {
        log_column *c = reader->columns + role;
        const char *name = name_of(reader, c->index);
        sprintf(c->label, *name ? "column %zu (%.60s)" : "column %zu%s",
                c->index + 1, name);
        if (role == LOG_POSITION)
            log_got(reader, text_add(&reader->game->column, "%s",
                                     *name ? name : c->label));
        if (role == LOG_TIME)
            reader->waits = log_rank(" dt delta deltatime ", name);
    }
}
