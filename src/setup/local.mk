src_libio_a_SOURCES += \
  src/setup/begin.c \
  src/setup/begin.h \
  src/setup/round.c \
  src/setup/round.h \
  src/setup/settings.h \
  src/setup/setup.c \
  src/setup/setup.h
