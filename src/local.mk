# The program, and two libraries that the tests and fuzzers link as well.

bin_PROGRAMS = src/mineswip
noinst_LIBRARIES += src/libio.a src/libcore.a

source_cflags = $(FLOAT_CFLAGS) $(WARN_CFLAGS)
LDADD = src/libio.a src/libcore.a lib/libgnu.a $(LIBINTL) $(LIBICONV) \
  $(LIBMULTITHREAD) $(LIB_HARD_LOCALE) $(LIB_MBRTOWC) $(LIB_SETLOCALE_NULL) \
  $(LIB_GETRANDOM)

# No input or output, no gettext, no clock, no mutable global.
src_libcore_a_CFLAGS = $(source_cflags)
src_libcore_a_SOURCES =
include src/board/local.mk
include src/deal/local.mk
include src/drill/local.mk
include src/judge/local.mk
include src/player/local.mk
include src/solver/local.mk
include src/solver/guess/local.mk
include src/solver/proof/local.mk
include src/stats/local.mk

src_libio_a_CFLAGS = $(source_cflags)
src_libio_a_SOURCES =
include src/common/local.mk
include src/input/local.mk
include src/fields/local.mk
include src/formats/local.mk
include src/formats/board/local.mk
include src/formats/position/local.mk
include src/formats/replay/local.mk
include src/formats/save/local.mk
include src/store/local.mk
include src/text/local.mk
include src/text/board/local.mk
include src/text/proof/local.mk
include src/text/report/local.mk
include src/prompt/local.mk
include src/setup/local.mk
include src/modes/local.mk
include src/options/local.mk

src_mineswip_CFLAGS = $(source_cflags)
src_mineswip_SOURCES = \
  src/i18n.c \
  src/i18n.h \
  src/main.c
