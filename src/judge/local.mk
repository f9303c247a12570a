src_libcore_a_SOURCES += \
  src/judge/bounds.c \
  src/judge/bounds.h \
  src/judge/course.c \
  src/judge/course.h \
  src/judge/drill-make.c \
  src/judge/drill-move.c \
  src/judge/drill.c \
  src/judge/drill.h \
  src/judge/fifty-fifty.c \
  src/judge/fifty-fifty.h \
  src/judge/hindsight.c \
  src/judge/hindsight.h \
  src/judge/judge.c \
  src/judge/judge.h \
  src/judge/pace.c \
  src/judge/pace.h \
  src/judge/review.c \
  src/judge/review.h \
  src/judge/stats.c \
  src/judge/stats.h \
  src/judge/summary.c \
  src/judge/summary.h \
  src/judge/trend.c \
  src/judge/trend.h \
  src/judge/weakness.c \
  src/judge/weakness.h
