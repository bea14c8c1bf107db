/* What a column's name means, whatever its case, spacing and unit. */
#include "reader.h"

log_unit log_unit_in(const char *name) {
    static const char units[][8] = {"px", "pixels", "m",      "cm",   "mm",
                                    "ft", "s",      "sec",    "secs", "seconds",
                                    "ms", "msec",   "millis", "us",   "usec",
                                    "ns", ""};
    size_t end = strcspn(name, ")]"), stem = end, n = 0;
    while (stem && isalpha((unsigned char)name[stem - 1]))
        stem--;
    while (*units[n] && (strlen(units[n]) != end - stem ||
                         strncasecmp(name + stem, units[n], end - stem) != 0))
        n++;
    while (stem && strchr(" _/([", name[stem - 1]))
        stem--;
    const char *prefix =
        strchr(units[n], 's') ? strchr("smun", *units[n]) : NULL;
    return (log_unit){units[n], prefix ? 5 - (int)strlen(prefix) : 0,
                      *units[n] ? stem : 0};
}

/* " time " is the key of "Run 2: Time (s)". A list is keys end to end. */
static void make_key(char key[LOG_LIST], const char *name) {
    name = strstr(name, ": ") ? strstr(name, ": ") + 2 : name;
    size_t stem = log_unit_in(name).stem, length = 1;
    for (size_t i = 0; (!stem || i < stem) && !strchr("([{", name[i]); i++)
        if (!strchr(" \t_-.#", name[i]) && length < LOG_LIST / 4)
            key[length++] = (char)tolower((unsigned char)name[i]);
    key[0] = key[length] = ' ';
    key[length + 1] = '\0';
}

size_t log_rank(const char *list, const char *name) {
    char key[LOG_LIST];
    make_key(key, name);
    const char *at = key[2] ? strstr(list, key) : NULL;
    return at ? (size_t)(at - list) + 1 : 0;
}

/* The name given for the role, or else its usual ones, the likeliest first. */
void log_list_names(char list[LOG_LIST], const log_reader *reader, int role) {
    static const char *const usual[] = {
        " y ypos posy yposition positiony playery height position pos ",
        " x xpos posx xposition positionx playerx distance position pos ",
        " frame frames framenumber frameno framecount framecounter frameindex "
        "frameid tick ",
        " time t timestamp elapsed elapsedtime gametime fixedtime timetime "
        "seconds sec ms msec millis timems dt delta deltatime "};
    char y[LOG_LIST];
    make_key(y,
             log_cell(&reader->names, reader->header + reader->columns->index));
    int n = (int)strlen(y) - 1;
    if (reader->hints->column[role])
        make_key(list, reader->hints->column[role]);
    else if (role == LOG_SUBPIXEL)
        sprintf(list, "%.*ssub%.*ssubpixel%.*ssubpixels ", n, y, n, y, n, y);
    else
        sprintf(list, "%s", usual[role ? role : (int)reader->hints->motion]);
}

size_t log_column_number(const char *given) {
    bool digits = given && !given[strspn(given, "0123456789")];
    return digits ? strtoul(given, NULL, 10) : 0;
}
