#include "capture/expect.h"

#include "capture/folder.h"
#include "capture/frame_png.h"
#include "capture/setups.h"
#include "common/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool can_be_held_against(const Index *expected, const Route *route, Faults *faults) {
    char size[sizeof expected->head.facts[0]];
    snprintf(size, sizeof size, "%dx%d", route->w, route->h);
    if (strcmp(size, expected->head.facts[INDEX_SIZE]) != 0)
        Faults_Error(faults, 0, "its size is %s, but the route's is %s, so their frames cannot be compared",
                     expected->head.facts[INDEX_SIZE], size);
    if (expected->notes.is_stopped)
        Faults_Error(faults, 0, "--expect stopped this capture early, so it is no whole run to expect");
    return faults->errors == 0;
}

static bool read_expected(Index *expected, const char *named, const Route *route, const char *folder) {
    Faults faults = {.report = Faults_Print, .user = stderr};
    if (!Index_ReadCapture(expected, named, &faults))
        return false;
    char *path = Files_IsFolder(named) ? Files_Join(named, INDEX_NAME) : Memory_Format("%s", named);
    if (CaptureFolder_WouldDisplace(folder, path))
        Faults_Error(&faults, 0, "this run would replace the capture that it expects: name another with -o");
    free(path);
    return can_be_held_against(expected, route, &faults);
}

static void print_stop(const Index *expected, const Index *run, const char *folder) {
    const int32_t number = run->count - 1;
    const IndexFrame *frame = &run->frames[number];
    const bool was_expected = number < expected->count;
    const char *reason = !frame->reason[0] && was_expected ? expected->frames[number].reason : frame->reason;
    printf("first differing frame: %d", number);
    if (frame->tick != INDEX_UNKNOWN)
        printf(" (tick %d)", frame->tick);
    printf("%s%s%s\n", *reason ? ", " : "", reason, was_expected ? "" : ", after the expected end");
    char *picture = folder ? FramePng_Path(folder, number) : NULL;
    if (picture)
        printf("it is kept as %s\n", picture);
    else
        puts("to keep its picture, name a folder with -o DIR");
    free(picture);
}

/* Returns false if there is none. */
static bool print_difference(const Index *expected, const Index *run, const char *folder) {
    const IndexEnd *was = &expected->end, *is = &run->end;
    char *notes = Setups_Describe((const Index *const[]){expected, run},
                                  (const char *const[]){"the expected run", "this run"});
    fputs(notes, stdout);
    free(notes);
    if (run->notes.is_stopped)
        print_stop(expected, run, folder);
    else if (run->count < expected->count)
        printf("the lengths differ: %d frames were expected, and there are %d\n", expected->count,
               run->count);
    else if (was->draws != INDEX_UNKNOWN && is->draws != INDEX_UNKNOWN && was->draws != is->draws)
        printf("the games differ: %" PRId64 " random draws were expected, and there are %" PRId64 "\n",
               was->draws, is->draws);
    else if (is->replay_mismatch != was->replay_mismatch && is->replay_mismatch != INDEX_UNKNOWN)
        printf("the games differ: this one left the recording at tick %" PRId64 "\n", is->replay_mismatch);
    else
        return false;
    return true;
}

int Expect_Run(const Route *route, CaptureOptions options, const char *named, Faults *faults) {
    Index expected, run = {0};
    CaptureResult result;
    int status = EXPECT_NO_VERDICT;
    options.expected = &expected;
    if (read_expected(&expected, named, route, options.folder) &&
        Capture_Run(route, &options, &result, faults) && Index_ReadCapture(&run, options.folder, faults))
        status = print_difference(&expected, &run, options.is_temporary ? NULL : options.folder)
                     ? EXPECT_DIFFERS
                     : EXPECT_SAME;
    if (status == EXPECT_SAME)
        printf("identical: %d frames\n", run.count);
    Index_Free(&run);
    Index_Free(&expected);
    return status;
}
