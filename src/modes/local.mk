src_libio_a_SOURCES += \
  src/modes/analysis.c \
  src/modes/analysis.h \
  src/modes/analyze.c \
  src/modes/autoplay.c \
  src/modes/fields.c \
  src/modes/generate.c \
  src/modes/modes.h \
  src/modes/play.c \
  src/modes/review.c \
  src/modes/scores.c \
  src/modes/stats.c \
  src/modes/train.c
