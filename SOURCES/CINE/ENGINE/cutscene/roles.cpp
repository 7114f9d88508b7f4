#include "CINE/ENGINE/cutscene/roles.h"

#include "CINE/ENGINE/cutscene/actors.h"

/* An animation is 16-bit words: a head of four, and then its keys, each of which opens with its time. After
 * the last key it goes on with the one that the head names. */
int32_t CineRoles_AnimLength(int32_t slot, int32_t anim, int32_t plays) {
    enum {
        KEY_COUNT,
        GROUP_COUNT,
        LOOP_KEY,
        WORDS = 4 /* of the head, of a key's own head, and of each group in a key */
    };
    const U16 *words = CineCast_HasAnim(slot, anim)
                           ? static_cast<const U16 *>(TransFctAnim(SearchAnim(static_cast<U16>(anim), slot)))
                           : NULL;
    int64_t length = 0;
    for (size_t key = 0; words && key < words[KEY_COUNT]; key++)
        length += static_cast<int64_t>(words[WORDS + key * WORDS * (1u + words[GROUP_COUNT])]) *
                  (key < words[LOOP_KEY] ? 1 : plays);
    return Fixed_Clamp(length, 0, INT32_MAX);
}

bool CineRoles_HasBody(int32_t slot, int32_t body) {
    return !(ListObjet[slot].Flags & SPRITE_3D) && SearchBody(static_cast<U8>(body), slot) != -1;
}

int32_t CineRoles_Body(int32_t slot) {
    return ListObjet[slot].GenBody;
}

/* The engine changes a body only at the actor's next step, and would miss a second change before then. */
void CineRoles_Dress(int32_t slot, int32_t body) {
    T_OBJET &actor = ListObjet[slot];
    if (actor.Flags & SPRITE_3D)
        return;
    actor.Obj.Body = actor.Obj.NextBody;
    InitBody(static_cast<U8>(body), static_cast<U8>(slot));
    actor.Obj.Body = actor.Obj.NextBody;
}
