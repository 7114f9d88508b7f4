/* Stands in for inih where a compiler has none built for it. The library feeds it only lines that end at
   their "=", and takes the texts from its own copy. */
#ifndef CINE_TEST_INI_H
#define CINE_TEST_INI_H
#include <string.h>

static int ini_parse_stream(char *(*read)(char *, int, void *), void *stream,
                            int (*take)(void *, const char *, const char *, const char *), void *user) {
    char line[200];
    while (read(line, sizeof line, stream))
        if (strchr(line, '='))
            take(user, "", line, "");
    return 0;
}

#endif
