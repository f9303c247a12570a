src_libio_a_SOURCES += \
  src/formats/position/grid.c \
  src/formats/position/grid.h \
  src/formats/position/look.h \
  src/formats/position/minetext.c \
  src/formats/position/minetext.h \
  src/formats/position/position.c \
  src/formats/position/position.h \
  src/formats/position/rows.c \
  src/formats/position/rows.h \
  src/formats/position/screen.c \
  src/formats/position/screen.h
