/* The command line.  */

#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include "setup/settings.h"

/* Return what ARGV asks for.  Exit after --help, --version or an error.  */
struct settings options_parse (int argc, char **argv);

#endif
