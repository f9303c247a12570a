src_libcore_a_SOURCES += \
  src/judge/hindsight.c \
  src/judge/hindsight.h \
  src/judge/judge.c \
  src/judge/judge.h \
  src/judge/naming.c \
  src/judge/naming.h \
  src/judge/review.c \
  src/judge/review.h
