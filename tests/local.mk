# The tests.  Set EMULATOR to run the programs of a cross build.

unit_tests = \
  tests/test-command \
  tests/test-count \
  tests/test-disk \
  tests/test-layout \
  tests/test-match \
  tests/test-measure \
  tests/test-rules \
  tests/test-unfinished

shell_tests = \
  tests/advice.sh \
  tests/analyze.sh \
  tests/archive.sh \
  tests/autoplay.sh \
  tests/chores.sh \
  tests/comforts.sh \
  tests/commands.sh \
  tests/completion.sh \
  tests/config.sh \
  tests/damage.sh \
  tests/documents.sh \
  tests/endings.sh \
  tests/examples.sh \
  tests/fields-check.sh \
  tests/fields-errors.sh \
  tests/fields.sh \
  tests/files.sh \
  tests/game.sh \
  tests/generate.sh \
  tests/grids.sh \
  tests/helpers.sh \
  tests/interruptions.sh \
  tests/layout.sh \
  tests/limits.sh \
  tests/locales.sh \
  tests/mbf.sh \
  tests/narration.sh \
  tests/nudges.sh \
  tests/options.sh \
  tests/permissions.sh \
  tests/release-1.2.sh \
  tests/release-1.3.sh \
  tests/resume.sh \
  tests/save.sh \
  tests/scores.sh \
  tests/shortcuts.sh \
  tests/sitting.sh \
  tests/stay.sh \
  tests/transcripts.sh \
  tests/trouble.sh

test_tools = tests/chop tests/seal tests/terminal

include tests/deal/local.mk
include tests/guess/local.mk
include tests/judge/local.mk
include tests/proof/local.mk
include tests/replay/local.mk
include tests/solver/local.mk

TESTS = $(unit_tests) $(shell_tests)
TEST_EXTENSIONS = .sh
LOG_COMPILER = $(EMULATOR)
# $(SHELL) is often bash, which is slower.  init.sh finds another if need be.
SH_LOG_COMPILER = sh
AM_TESTS_ENVIRONMENT = \
  export abs_top_srcdir='$(abs_top_srcdir)' \
    abs_top_builddir='$(abs_top_builddir)' EMULATOR='$(EMULATOR)';

check_PROGRAMS = $(unit_tests) $(test_tools)

# The Korean locales and catalog, made once.  The file "ready" says that they
# are there, and that this build's C library can use them.
check_DATA = tests/locale/stamp
tests/locale/stamp: src/mineswip$(EXEEXT) po/ko.po
	$(AM_V_GEN)$(MKDIR_P) tests/locale/ko/LC_MESSAGES
	$(AM_V_at)rm -f tests/locale/ready; \
	if test '$(USE_NLS)' = yes && test '$(GLIBC_HOST)' = yes; then \
	  for encoding in UTF-8 EUC-KR; do \
	    test -f tests/locale/ko_KR.$$encoding/LC_CTYPE \
	      || localedef -i ko_KR -f $$encoding tests/locale/ko_KR.$$encoding \
	      || exit 0; \
	  done; \
	  cp -f $(srcdir)/po/ko.gmo tests/locale/ko/LC_MESSAGES/$(PACKAGE).mo \
	    && touch tests/locale/ready; \
	fi
	$(AM_V_at)touch $@

# Write what the program now shows into the scripts that call screen_is.
.PHONY: record-screens
record-screens:
	RECORD_SCREENS=yes $(MAKE) $(AM_MAKEFLAGS) check

clean-local:
	rm -rf tests/locale

EXTRA_DIST += $(shell_tests) tests/boards.h tests/check.h tests/common.sh \
  tests/fixtures tests/init.sh tests/scratch.h tests/screens

include tests/fuzz/local.mk
