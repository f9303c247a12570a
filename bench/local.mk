# "make bench" runs every part; BENCH='fields solver' runs those named.

EXTRA_PROGRAMS = bench/measure bench/positions bench/slowest
CLEANFILES += $(EXTRA_PROGRAMS)
EXTRA_DIST += bench/run

# "all" runs another make, which must be done with the libraries first.
.PHONY: bench
bench: all
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(EXTRA_PROGRAMS)
	$(AM_V_at)PATH="$(abs_builddir)/src:$(abs_builddir)/bench:$$PATH" \
	  $(srcdir)/bench/run $(BENCH)

# "make tuning" builds the programs that tune the guesses.
tuning_programs = bench/compare
EXTRA_PROGRAMS += $(tuning_programs)

playout_sources = bench/playout.c bench/playout.h bench/sample.c \
  bench/sample.h bench/tuning.c bench/tuning.h
bench_compare_SOURCES = bench/compare.c $(playout_sources)
bench_compare_CFLAGS = $(source_cflags)

.PHONY: tuning
tuning: all
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(tuning_programs)
