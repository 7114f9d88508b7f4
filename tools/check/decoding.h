/* Decodes a chain's pictures and Ogg files with the decoders that the game uses, and keeps nothing. */
#ifndef CINE_CHECK_DECODING_H
#define CINE_CHECK_DECODING_H
#include "CINE/scene_chain.h"
#include "common/files.h"

typedef struct {
    Faults *faults;
    FileList passed; /* so that a file which many scenes name is decoded once */
} Decoding;

ChainDecoder Decoding_Decoder(Decoding *decoding);

#endif
