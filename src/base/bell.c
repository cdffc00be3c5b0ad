#include "base/bell.h"

#include <stddef.h>
#include <sys/eventfd.h>

/* The holder and the ringer are layers apart, with callbacks between them. */
static _Thread_local HeldRings *holding;

void bell_ring(int bell) {
    if (holding && holding->count < MAX_HELD_RINGS) {
        holding->bells[holding->count++] = bell;
    } else {
        eventfd_write(bell, 1);
    }
}

void bell_hold_rings(HeldRings *held) {
    held->count = 0;
    holding = held;
}

void bell_release_rings(HeldRings *held) {
    holding = NULL;
    for (int i = 0; i < held->count; i++) {
        bell_ring(held->bells[i]);
    }
}
