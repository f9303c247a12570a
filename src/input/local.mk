src_libio_a_SOURCES += \
  src/input/bytes.h \
  src/input/reader.c \
  src/input/reader.h \
  src/input/row.c \
  src/input/row.h \
  src/input/scan.c \
  src/input/scan.h \
  src/input/source.c \
  src/input/source.h
