/* cmocka with the headers that it needs, and seeded chance for property tests. */
#ifndef CINE_TEST_H
#define CINE_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Opens a test function, which has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* The next number of the sequence that *seed started, from low to high inclusive. */
int32_t Test_Random(uint32_t *seed, int32_t low, int32_t high);

#endif
