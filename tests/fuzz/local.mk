# "make fuzz" needs clang with libFuzzer.

FUZZ_SECONDS = 300
FUZZ_TARGETS = prompt minefield position mbf save scores avf rmv evf evfs \
  entries config

.PHONY: fuzz
fuzz: all
	$(srcdir)/tests/fuzz/run $(srcdir) $(FUZZ_SECONDS) $(FUZZ_TARGETS)

distclean-local:
	rm -rf fuzzing

EXTRA_DIST += tests/fuzz/fuzz.h tests/fuzz/mbf.c tests/fuzz/minefield.c \
  tests/fuzz/position.c tests/fuzz/prompt.c tests/fuzz/run tests/fuzz/save.c \
  tests/fuzz/scores.c tests/fuzz/avf.c tests/fuzz/replay.h tests/fuzz/rmv.c \
  tests/fuzz/evf.c tests/fuzz/evfs.c tests/fuzz/entries.c tests/fuzz/config.c
