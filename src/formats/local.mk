src_libio_a_SOURCES += \
  src/formats/avf.c \
  src/formats/avf.h \
  src/formats/display.h \
  src/formats/look.h \
  src/formats/mbf.c \
  src/formats/mbf.h \
  src/formats/minefield.c \
  src/formats/minefield.h \
  src/formats/mouse.c \
  src/formats/mouse.h \
  src/formats/numbering.c \
  src/formats/numbering.h \
  src/formats/position.c \
  src/formats/position.h \
  src/formats/record.c \
  src/formats/record.h \
  src/formats/rmv.c \
  src/formats/rmv.h \
  src/formats/save-read.c \
  src/formats/save-words.c \
  src/formats/save-words.h \
  src/formats/save-write.c \
  src/formats/save.h \
  src/formats/scores.c \
  src/formats/scores.h \
  src/formats/stored.c \
  src/formats/stored.h
