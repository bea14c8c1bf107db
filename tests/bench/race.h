/* Times two routines turn about, and prints a line for run.sh. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "instructions.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    ITEMS = 1024 /* few enough to stay in the nearest cache */
};

#define ALIGNED __attribute__((aligned(64)))

/* Routines read the count from here, so that no loop is fitted to it. */
static volatile size_t item_count = ITEMS;

typedef struct runner {
    const char *name;
    void (*run)(void);
} runner;

/* The thread's own clock stops while other programs have the processor. */
static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static inline double seconds_for(void (*volatile routine)(void), int repeats) {
    double start = seconds_now();
    for (int n = 0; n < repeats; n++)
        routine();
    return seconds_now() - start;
}

/* A turn is long beside a reading of the clock, and short beside a time slice.
 */
static inline int repeats_in_a_turn(void (*routine)(void)) {
    int repeats = 1;
    while (fmin(seconds_for(routine, repeats), seconds_for(routine, repeats)) <
           1e-4)
        repeats *= 2;
    return repeats;
}

/* The instructions that one item takes, or 0 unless COUNT is set. */
static inline double instructions_an_item(runner r) {
    enum {
        FEW = 32
    };
    if (!getenv("COUNT"))
        return 0;
    item_count = FEW;
    long few = instructions_in(r.run);
    item_count = (size_t)2 * FEW;
    long more = instructions_in(r.run);
    item_count = ITEMS;
    return (double)(more - few) / FEW;
}

/* A runner must give the right answers, or the race means nothing. */
static inline double worst_error(runner r, double (*error_of)(size_t item),
                                 double allowed) {
    double worst = 0;
    r.run();
    for (size_t n = 0; error_of && n < ITEMS; n++) {
        double error = fabs(error_of(n));
        if (!(error <= allowed)) {
            fprintf(stderr, "%s is out by %g on item %zu\n", r.name, error, n);
            exit(EXIT_FAILURE);
        }
        worst = fmax(worst, error);
    }
    return worst;
}

/* The key names the race in the book. error_of, which may be NULL, says how far
 * out the last run left one item. */
static inline void race(const char *key, runner ours, runner rival,
                        double (*error_of)(size_t item), double allowed) {
    const runner pair[] = {ours, rival};
    double best[] = {INFINITY, INFINITY};
    int repeats[] = {repeats_in_a_turn(ours.run), repeats_in_a_turn(rival.run)};
    for (double start = seconds_now(); seconds_now() < start + 0.02;)
        for (int i = 0; i < 2; i++)
            best[i] = fmin(best[i],
                           seconds_for(pair[i].run, repeats[i]) / repeats[i]);
    printf("%s|%s|%s|%.4f|%.4f|%.3g|%.3g|%.2f|%.2f\n", key, ours.name,
           rival.name, best[0] * 1e9 / ITEMS, best[1] * 1e9 / ITEMS,
           worst_error(ours, error_of, allowed),
           worst_error(rival, error_of, allowed), instructions_an_item(ours),
           instructions_an_item(rival));
}

/* Defines a routine that runs a statement for each item n, in a loop that the
 * compiler may turn into vector code. */
#define EACH(name, statement)                                                  \
    ALIGNED static void name(void) {                                           \
        for (size_t n = 0, count = item_count; n < count; n++)                 \
            (statement);                                                       \
    }

/* The same, but an empty instruction keeps the items apart, as the rest of a
 * game's update would. */
#define SINGLY(name, statement)                                                \
    ALIGNED static void name(void) {                                           \
        for (size_t n = 0, count = item_count; n < count; n++) {               \
            (statement);                                                       \
            __asm__ volatile("");                                              \
        }                                                                      \
    }

#endif
