/* Counts the instructions that a routine runs, by trapping after each one. */
#ifndef BENCH_INSTRUCTIONS_H
#define BENCH_INSTRUCTIONS_H

#include <signal.h>

enum {
    TRACED = 200
};

static volatile sig_atomic_t traps;
static void *volatile trace[TRACED]; /* where the first few were */

#ifdef __x86_64__
#include <x86intrin.h>

static inline void count_trap(int number, siginfo_t *trap, void *context) {
    (void)number;
    (void)context;
    if (traps < TRACED)
        trace[traps] = trap->si_addr;
    traps = traps + 1;
}

static inline long instructions_in(void (*volatile routine)(void)) {
    const unsigned long long trap_flag = 0x100;
    struct sigaction action = {.sa_sigaction = count_trap,
                               .sa_flags = SA_SIGINFO};
    sigaction(SIGTRAP, &action, NULL);
    traps = 0;
    __writeeflags(__readeflags() | trap_flag);
    routine();
    __writeeflags(__readeflags() & ~trap_flag);
    return traps;
}
#else
static inline long instructions_in(void (*routine)(void)) {
    (void)routine;
    return 0;
}
#endif

#endif
