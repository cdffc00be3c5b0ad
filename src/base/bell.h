/* Wakes a thread that waits on an eventfd. That thread may take the core at once, so whoever has
 * much to hand over holds its rings back until all is ready. */
#ifndef BASE_BELL_H
#define BASE_BELL_H

enum { MAX_HELD_RINGS = 32 }; /* any more go out at once */

typedef struct {
    int count;
    int bells[MAX_HELD_RINGS];
} HeldRings;

void bell_ring(int bell);
/* Between these two, this thread's rings wait in `held`. It must not block meanwhile. */
void bell_hold_rings(HeldRings *held);
void bell_release_rings(HeldRings *held);

#endif
