/* Output that a thread of its own writes, so that a reader who stalls holds up nobody else, and
 * many small pieces cost one system call. Adding is safe from any thread. */
#ifndef BASE_SPOOL_H
#define BASE_SPOOL_H

#include "base/buffer.h"

#include <stdbool.h>

typedef struct Spool Spool;

/* At most `limit` bytes wait, besides as many that are being written. */
Spool *spool_start(int descriptor, size_t limit);
/* Takes all of the bytes or, if they do not fit, none. */
bool spool_add(Spool *spool, const Buffer *bytes);
/* Gives the reader two seconds to take what is left. */
void spool_stop(Spool *spool);

#endif
