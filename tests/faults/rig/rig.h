/* merelsd-rigged is merelsd with a few functions replaced by the linker's --wrap, so that a test
 * decides which statement fails, what the time is, and when the scheduler runs. */
#ifndef RIG_H
#define RIG_H

#include <stdbool.h>

/* Declare the function that takes the calls of `name`, and the one that it stands in for. */
#define STAND_IN(name) __typeof__(name) rigged_##name __asm__("__wrap_" #name)
#define ORIGINAL(name) __typeof__(name) real_##name __asm__("__real_" #name)

/* "N CODE COUNT": from the Nth statement after this call, COUNT fail with SQLite's CODE. */
void fault_plan(const char *plan);
bool fault_has_struck(void);

/* While it is on, every transaction draws the same random numbers, so runs can be compared. */
void dice_load(bool is_loaded);
void dice_rewind(void);

#endif
