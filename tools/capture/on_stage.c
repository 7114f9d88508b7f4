#include "CINE/scan.h"
#include "CINE/director.h"
#include "CINE/unattended.h"
#include "capture/digest.h"
#include "capture/player.h"
#include "capture/user_folder.h"
#include "common/files.h"
#include "common/memory.h"
#include "capture/stage_sound.h"
#include "stage/stage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static FILE *s_log;
static char s_last_line[FAULT_TEXT_SIZE];

static void log_line(const char *line) {
    fprintf(s_log, "%s\n", line);
    snprintf(s_last_line, sizeof s_last_line, "%s", line);
}

static const char *what_needs_an_engine(const Route *route) {
    if (route->replay || route->record)
        return "a recording";
    if (route->load || route->cfg)
        return route->load ? "'load'" : "'cfg'";
    return route->sound == SOUND_DISK ? "'sound = disk'" : NULL;
}

/* The engine's own keys mean nothing here, apart from the choice of camera. */
static void apply_settings(const Route *route) {
    for (const RouteSetting *setting = route->settings; setting < route->settings + route->setting_count;
         setting++) {
        const Setting *var;
        for (int i = 0; (var = Director_Setting(i)) != NULL; i++)
            if (var->cfg_key && Scan_Is(setting->key, var->cfg_key))
                Setting_Load(var, setting->value);
        if (Scan_Is(setting->key, "FollowCamera"))
            Stage_Run(Scan_Is(setting->value, "0") ? "cam_follow 0" : "cam_follow 1");
    }
}

/* A line that the stage refuses may be one that the engine would take, so the frames would mislead. */
static bool run_due_lines(Schedule *schedule, int32_t tick, Faults *faults) {
    Schedule_Poll(schedule, tick);
    for (const char *line; (line = Schedule_NextLine(schedule)) != NULL;)
        if (!Stage_Run(line)) {
            Faults_Error(faults, 0, "at tick %d the stage refused '%s': %s", tick, line, s_last_line);
            return false;
        }
    return true;
}

static bool play_ticks(const Player *player, const Route *route, Schedule *schedule, Faults *faults) {
    Digest digest = {0};
    Unattended scene = {0};
    for (int32_t tick = 0; tick < (route->ticks ? route->ticks : SCRIPT_MAX_TICKS) && !scene.is_over;
         tick++) {
        StageInput input = {0};
        if (!run_due_lines(schedule, tick, faults))
            return false;
        Schedule_Keys(schedule, input.keys);
        if (route->is_scene && Unattended_Poll(&scene, tick, (uint32_t)(tick * route->step)))
            input.keys[UNATTENDED_ACTION_KEY] = true;
        Stage_Tick(&input, route->step);
        const CinePicture picture = Stage_Draw();
        Digest_Next(&digest, picture);
        TapMessage message = {.kind = TAP_FRAME,
                              .frame = {.hash = digest.hash, .change = digest.change, .tick = tick}};
        IndexFrame_Describe(&message.frame, FrameInfo_Get());
        const bool kept = player->wants_all_pixels || Route_Keeps(route, tick, tick);
        message.w = kept ? picture.w : 0;
        message.h = kept ? picture.h : 0;
        if (!player->on_frame(player->user, &message, kept ? picture : (CinePicture){0}))
            return false;
        const bool is_shown = !route->is_scene || Unattended_Shows(&scene, tick);
        if (player->video) {
            const VideoFrame frame = StageSound_With(picture, route->step);
            if (is_shown && !Video_Add(player->video, frame))
                return false;
        }
    }
    if (scene.begun > 0 || !route->is_scene)
        return true;
    Faults_Error(faults, 0, "the stage did not play the scene: %s", s_last_line);
    return false;
}

/* Like the engine, the stage starts a route on the classic camera. A scene is shown as players will see it,
 * without the outlines of zones. */
static bool play(const Player *player, const Route *route, const char *user_dir, Faults *faults) {
    const StageAudio *audio = player->video ? StageSound_Open(faults) : NULL;
    if (player->video && !audio)
        return false;
    Schedule schedule = {.steps = Memory_Resize(NULL, route->script.count + 1, sizeof(ScriptStep)),
                         .count = route->script.count};
    for (size_t i = 0; i < schedule.count; i++)
        schedule.steps[i] = route->script.steps[i];
    Stage_Start(&(StageSetup){route->w, route->h, route->rain, user_dir, log_line, log_line, audio, NULL});
    Stage_Run("cam_follow 0");
    if (route->is_scene)
        Stage_Run("zones 0");
    apply_settings(route);
    const bool ok = play_ticks(player, route, &schedule, faults);
    Stage_Stop();
    if (audio)
        StageSound_Close();
    free(schedule.steps);
    return ok;
}

bool Player_OnStage(const Player *player, const Route *route, IndexEnd *end, Faults *faults) {
    if (what_needs_an_engine(route)) {
        Faults_Error(faults, 0, "%s needs --engine", what_needs_an_engine(route));
        return false;
    }
    char *log = Files_Join(player->folder, PLAYER_LOG),
         *user = Files_Join(player->folder, PLAYER_USER_FOLDER);
    bool ok = UserFolder_Make(user, route) && (s_log = fopen(log, "wb")) != NULL;
    if (ok) {
        ok = play(player, route, user, faults);
        fclose(s_log);
    } else {
        Faults_Error(faults, 0, "cannot set up the run in %s: %s", player->folder, strerror(errno));
    }
    *end = INDEX_END_UNKNOWN;
    free(user);
    free(log);
    return ok;
}
