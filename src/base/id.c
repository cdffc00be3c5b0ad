#include "base/id.h"

#include <ctype.h>
#include <uuid.h>

Id id_random(void) {
    uuid_t uuid;
    Id id;
    uuid_generate_random(uuid); /* reseeds random(), which is why nothing here uses that */
    uuid_unparse_lower(uuid, id.text);
    return id;
}

/* uuid_parse calls strtoul for every byte, which was a fiftieth of the cost of reading a game. */
bool id_parse(const char *text, Id *id) {
    static const char SHAPE[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    Id read;
    for (size_t i = 0; i < sizeof SHAPE; i++) {
        int c = (unsigned char)text[i];
        if (SHAPE[i] == 'x' ? !isxdigit(c) : c != SHAPE[i]) {
            return false;
        }
        read.text[i] = (char)tolower(c);
    }
    *id = read;
    return true;
}
