/* EVFS: a version and the size of a checksum.  Then, for each game, a name,
   the size of an EVF file, that file and a checksum.  It has no signature.  */

#include <config.h>

#include "formats/replay/readers.h"

#include "common/message.h"
#include "input/bytes.h"

enum
{
  MAX_GAMES = 100000
};

struct set
{
  struct bytes bytes; /* What is left.  */
  int version, checksum_size;
};

static struct set
open_set (struct span file)
{
  struct set set = { .bytes = { file, false } };
  set.version = bytes_small (&set.bytes, 1);
  set.checksum_size = bytes_small (&set.bytes, 2);
  return set;
}

/* Take SET's next EVF file, or as much as there is of it.  */
static struct span
take_game (struct set *set)
{
  struct bytes *bytes = &set->bytes;
  bytes_until (bytes, '\0'); /* The name.  */
  struct span const game = bytes_take (bytes, bytes_number (bytes, 4)).rest;
  bytes_take (bytes, set->checksum_size);
  return game;
}

bool
evfs_detect (struct span file)
{
  struct set set = open_set (file);
  while (set.version == 0 && set.bytes.rest.length > 0)
    if (take_game (&set).length == 0)
      return false;
  return set.version == 0 && !set.bytes.cut;
}

bool
evfs_resembles (struct span start)
{
  struct set set = open_set (start);
  while (set.version == 0 && set.bytes.rest.length > 0)
    if (evf_detect (take_game (&set)))
      return true;
  return false;
}

bool
evfs_split (struct span file, struct evfs *games, struct reader *reader)
{
  struct set set = open_set (file);
  if (set.version != 0)
    return reader_fail (
        reader, _ ("EVFS version %d is not supported; only version 0 is"),
        set.version);
  if (file.length > EVFS_MAX_BYTES)
    return reader_fail (reader, _ ("an EVFS file can have at most %d MiB"),
                        EVFS_MAX_BYTES >> 20);
  while (set.bytes.rest.length > 0)
    {
      struct span const game = take_game (&set);
      if (games->list.length == MAX_GAMES)
        {
          games->list.length = 0;
          return reader_fail (
              reader, _ ("an EVFS file can have at most %d games"), MAX_GAMES);
        }
      /* The zero bytes that a crash can leave read as games of no size.  */
      if (!set.bytes.cut && game.length > 0)
        VECTOR_PUSH (games->list, game);
    }
  if (set.bytes.cut)
    return reader_fail (reader, _ ("this EVFS file is cut short in game %td"),
                        games->list.length + 1);
  return games->list.length > 0
         || reader_fail (reader, _ ("this EVFS file holds no game"));
}
