/* Linked into a mutant's test program in front of cmocka. It starts at the case
 * that ran last time, as that caught the mutant before, and wraps round to run
 * them all. The file that $LAST_CASE names keeps its number. */
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

typedef int group_runner(const char *name, const struct CMUnitTest *cases,
                         size_t count, CMFixtureFunction setup,
                         CMFixtureFunction teardown);
/* NOLINTNEXTLINE(*-reserved-identifier,cert-dcl*): the linker's names */
group_runner __real__cmocka_run_group_tests, __wrap__cmocka_run_group_tests;

int __wrap__cmocka_run_group_tests(const char *name,
                                   const struct CMUnitTest *cases, size_t count,
                                   CMFixtureFunction setup,
                                   CMFixtureFunction teardown) {
    const char *path = getenv("LAST_CASE");
    FILE *last = path ? fopen(path, "r+b") : NULL;
    size_t first = 0;
    if (!last)
        abort();
    if (fread(&first, sizeof first, 1, last) != 1)
        first = 0;
    int failed = 0;
    for (size_t n = 0; n < count && !failed; n++) {
        size_t at = (first + n) % count;
        if (fseek(last, 0, SEEK_SET) || !fwrite(&at, sizeof at, 1, last) ||
            fflush(last))
            abort();
        failed = __real__cmocka_run_group_tests(name, cases + at, 1, setup,
                                                teardown);
    }
    fclose(last);
    return failed;
}
