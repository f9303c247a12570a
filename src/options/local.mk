src_libio_a_SOURCES += \
  src/options/config-file.c \
  src/options/config-file.h \
  src/options/options.c \
  src/options/options.h \
  src/options/table.c \
  src/options/table.h \
  src/options/usage.c \
  src/options/usage.h \
  src/options/values.c \
  src/options/values.h
