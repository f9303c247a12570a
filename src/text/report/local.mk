src_libio_a_SOURCES += \
  src/text/report/game-names.c \
  src/text/report/game-names.h \
  src/text/report/review.c \
  src/text/report/review.h \
  src/text/report/stats.c \
  src/text/report/stats.h \
  src/text/report/tsv.c \
  src/text/report/tsv.h
