## make races            The library against its rivals, under gcc and clang
## make bench            The races, then fbf fit, the build and the web edition

needs.rivals = sleef.h:libsleef-dev cglm/cglm.h:libcglm-dev \
	gsl/gsl_odeiv2.h:libgsl-dev libfixmath/fix16.h:libfixmath-dev
needs.races = $(needs.claims) $(needs.rivals) gcc:gcc clang:clang objdump:binutils
needs.bench = $(needs.book) $(needs.test) $(needs.races) $(needs.bench-web) \
	/usr/bin/time:time

# What each compiler links as libfixmath. Debian's binary is far from its best,
# so name a build of your own, as in fixmath.gcc='-flto /opt/libfixmath.a'.
fixmath.gcc := -llibfixmath
fixmath.clang := -llibfixmath

# Each program, its source, and what it is linked with. lanes.PROGRAM applies to
# both sides: the program, and the library's array modules.
RACES := usual eight four plain calls curves fixed rk4 tiles
$(foreach program,usual eight four plain,$(eval source.$(program) := arrays))
lanes.eight := -mavx2 -mfma -ffp-contract=fast
lanes.four := -DFBF_NO_AVX2
lanes.plain := -DFBF_NO_SIMD
VECTOR_MATHS = $(if $(filter x86_64,$(shell uname -m)),-lsleef -lmvec)
rival.usual = $(VECTOR_MATHS)
rival.eight = $(VECTOR_MATHS)
rival.four = $(VECTOR_MATHS)
rival.calls := -lmpfr -lcmocka
rival.rk4 := -lgsl -lgslcblas

ifneq ($(filter races bench,$(MAKECMDGOALS)),)
ifeq ($(shell grep -sw avx2 /proc/cpuinfo),)
RACES := $(filter-out eight,$(RACES))
endif
RACED := $(shell sh book/package/modules.sh array bezier fixed_angle \
	fixed_length integrate quat snes_array tile)
endif

# $(call racer,compiler,program). Loops are aligned, as where a short one happens
# to lie can double its time.
define racer
$(OUT)/races/$1/$2: tests/bench/$(or $(source.$2),$2).c $(wildcard tests/bench/*.h) \
		$(OUT)/races/$1/libfbf.a book/make/bench.mk \
		$(if $(lanes.$2),$(patsubst %,$(OUT)/races/$1/$2.%.o,array ease snes_array))
	$$(call step,cc,$$< ($1, $2))
	$1 -O3 -falign-loops=64 $$(C_DIALECT) $$(INCLUDES) $(lanes.$2) -o $$@ $$< \
		$$(filter %.o,$$^) $$(filter %.a,$$^) $$(rival.$2) -lm

$(OUT)/races/$1/$2.%.o: code/fbf/%.c $(HEADERS) book/make/bench.mk
	mkdir -p $$(@D)
	$1 -O2 $$(C_DIALECT) $(lanes.$2) -c -o $$@ $$<
endef

define racing_compiler
$(foreach program,$(RACES),$(eval $(call racer,$1,$(program))))
$(OUT)/races/$1/fixed: private rival.fixed = $(fixmath.$1)
$(OUT)/races/$1/fixed: relink-fixmath

$(OUT)/races/$1/library/%.o: code/fbf/%.c $(HEADERS)
	mkdir -p $$(@D)
	$1 -O2 $$(C_DIALECT) -c -o $$@ $$<

$(OUT)/races/$1/libfbf.a: $(RACED:%=$(OUT)/races/$1/library/%.o)
	rm -f $$@
	$$(AR) rcs $$@ $$^
endef

$(foreach compiler,gcc clang,$(eval $(call racing_compiler,$(compiler))))

# To put new measurements in the book, copy build/speed.txt to book/speed.txt.
.PHONY: races bench relink-fixmath
races: $(RACES:%=$(OUT)/races/gcc/%) $(RACES:%=$(OUT)/races/clang/%)
	FIXMATH_GCC='$(notdir $(fixmath.gcc))' FIXMATH_CLANG='$(notdir $(fixmath.clang))' \
		sh tests/bench/run.sh $(OUT)/races $(RACES)

bench: races $(FBF)
	sh tests/bench/fit.sh $(FBF)
	sh tests/bench/build.sh
	$(MAKE) -f book/rules.mk bench-web
