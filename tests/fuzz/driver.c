/* Stands in for libFuzzer: runs each file under the paths given, then a fixed series of mutations of them. */
#include "common/files.h"
#include "common/memory.h"
#include "fuzz/fuzz.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    RUNS = 3000
};
enum {
    MAX_INPUT = 16384
};

typedef struct {
    char *bytes;
    size_t size;
} Input;

typedef struct {
    Input *all;
    size_t count;
} Seeds;

static void gather(Seeds *seeds, const char *path) {
    FileList list;
    Files_List(path, &list);
    for (size_t i = 0; i < list.count; i++) {
        char *child = Files_Join(path, list.names[i]);
        gather(seeds, child);
        free(child);
    }
    Files_FreeList(&list);
    Input seed = {NULL, 0};
    seed.bytes = Files_Read(path, MAX_INPUT, &seed.size);
    if (seed.bytes) {
        seeds->all = Memory_Grow(seeds->all, seeds->count, sizeof seed);
        seeds->all[seeds->count++] = seed;
    }
}

static size_t up_to(uint32_t *chance, size_t high) {
    return (size_t)Test_Random(chance, 0, (int32_t)high);
}

static size_t at_most(size_t value, size_t limit) {
    return value < limit ? value : limit;
}

/* Replaces a short stretch of the input with a stretch of some seed, or with an awkward token. */
static void mutate(Input *input, const Seeds *seeds, uint32_t *chance) {
    static const char *const AWKWARD[] = {"",  "\n", "\r\n",       " ",           "\"",
                                          "-", "0",  "2147483647", "99999999999", "\xFF"};
    const Input *donor = &seeds->all[up_to(chance, seeds->count - 1)];
    size_t from = up_to(chance, donor->size);
    const char *piece = donor->bytes + from;
    size_t length = at_most(up_to(chance, 40), donor->size - from);
    if (up_to(chance, 1)) {
        piece = AWKWARD[up_to(chance, sizeof AWKWARD / sizeof *AWKWARD - 1)];
        length = strlen(piece) + (up_to(chance, 30) == 0); /* now and then with its NUL */
    }
    size_t at = up_to(chance, input->size);
    size_t cut = at_most(up_to(chance, 8), input->size - at);
    if (input->size - cut + length > MAX_INPUT)
        return;
    memmove(input->bytes + at + length, input->bytes + at + cut, input->size - at - cut);
    memcpy(input->bytes + at, piece, length);
    input->size = input->size - cut + length;
}

/* A block of the exact size lets AddressSanitizer see a read past the end. */
static void run(const Input *input) {
    uint8_t *exact = Memory_Resize(NULL, input->size, 1);
    memcpy(exact, input->bytes, input->size);
    LLVMFuzzerTestOneInput(exact, input->size);
    free(exact);
}

int main(int argc, char **argv) {
    static char scratch[MAX_INPUT];
    Seeds seeds = {NULL, 0};
    size_t own = 0; /* three runs in four start from the first path's seeds */
    for (int i = 1; i < argc; i++) {
        gather(&seeds, argv[i]);
        own = own ? own : seeds.count;
    }
    for (size_t i = 0; i < seeds.count; i++)
        run(&seeds.all[i]);
    uint32_t chance = 1;
    for (int i = 0; i < RUNS && seeds.count; i++) {
        const Input *seed = &seeds.all[up_to(&chance, (i % 4 ? own : seeds.count) - 1)];
        Input input = {memcpy(scratch, seed->bytes, seed->size), seed->size};
        for (size_t steps = 1 + up_to(&chance, 5); steps > 0; steps--)
            mutate(&input, &seeds, &chance);
        run(&input);
    }
    printf("%d seeds and %d mutations ran\n", (int)seeds.count, seeds.count ? RUNS : 0);
    for (size_t i = 0; i < seeds.count; i++)
        free(seeds.all[i].bytes);
    free(seeds.all);
    return seeds.count ? EXIT_SUCCESS : EXIT_FAILURE;
}
