/* The kind of a game, in words. */

#ifndef TEXT_KIND_NAMES_H
#define TEXT_KIND_NAMES_H

#include "board/kind.h"

enum
{
  KIND_NAME_SIZE = 128
};

/* The name of KIND's level, or null if it has none. */
char const *kind_level_name (struct kind const *kind);

/* Return that name, or else KIND's three numbers in NAME. */
char const *kind_size_name (char name[KIND_NAME_SIZE],
                            struct kind const *kind);

/* Return in NAME the start of KIND and what was added to its rules. */
char const *kind_rules_name (char name[KIND_NAME_SIZE],
                             struct kind const *kind);

#endif
