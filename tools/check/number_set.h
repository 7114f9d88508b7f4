/* The numbers that would have been valid, for a message. */
#ifndef CINE_CHECK_NUMBER_SET_H
#define CINE_CHECK_NUMBER_SET_H
#include <stdbool.h>
#include <stdint.h>

enum {
    NUMBER_SET_SIZE = 1 << 16
};

/* All zero is empty. */
typedef struct {
    uint8_t bits[NUMBER_SET_SIZE / 8];
    int32_t end; /* one past the highest */
    char text[256];
} NumberSet;

/* A number below 0 or past the size is left out. */
void NumberSet_Add(NumberSet *set, int32_t number);
bool NumberSet_Has(const NumberSet *set, int32_t number);
/* Such as "0 to 8, 10, 11 and 193", or "none". A list that is too long gives its start and its last
 * number. */
const char *NumberSet_Text(NumberSet *set);

#endif
