src_libio_a_SOURCES += \
  src/store/archive.c \
  src/store/archive.h \
  src/store/autosave.c \
  src/store/autosave.h \
  src/store/disk.c \
  src/store/disk.h \
  src/store/drillbook.c \
  src/store/drillbook.h \
  src/store/history.c \
  src/store/history.h \
  src/store/journal.c \
  src/store/journal.h \
  src/store/replace.c \
  src/store/replace.h \
  src/store/savefile.c \
  src/store/savefile.h \
  src/store/scorebook.c \
  src/store/scorebook.h \
  src/store/state.c \
  src/store/state.h \
  src/store/unfinished.c \
  src/store/unfinished.h \
  src/store/walk.c \
  src/store/walk.h
