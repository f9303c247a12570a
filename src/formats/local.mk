src_libio_a_SOURCES += \
  src/formats/record.c \
  src/formats/record.h
