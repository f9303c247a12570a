src_libcore_a_SOURCES += \
  src/judge/fifty-fifty.c \
  src/judge/fifty-fifty.h \
  src/judge/grade.c \
  src/judge/grade.h \
  src/judge/review.c \
  src/judge/review.h
