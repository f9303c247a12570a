# "make bench" runs every part; BENCH='fields solver' runs those named.

EXTRA_PROGRAMS = bench/drills bench/estimate bench/fair-moves bench/guesses \
  bench/measure bench/positions bench/slowest bench/sweep bench/tips
CLEANFILES += $(EXTRA_PROGRAMS)
EXTRA_DIST += bench/README bench/run bench/advice.sh bench/autoplay.sh bench/fields.sh \
  bench/drills.sh bench/fair.sh bench/flood.sh bench/guesses.sh bench/no-guess.sh \
  bench/solver.sh bench/stats.sh \
  bench/sort.h

# "all" runs another make, which must be done with the libraries first.
.PHONY: bench
bench: all
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(EXTRA_PROGRAMS) $(test_tools)
	$(AM_V_at)PATH="$(abs_builddir)/src:$(abs_builddir)/bench:$(abs_builddir)/tests:$(abs_builddir)/tests/stats:$$PATH" \
	  $(srcdir)/bench/run $(BENCH)

# "make tuning" builds the programs that tune the guesses.
tuning_programs = bench/compare bench/fit bench/trials
EXTRA_PROGRAMS += $(tuning_programs)

tuning_sources = bench/tuning.c bench/tuning.h
trial_sources = bench/study.c bench/study.h bench/trial.c bench/trial.h
bench_compare_SOURCES = bench/compare.c $(tuning_sources)
bench_compare_CFLAGS = $(source_cflags)
bench_fit_SOURCES = bench/fit.c bench/squares.c bench/squares.h \
  $(trial_sources)
bench_fit_CFLAGS = $(source_cflags)
bench_trials_SOURCES = bench/trials.c $(tuning_sources) $(trial_sources)
bench_trials_CFLAGS = $(source_cflags)

.PHONY: tuning
tuning: all
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(tuning_programs)
