/* Ids, codes, secrets and seeds that come out the same in each run. */
#include "rig.h"

#include "base/id.h"
#include "base/random.h"

#include <stdatomic.h>
#include <uuid.h>

STAND_IN(random_bytes);
ORIGINAL(random_bytes);
STAND_IN(random_u64);
STAND_IN(id_random);
ORIGINAL(id_random);

static atomic_bool are_loaded;
static _Thread_local uint64_t throws;

void dice_load(bool is_loaded) {
    are_loaded = is_loaded;
}

void dice_rewind(void) {
    throws = 0;
}

void rigged_random_bytes(void *bytes, size_t length) {
    real_random_bytes(bytes, length);
    for (size_t i = 0; i < length && are_loaded; i++) {
        ((unsigned char *)bytes)[i] = (unsigned char)random_nth(0, throws++);
    }
}

uint64_t rigged_random_u64(void) {
    uint64_t number;
    rigged_random_bytes(&number, sizeof number);
    return number;
}

Id rigged_id_random(void) {
    Id id = real_id_random();
    if (are_loaded) {
        uuid_t uuid;
        rigged_random_bytes(uuid, sizeof uuid);
        uuid_unparse_lower(uuid, id.text);
    }
    return id;
}
