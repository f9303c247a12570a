/* Working through many recorded games, in threads. */

#ifndef STORE_BATCH_H
#define STORE_BATCH_H

#include "formats/record.h"
#include "store/walk.h"

struct batch
{
  struct walk const *walk;
  int32_t jobs;   /* 0 for all processors. */
  bool streaming; /* Whether results are printed as they come. */
  void *context;
  /* Return what is made of RECORD, a game in the file INDEX called NAME.  Any
     thread may call this, unless there is only one file.  */
  void *(*work) (void *context, idx_t index, char const *name,
                 struct record *record);
  /* Take that RESULT, in the order of the games and in the caller's thread. */
  void (*deliver) (void *context, char const *name, void *result);
};

/* Report each file that has a fault, and go on.  Unless the batch is
   streaming, the files of a directory that give no game share one warning.
   Return whether there was no fault.  */
bool batch_run (struct batch const *batch);

#endif
