src_libcore_a_SOURCES += \
  src/judge/even.c \
  src/judge/even.h \
  src/judge/grade.c \
  src/judge/grade.h \
  src/judge/review.c \
  src/judge/review.h
