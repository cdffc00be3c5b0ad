/* The parts of `merels uci`. Each takes the rest of its command's line, and cuts it up. */
#ifndef MERELS_CMD_UCI_H
#define MERELS_CMD_UCI_H

#include "brain.h"

typedef struct {
    Brain brain;
    MerelsQuery query;
    bool splits_captures;
    bool is_refused;       /* the last position was, so there is none to search */
    MerelsMove step;       /* the position's last word, if it closed a mill */
    MerelsMove promised;   /* the turn whose step was the last answer, */
    MerelsPosition before; /* and where it was chosen */
    bool has_quit;
} UciSession;

void uci_print_options(void);
bool uci_set_option(UciSession *session, char *text, MerelsError *error);
bool uci_set_position(UciSession *session, char *text, MerelsError *error);
/* Whoever sends `go` waits for a bestmove, so even a failure prints one. */
void uci_go(UciSession *session, char *text);

#endif
