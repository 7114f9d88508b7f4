#include "CINE/ENGINE/players/host.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/players/bodies.h"
#include "CINE/ENGINE/players/coop_host.h"
#include "CINE/ENGINE/players/input.h"

/* Only ever turns up a sound that the game has already decided to play. */
void Cine_Loudness(S32 x, S32 y, S32 z, S32 *volume, U32 *pan) {
    CinePoint at = {x, y, z};
    if (!Players_Overhear(&at))
        return;
    Borrowed game("hearing");
    game.keep(Xp).keep(Yp).keep(X0).keep(Y0).keep(Z0);
    const S32 middle_x = (S32)ModeDesiredX / 2, middle_y = (S32)ModeDesiredY / 2;
    const S32 ahead = PtrProjectPoint(at.x, at.y, at.z);
    const S32 distance = CubeMode == CUBE_INTERIEUR
                             ? (S32)Distance2D(middle_x, middle_y, Xp, Yp)
                             : (S32)Distance3D(at.x, at.y, at.z, CameraX, CameraY, CameraZ);
    S32 their_volume = 0;
    U32 their_pan = *pan;
    GiveBalance(ahead ? SDL_clamp(Xp, 0, 2 * middle_x) : middle_x, middle_y, distance, &their_pan,
                &their_volume);
    if (their_volume > *volume) {
        *volume = their_volume;
        *pan = their_pan;
    }
}

void Cine_StepPlayers(void) {
    const Borrowed turn("players");
    Director_StepPlayers();
}

const PlayerHost *CinePlayers_Host(void) {
    static PlayerHost host;
    host.actor_stance = CineBody_ActorStance;
    host.is_hero_away = CineBody_IsHeroAway;
    host.room_for_players = CineBody_Room;
    host.survey_spot = CineBody_Survey;
    host.place_player = CineBody_Place;
    host.step_player = CineBody_Step;
    host.player_stance = CineBody_Stance;
    host.coop = CineCoop_Host();
    host.key_named = CineKeys_Named;
    host.key_name = CineKeys_Name;
    host.key_label = CineKeys_Label;
    host.is_game_key = CineKeys_IsGames;
    host.take_key = CineKeys_Take;
    host.bind_hero_key = CineKeys_BindHero;
    return &host;
}
