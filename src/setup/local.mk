src_libio_a_SOURCES += \
  src/setup/settings.h \
  src/setup/setup.c \
  src/setup/setup.h
