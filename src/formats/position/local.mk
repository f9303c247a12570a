src_libio_a_SOURCES += \
  src/formats/position/bare-grid.c \
  src/formats/position/excerpt.c \
  src/formats/position/glyphs.h \
  src/formats/position/heading.c \
  src/formats/position/heading.h \
  src/formats/position/minetext.c \
  src/formats/position/position.c \
  src/formats/position/position.h \
  src/formats/position/readers.h \
  src/formats/position/rows.c \
  src/formats/position/rows.h \
  src/formats/position/screen.c
