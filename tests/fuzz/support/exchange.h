/* Takes a request through a handler as the server would, but with no socket. It stands in for the
 * functions of http.h that need a connection. */
#ifndef TESTS_FUZZ_SUPPORT_EXCHANGE_H
#define TESTS_FUZZ_SUPPORT_EXCHANGE_H

#include "http/http.h"

/* `text` is "METHOD TARGET", then a line for each header, then a blank line and the body; it is cut
 * up. A long poll or a stream ends at its first wait. The caller frees the reply's buffers. */
HttpReply exchange_run(HttpHandler handler, const char *address, char *text);

#endif
