/* What the formats of mineswip's own files have in common.  */

#ifndef FORMATS_SAVE_OWN_FILE_H
#define FORMATS_SAVE_OWN_FILE_H

#include <stdio.h>

#include "board/kind.h"
#include "input/reader.h"

/* By value, and then a null.  */
extern char const *const own_file_start_names[];

/* The version in LINE, if it is the first line of a file of KIND; else 0.  */
uint64_t own_file_version (struct span line, char const *kind);

/* Whether READER, which has yet to be read, begins as a file of KIND can after
   a crash.  That may have cut it short anywhere, or left zero bytes.  */
bool own_file_may_be (struct reader *reader, char const *kind);

/* Fail because READER holds VERSION, which is newer than this program.  */
bool own_file_refuse_newer (struct reader *reader, uint64_t version);

/* Take the row and the column of a cell of GRID from *LINE.  */
bool own_file_scan_cell (struct span *line, struct grid const *grid,
                         cell_id *cell);

/* The words of a kind of game that a format has, after its size and start. */
enum kind_words
{
  KIND_BARE,
  KIND_WITH_MANNER,
  KIND_WHOLE
};

/* Take a kind of game from *LINE into the zeroed *KIND. */
bool own_file_scan_kind (struct span *line, enum kind_words words,
                         struct kind *kind);

/* Write KIND whole. */
void own_file_write_kind (FILE *stream, struct kind const *kind);

#endif
