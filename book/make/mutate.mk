## make mutate           Break the library, a token at a time, to test the tests.
##                       MODULES="jump sum" picks; SAMPLE=200 SEED=1 samples
##                       RETRY=1 tries only survivors and changed lines again
##                       JOBS=1 uses one processor, not all
##                       TESTS=claims scores the book's checks alone
## make test-claims      Each claim's check fails when its subject is broken
## make coverage         The lines of the library, log reader and labs that tests run

needs.mutate = $(needs.claims)
needs.test-claims = $(needs.claims)
needs.coverage = $(needs.test)

C_TESTS := $(wildcard tests/claims/*.c tests/property/*.c tests/accuracy/*.c)

CHOSEN_CLAIMS := $(wildcard $(CHOSEN:%=tests/claims/%.c))

.PHONY: mutate coverage test-claims
test-claims: $(CHOSEN_CLAIMS:tests/claims/%.c=build/sabotage/%.passed)
	$(total)

build/sabotage/%.passed: build/tests/claims/%.test FORCE
	$(call run_test,sh tests/mutation/sabotage.sh $*)

mutate: $(C_TESTS:%.c=build/%.test) build/obj/tests/mutation/resume.o
	$(call step,mutate,code/fbf/)
	sh tests/mutation/run.sh

counted = $(MAKE) -f book/rules.mk OUT=build/coverage \
	CFLAGS='-O0 --coverage -fkeep-inline-functions'
# $(call share_run,folders,least per cent)
share_run = find build/coverage -name '*.gcno' | xargs gcov --stdout 2>/dev/null | \
	awk -v folders='$1' -v least=$2 -v missed=build/coverage/missed.txt \
		-f tests/mutation/coverage.awk

# The library is counted first, so that the labs' runs cannot flatter it.
coverage:
	rm -rf build/coverage
	+$(counted) $(C_TESTS:%.c=build/coverage/%.passed) \
		$(patsubst %,build/coverage/tests/%/property/arrays.passed,portable four-lanes)
	$(call share_run,code/fbf,98)
	+$(counted) $(patsubst %,build/coverage/%.passed, \
		$(basename $(wildcard tests/cli/*.sh tests/lab/*.c)))
	$(call share_run,code/log code/labs code/lab code/cli,90)
	echo 'build/coverage/missed.txt lists the lines that never ran.'
