src_libio_a_SOURCES += \
  src/formats/save/drill-entry.c \
  src/formats/save/drill-entry.h \
  src/formats/save/entries.c \
  src/formats/save/entries.h \
  src/formats/save/history-entry.c \
  src/formats/save/history-entry.h \
  src/formats/save/own-file.c \
  src/formats/save/own-file.h \
  src/formats/save/save.c \
  src/formats/save/save.h \
  src/formats/save/scores.c \
  src/formats/save/scores.h
