/* For a function that is linked with --wrap: these declare rigged_NAME, which takes its calls, and
 * real_NAME, which it stands in for. */
#ifndef TESTS_SUPPORT_STAND_IN_H
#define TESTS_SUPPORT_STAND_IN_H

#define STAND_IN(name) __typeof__(name) rigged_##name __asm__("__wrap_" #name)
#define ORIGINAL(name) __typeof__(name) real_##name __asm__("__real_" #name)

#endif
