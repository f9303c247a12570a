src_libio_a_SOURCES += \
  src/text/advice.c \
  src/text/advice.h \
  src/text/chart.c \
  src/text/chart.h \
  src/text/color.c \
  src/text/color.h \
  src/text/comment.c \
  src/text/comment.h \
  src/text/letter-chart.c \
  src/text/letter-chart.h \
  src/text/progress.c \
  src/text/progress.h \
  src/text/reasons.c \
  src/text/reasons.h \
  src/text/render.c \
  src/text/render.h \
  src/text/report.c \
  src/text/report.h \
  src/text/say.c \
  src/text/say.h \
  src/text/terminal.c \
  src/text/terminal.h \
  src/text/tip.c \
  src/text/tip.h \
  src/text/tsv.c \
  src/text/tsv.h
