# "make bench" runs every part; BENCH='fields solver' runs those named.

EXTRA_PROGRAMS = bench/measure bench/positions bench/slowest
CLEANFILES += $(EXTRA_PROGRAMS)
EXTRA_DIST += bench/run

.PHONY: bench
bench: all $(EXTRA_PROGRAMS)
	$(AM_V_at)PATH="$(abs_builddir)/src:$(abs_builddir)/bench:$$PATH" \
	  $(srcdir)/bench/run $(BENCH)
