src_libio_a_SOURCES += \
  src/text/board/chart.c \
  src/text/board/chart.h \
  src/text/board/decorate.c \
  src/text/board/decorate.h \
  src/text/board/diagram.c \
  src/text/board/diagram.h \
  src/text/board/excerpt.c \
  src/text/board/excerpt.h \
  src/text/board/fit.c \
  src/text/board/fit.h \
  src/text/board/render.c \
  src/text/board/render.h \
  src/text/board/style.h
