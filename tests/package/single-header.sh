#!/bin/sh
# The single header, in two translation units.
# shellcheck disable=SC2086 # $strict and compilers are words
. tests/support/package.sh

check 'the header is made' in_project single-header
cp project/build/fbf.h .
sed 's|"fbf/.*\.h"|"fbf.h"|' user.c >first.c
printf '%s\n' '#include "fbf.h"' '#define FBF_IMPLEMENTATION' '#include "fbf.h"' '#include "fbf.h"' >second.c

builds() { $1 $strict -O2 first.c second.c -lm -o user && keeps_the_promise ./user; }
for compiler in 'gcc -std=c99' gcc clang 'g++ -x c++' 'clang++ -x c++ -std=c++11' 'gcc -DFBF_NO_SIMD'; do
    check "it builds with $compiler" builds "$compiler"
done

is_tidy() {
    cc -c second.c && nm second.o >symbols &&
        ! grep -E ' [A-TV-Z] ' symbols | grep -Ev ' fbfi?_' &&
        ! grep -E ' U (malloc|calloc|free|abort|exit|f?printf|f?puts|qsort)$' symbols
}
check 'it defines only its own names, and neither allocates nor prints' is_tidy
its_example_runs() {
    sed -n '/^ \*     #define FBF_IMPL/,/^ \*$/s/^ \*//p' fbf.h >example.c &&
        cc $strict example.c -lm -o example && keeps_the_promise ./example
}
check 'the example at its top runs' its_example_runs
check 'its index has the jump' grep -E '^ \* +4 +jump +Jumps' fbf.h
hides_lanes() { ! grep -E '^ \* +B +lanes' fbf.h; }
check 'and leaves out what is internal' hides_lanes
check 'it carries its licence' grep 'SPDX-License-Identifier: MIT' fbf.h
