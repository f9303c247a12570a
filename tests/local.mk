# The tests, in folders like those of src/.  Set EMULATOR to run the programs
# of a cross build.

unit_tests = \
  tests/board/test-layout \
  tests/board/test-match \
  tests/board/test-measure \
  tests/board/test-rules \
  tests/deal/test-deal-tier \
  tests/deal/test-deal \
  tests/deal/test-tier \
  tests/drill/test-blind \
  tests/drill/test-dilemma \
  tests/drill/test-drill \
  tests/drill/test-seeds \
  tests/fields/test-count \
  tests/formats/save/test-history-entry \
  tests/judge/test-fair \
  tests/judge/test-judge \
  tests/judge/test-mistake \
  tests/judge/test-review \
  tests/judge/test-whole-game \
  tests/player/test-advice \
  tests/player/test-playout \
  tests/player/test-recall \
  tests/player/test-signature \
  tests/player/test-winning \
  tests/prompt/test-command \
  tests/solver/guess/test-endgame-bounds \
  tests/solver/guess/test-endgame \
  tests/solver/guess/test-lookahead \
  tests/solver/guess/test-repeat \
  tests/solver/proof/test-limits \
  tests/solver/proof/test-survey \
  tests/solver/test-estimate \
  tests/solver/test-memory \
  tests/solver/test-odds \
  tests/solver/test-random-layout \
  tests/solver/test-solver \
  tests/solver/test-tracker \
  tests/stats/test-weakness \
  tests/store/test-disk \
  tests/store/test-gaps \
  tests/store/test-unfinished \
  tests/text/proof/test-lessons \
  tests/text/test-blocks \
  tests/text/test-table

shell_tests = \
  tests/deal/tiers.sh \
  tests/documents.sh \
  tests/drill/course.sh \
  tests/drill/credit.sh \
  tests/drill/guess.sh \
  tests/drill/screens.sh \
  tests/examples.sh \
  tests/fields/check-answers.sh \
  tests/fields/errors.sh \
  tests/fields/numbering.sh \
  tests/formats/board/mbf.sh \
  tests/formats/position/excerpts.sh \
  tests/formats/position/grids.sh \
  tests/formats/replay/avf.sh \
  tests/formats/replay/dates.sh \
  tests/formats/replay/evf.sh \
  tests/formats/replay/evfs.sh \
  tests/formats/replay/replays.sh \
  tests/formats/replay/rmv.sh \
  tests/formats/replay/stats.sh \
  tests/formats/save/damage.sh \
  tests/helpers.sh \
  tests/judge/budget.sh \
  tests/judge/fair.sh \
  tests/judge/guesses.sh \
  tests/limits.sh \
  tests/locales.sh \
  tests/modes/analysis.sh \
  tests/modes/analyze.sh \
  tests/modes/autoplay.sh \
  tests/modes/bad-streams.sh \
  tests/modes/generate.sh \
  tests/modes/play-transcripts.sh \
  tests/modes/play.sh \
  tests/modes/review-directories.sh \
  tests/modes/review.sh \
  tests/modes/train.sh \
  tests/options/command-line.sh \
  tests/options/completion.sh \
  tests/options/config-file.sh \
  tests/prompt/carry-over.sh \
  tests/prompt/chords-and-display.sh \
  tests/prompt/endings.sh \
  tests/prompt/narration.sh \
  tests/prompt/nudges.sh \
  tests/prompt/sequences-and-assist.sh \
  tests/prompt/short-forms.sh \
  tests/prompt/stay.sh \
  tests/prompt/tips-odds-practice.sh \
  tests/solver/proof/patterns.sh \
  tests/stats/simulated-players.sh \
  tests/stats/weakest-pattern.sh \
  tests/store/archive.sh \
  tests/store/costs.sh \
  tests/store/foreign-files.sh \
  tests/store/history-limits.sh \
  tests/store/history.sh \
  tests/store/interruptions.sh \
  tests/store/permissions.sh \
  tests/store/release-1.2.sh \
  tests/store/release-1.3.sh \
  tests/store/release-1.4.sh \
  tests/store/resume.sh \
  tests/store/save.sh \
  tests/store/scores.sh \
  tests/text/board/drawing.sh \
  tests/text/printed-commands.sh \
  tests/text/proof/drawn.sh \
  tests/text/proof/gallery.sh \
  tests/text/proof/lessons.sh \
  tests/text/proof/move-worth.sh \
  tests/text/proof/tips.sh \
  tests/text/report/review.sh \
  tests/text/report/stats.sh

test_tools = \
  tests/chop \
  tests/formats/replay/show-record \
  tests/seal \
  tests/solver/proof/name-tips \
  tests/stats/simulate \
  tests/terminal \
  tests/text/proof/follow-tips

test_helpers = \
  tests/boards.h \
  tests/check.h \
  tests/common.sh \
  tests/deal/clumping.h \
  tests/deal/naive-tier.h \
  tests/formats/replay/show-record.sh \
  tests/formats/replay/write-replays.sh \
  tests/player/advise.h \
  tests/solver/guess/perfect.h \
  tests/solver/lattice.h \
  tests/solver/proof/classifier.h \
  tests/store/scratch.h \
  tests/text/proof/checker.h \
  tests/text/proof/names.h \
  tests/text/proof/sentences.h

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

EXTRA_DIST += $(shell_tests) $(test_helpers) tests/fixtures tests/init.sh \
  tests/screens

include tests/fuzz/local.mk
