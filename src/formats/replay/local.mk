src_libio_a_SOURCES += \
  src/formats/replay/avf.c \
  src/formats/replay/date.c \
  src/formats/replay/date.h \
  src/formats/replay/evf.c \
  src/formats/replay/evfs.c \
  src/formats/replay/mouse.c \
  src/formats/replay/mouse.h \
  src/formats/replay/notes.c \
  src/formats/replay/notes.h \
  src/formats/replay/readers.h \
  src/formats/replay/rmv.c
