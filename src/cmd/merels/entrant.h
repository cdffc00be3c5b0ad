/* Who plays in a match, as the command line says it. */
#ifndef MERELS_CMD_ENTRANT_H
#define MERELS_CMD_ENTRANT_H

#include "engine/merels.h"

typedef struct {
    const char *name;
    MerelsQuery query;   /* our engine's level and limits */
    const char *tables;  /* its folder */
    const char *command; /* NULL for our own engine */
    const char *options; /* the program's, as NAME=VALUE,NAME=VALUE; or NULL */
    const char *go;      /* the line that makes it search */
    double patience;     /* the seconds that it may take over an answer */
} Entrant;

/* Reads "hard", "hard,nodes=5000", "strength=3" or "uci:COMMAND" into an entrant. */
bool entrant_parse(const char *text, Entrant *entrant, MerelsError *error);
bool entrant_check_options(const char *options, MerelsError *error);

#endif
