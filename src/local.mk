# The program, and two libraries that the tests and fuzzers link as well.

bin_PROGRAMS = src/mineswip
noinst_LIBRARIES += src/libio.a src/libcore.a

source_cflags = $(FLOAT_CFLAGS) $(WARN_CFLAGS)
LDADD = src/libio.a src/libcore.a lib/libgnu.a $(LIBINTL) $(LIBPMULTITHREAD) \
  $(LIB_GETHRXTIME) $(LIB_GETRANDOM) $(LIB_CLOCK_GETTIME) $(LIB_HARD_LOCALE) \
  $(LIB_MBRTOWC) $(LIB_SETLOCALE_NULL) $(LIBICONV) $(LIBMULTITHREAD)

# No input or output, no gettext, no clock, no mutable global.
src_libcore_a_CFLAGS = $(source_cflags)
src_libcore_a_SOURCES = \
  src/board/count.c \
  src/board/count.h \
  src/board/flood.c \
  src/board/flood.h \
  src/board/game.c \
  src/board/game.h \
  src/board/grid.h \
  src/board/layout.c \
  src/board/layout.h \
  src/board/rng.c \
  src/board/rng.h \
  src/board/vector.h \
  src/board/view.c \
  src/board/view.h \
  src/robot/deal.c \
  src/robot/deal.h \
  src/robot/repair.c \
  src/robot/repair.h \
  src/robot/robot.c \
  src/robot/robot.h \
  src/solver/candidates.c \
  src/solver/candidates.h \
  src/solver/coin.c \
  src/solver/coin.h \
  src/solver/deduce.c \
  src/solver/deduce.h \
  src/solver/effort.h \
  src/solver/endgame.c \
  src/solver/endgame.h \
  src/solver/estimate.c \
  src/solver/estimate.h \
  src/solver/frontier.c \
  src/solver/frontier.h \
  src/solver/guess.c \
  src/solver/guess.h \
  src/solver/knowledge.c \
  src/solver/knowledge.h \
  src/solver/lookahead.c \
  src/solver/lookahead.h \
  src/solver/odds.c \
  src/solver/odds.h \
  src/solver/order.c \
  src/solver/order.h \
  src/solver/proof.c \
  src/solver/proof.h \
  src/solver/region.c \
  src/solver/region.h \
  src/solver/series.c \
  src/solver/series.h \
  src/solver/solver.c \
  src/solver/solver.h \
  src/solver/tally.c \
  src/solver/tally.h
if USE_AVX2
src_libcore_a_SOURCES += src/board/count-avx2.c
endif

src_libio_a_CFLAGS = $(source_cflags)
src_libio_a_SOURCES = \
  src/common/clock.h \
  src/common/message.c \
  src/common/message.h \
  src/formats/match.c \
  src/formats/match.h \
  src/formats/mbf.c \
  src/formats/mbf.h \
  src/formats/minefield.c \
  src/formats/minefield.h \
  src/formats/position.c \
  src/formats/position.h \
  src/formats/reader.c \
  src/formats/reader.h \
  src/formats/save.c \
  src/formats/save.h \
  src/formats/scan.c \
  src/formats/scan.h \
  src/formats/scores.c \
  src/formats/scores.h \
  src/formats/source.c \
  src/formats/source.h \
  src/store/autosave.c \
  src/store/autosave.h \
  src/store/replace.c \
  src/store/replace.h \
  src/store/savefile.c \
  src/store/savefile.h \
  src/store/scorebook.c \
  src/store/scorebook.h \
  src/store/state.c \
  src/store/state.h \
  src/text/advice.c \
  src/text/advice.h \
  src/text/chart.c \
  src/text/chart.h \
  src/text/color.c \
  src/text/color.h \
  src/text/command.c \
  src/text/command.h \
  src/text/keys.c \
  src/text/keys.h \
  src/text/narrate.c \
  src/text/narrate.h \
  src/text/progress.c \
  src/text/progress.h \
  src/text/render.c \
  src/text/render.h \
  src/text/table.c \
  src/text/table.h

src_mineswip_CFLAGS = $(source_cflags)
src_mineswip_SOURCES = \
  src/i18n.c \
  src/i18n.h \
  src/main.c \
  src/modes/analyze.c \
  src/modes/autoplay.c \
  src/modes/coach.c \
  src/modes/coach.h \
  src/modes/crew.c \
  src/modes/crew.h \
  src/modes/fields.c \
  src/modes/generate.c \
  src/modes/levels.h \
  src/modes/play.c \
  src/modes/session.c \
  src/modes/session.h \
  src/modes/settings.h \
  src/modes/setup.c \
  src/modes/setup.h \
  src/modes/standings.c \
  src/modes/turn.c \
  src/modes/turn.h \
  src/operands.c \
  src/operands.h \
  src/options.c \
  src/options.h \
  src/usage.c \
  src/usage.h
