/* Tangled from chapters/results/B-speed.nw (edit it there; checksum 2807215966) */
#include "quote/result.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A line of book/speed.txt; tests/bench/least.awk gives the order. */
typedef struct race {
    char table[16], key[16], name[40], rival_name[40];
    double ours[2], rival[2]; /* by gcc and by clang */
    double error, rival_error;
    double our_count[2], rival_count[2]; /* instructions an item */
} race;

enum {
    MOST_RACES = 150,
    LISTINGS = 3,
    LISTING_LINES = 20,
    WORDS_A_LINE = 6
};

static race races[MOST_RACES];
static size_t race_count;

static const char *const listed[LISTINGS][2] = {
    {"lerp", "lerp"}, {"back", "back in"}, {"circ", "circ in"}};
static const char *const sides[] = {"-ours", "-rival"};
static char listings[LISTINGS][2][LISTING_LINES][80];

static double best(const double times[2]) {
    return fmin(times[0], times[1]);
}

static double ratio_of(const race *r) {
    return best(r->rival) / best(r->ours);
}

/* The count of the faster build. */
static double count_of(const double counts[2], const double times[2]) {
    return counts[times[1] < times[0]];
}

static int decimals(double x) {
    return x < 9.995 ? 2 : x < 99.95 ? 1
                                     : 0;
}

static const race *find(const char *table, const char *key) {
    for (size_t n = 0; n < race_count; n++)
        if (!strcmp(races[n].table, table) && !strcmp(races[n].key, key))
            return races + n;
    return NULL;
}

static const char *name_of(const char *table, const char *key,
                           const char *part) {
    static char name[80];
    snprintf(name, sizeof name, "%.15s-%.15s%.20s", table, key, part);
    return name;
}

static void compare(const char *name, double ratio) {
    result_text(name, "%.*f", ratio < 1.995 ? 2 : ratio < 9.95, ratio);
}

static void quote(const race *r) {
    compare(name_of(r->table, r->key, ""), ratio_of(r));
    result(name_of(r->table, r->key, "-time"), best(r->ours));
    result(name_of(r->table, r->key, "-extra"), best(r->ours) - best(r->rival));
    result(name_of(r->table, r->key, "-count"), count_of(r->our_count, r->ours));
    result(name_of(r->table, r->key, "-rival-count"),
           count_of(r->rival_count, r->rival));
}

static void add_cell(char row[256], double x) {
    size_t used = strlen(row);
    snprintf(row + used, 256 - used, "|%.*f", decimals(x), x);
}

static void begin_row(char row[256], const race *r) {
    snprintf(row, 256, "%.39s|%.39s", r->name, r->rival_name);
}

static void add_counts(char row[256], const race *r) {
    size_t used = strlen(row);
    snprintf(row + used, 256 - used, "|%.0f|%.0f",
             count_of(r->our_count, r->ours), count_of(r->rival_count, r->rival));
}

static void tabulate_array(const race *usual) {
    const char *builds[] = {"usual", "eight", "four", "plain"};
    char row[256];
    begin_row(row, usual);
    for (size_t n = 0; n < sizeof builds / sizeof *builds; n++) {
        const race *r = find(builds[n], usual->key);
        if (r) {
            add_cell(row, best(r->ours));
            add_cell(row, ratio_of(r));
        } else {
            snprintf(row + strlen(row), 256 - strlen(row), "||");
        }
    }
    result_row("arrays", "%s", row);
}

static void tabulate_call(const race *r) {
    char row[256];
    begin_row(row, r);
    add_cell(row, best(r->ours));
    add_cell(row, best(r->rival));
    add_cell(row, ratio_of(r));
    add_counts(row, r);
    if (strcmp(r->table, "calls") == 0) {
        result_row("calls", "%s|%.0f|%.0f", row, r->error * 1e8,
                   r->rival_error * 1e8);
        return;
    }
    add_cell(row, r->error);
    add_cell(row, r->rival_error);
    result_row("fixed", "%s", row);
}

/* A shape's three curves are raced one after another. */
static void tabulate_shape(const race *in) {
    char row[256];
    snprintf(row, sizeof row, "%.*s", (int)strcspn(in->key, "_"), in->key);
    for (const race *r = in; r < in + 3 && r < races + race_count; r++) {
        add_cell(row, ratio_of(r));
        add_counts(row, r);
    }
    result_row("curves", "%s", row);
}

static void tabulate_listings(void) {
    for (int i = 0; i < LISTINGS; i++)
        for (int n = 0; n < LISTING_LINES; n++)
            if (*listings[i][0][n] || *listings[i][1][n])
                result_row("listing", "%s|%s|%s", n ? "" : listed[i][1],
                           listings[i][0][n], listings[i][1][n]);
}

static int read_race(race *r, const char *line) {
    double *numbers[] = {
        r->ours, r->rival, r->ours + 1, r->rival + 1, &r->error, &r->rival_error,
        r->our_count, r->rival_count, r->our_count + 1, r->rival_count + 1};
    int used = 0;
    if (sscanf(line, "%15[^|]|%15[^|]|%39[^|]|%39[^|]%n", r->table, r->key,
               r->name, r->rival_name, &used) != 4)
        return 0;
    line += used;
    for (size_t n = 0; n < sizeof numbers / sizeof *numbers; n++) {
        char *end;
        if (*line != '|')
            return 0;
        *numbers[n] = strtod(line + 1, &end);
        line = end;
    }
    return *line == '\0';
}

static void read_listing(char lines[LISTING_LINES][80], char *text) {
    int count = 0;
    for (char *word = strtok(text, " ");
         word && count < WORDS_A_LINE * LISTING_LINES; word = strtok(NULL, " ")) {
        char *line = lines[count++ / WORDS_A_LINE];
        snprintf(line + strlen(line), 80 - strlen(line), "%s ", word);
    }
}

/* A key, a bar and a text. */
static int read_text(char *line) {
    char *bar = strchr(line, '|');
    if (!bar || strchr(bar + 1, '|'))
        return 0;
    *bar = '\0';
    result_text(line, "%s", bar + 1);
    for (int i = 0; i < LISTINGS; i++)
        for (int side = 0; side < 2; side++)
            if (!strcmp(line, name_of("listing", listed[i][0], sides[side])))
                read_listing(listings[i][side], bar + 1);
    return 1;
}

int main(void) {
    char line[512];
    FILE *record = fopen("book/speed.txt", "r");
    if (!record) {
        perror("book/speed.txt");
        return 1;
    }
    while (fgets(line, sizeof line, record)) {
        line[strcspn(line, "\n")] = '\0';
        if (race_count < MOST_RACES && read_race(races + race_count, line)) {
            race_count++;
        } else if (!read_text(line)) {
            fprintf(stderr, "book/speed.txt: cannot use the line %s\n", line);
            fclose(record);
            return 1;
        }
    }
    for (const race *r = races; r < races + race_count; r++) {
        const char *kind = strchr(r->key, '_');
        if (strcmp(r->table, "curves") != 0)
            quote(r);
        else if (kind && !strcmp(kind, "_in"))
            tabulate_shape(r);
        if (!strcmp(r->table, "usual"))
            tabulate_array(r);
        if (!strcmp(r->table, "calls") || !strcmp(r->table, "fixed"))
            tabulate_call(r);
    }
    tabulate_listings();
    return fclose(record);
}
