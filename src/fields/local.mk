src_libio_a_SOURCES += \
  src/fields/answer.c \
  src/fields/answer.h \
  src/fields/assorted.c \
  src/fields/assorted.h \
  src/fields/count.c \
  src/fields/count.h \
  src/fields/minefield.c \
  src/fields/minefield.h \
  src/fields/numbering.c \
  src/fields/numbering.h \
  src/fields/verdict.c
if USE_AVX2
src_libio_a_SOURCES += src/fields/count-avx2.c
endif
