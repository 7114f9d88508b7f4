/* `cine labels`: each actor's slot over its head, and the outlines of the zones that a mod can name. */
#ifndef CINE_UI_LABELS_H
#define CINE_UI_LABELS_H
#include "CINE/picture.h"
#include "CINE/view.h"

void Labels_Draw(CinePicture frame, const CineView *view);

#endif
