#include "CINE/mods/text_hash.h"

uint32_t TextHash_Add(uint32_t hash, const char *text) {
    for (; *text; text++)
        if (*text != '\r')
            hash = (hash ^ (unsigned char)*text) * 16777619;
    return hash;
}
