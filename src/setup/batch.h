/* Working through many recorded games, in threads. */

#ifndef SETUP_BATCH_H
#define SETUP_BATCH_H

#include "formats/record.h"
#include "store/walk.h"

struct batch
{
  struct walk const *walk;
  int32_t jobs;   /* 0 for all processors. */
  bool streaming; /* Whether results are printed as they come. */
  void *context;
  /* Return what is made of RECORD, from the file INDEX called NAME.  Any
     thread may call this, unless there is only one file.  */
  void *(*work) (void *context, idx_t index, char const *name,
                 struct record *record);
  /* Take that RESULT, in the order of the files and in the caller's thread. */
  void (*deliver) (void *context, char const *name, void *result);
};

/* Report each file that is no game, and go on.  Unless the batch is streaming,
   those of a directory share one warning.  Return whether there was none.  */
bool batch_run (struct batch const *batch);

#endif
