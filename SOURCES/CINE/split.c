#include "CINE/split.h"

#include "CINE/director.h"

void Split_Reset(void) {
}

void Split_Note(HandoffCause cause) {
    (void)cause;
}

void Split_Advance(int32_t dt_ms) {
    (void)dt_ms;
}

void Split_Views(const HostState *state, int32_t dt_ms, CineViews *views) {
    (void)state;
    (void)dt_ms;
    (void)views;
}

const CineVar *Split_Var(int index) {
    (void)index;
    return NULL;
}

int Split_Command(const char *rest) {
    (void)rest;
    Director_Print("this build has one view and one player");
    return 0;
}

int Players_Command(const char *rest) {
    return Split_Command(rest);
}
