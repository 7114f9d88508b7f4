#include "CINE/cutscene.h"

#include "CINE/director.h"
#include "CINE/scan.h"

void Cutscene_Reset(void) {
}

void Cutscene_Note(HandoffCause cause) {
    (void)cause;
}

int Cutscene_Camera(CamPose *pose) {
    (void)pose;
    return 0;
}

int Cutscene_Command(const char *rest) {
    if (Scan_Is(rest, "reload"))
        return 1;
    Director_Print("cine: this build plays no timelines");
    return 0;
}
