/* All that the bridge uses of the engine and of the director. Every declaration that the engine's own headers
 * lack stands here, under the name of the file that defines it. */
#ifndef CINE_ENGINE_H
#define CINE_ENGINE_H
#include "C_EXTERN.H"

#include "AMBIANCE.H"
#include "CONSOLE/CONSOLE.H"
#include "DIRECTORIES.H"
#include "FOLLOWCAM.H"
#include "INPUT.H"
#include "MESSAGE.H"
#include <POLYGON/POLY_JMP.H>
#include <SDL3/SDL.h>
#include <SYSTEM/KEYBOARD_KEYS.H>
#include <SYSTEM/LOG.H>
/* not in blend { */
#include "CONFIG_FILE.H"
#include "CONTROL.H"
#include "GAMEMENU_MOUSE.H"
#include "HQR_NAMES.H"
#include "INPUT_BINDINGS.H"
#include "JOYSTICK.H"
#include "RECORD.H"
#include "ZONE_GEOM.H"
#include <FILLER.H>
#include <POLYGON/POLYFILT.H>
#include <SVGA/VIDEO.H>
#include <SYSTEM/MOUSE.H>
/* } not in blend */

#include "CINE/ENGINE/hooks.h"

extern "C" {
#include "CINE/director.h"
#include "CINE/dissolve.h"
#include "CINE/fixed.h"
#include "CINE/items.h"
#include "CINE/lens.h"
#include "CINE/overlay.h"
#include "CINE/split/split.h"
}

/* AFF_OBJ.CPP */
typedef S32 (*CinePartDrawer)(U32 kind, void *part);
extern CinePartDrawer Poly_Jump[];
extern TYPE_PT Obj_ListProjectedPoints[];
extern T_BODY_HEADER *lBody;

/* INCRUST.CPP */
extern S32 LastNumBulle, SpriteBulle;

/* OBJECT.CPP */
extern S32 ShadowYHero;

/* TERRAIN.CPP */
extern S32 RefreshAniPoly, NbToRefresh;

extern "C" {
/* POLY.CPP */
extern Fill_Jump_Fn *Fill_Saut_Normal;
extern U32 Fill_Type;
}

/* not in blend { */
/* EXTFUNC.CPP */
extern S16 NumDecorsCol;
extern T_DECORS *PtrDecorsCol;
extern U16 GenAnimSkate;
extern S32 TimerSkating;

/* EXTRA.CPP */
extern S32 InitMagicBall, NewMagicBallRebond;

/* FICHE.CPP */
extern U8 *SearchPtrAnimAction;

/* GAMEMENU.CPP */
extern S32 LargeurMenu;

/* GERELIFE.CPP */
extern U8 *PtrPrg;

/* OBJECT.CPP */
extern S32 Col1, FlagReinit, TestNumObjFollow;

/* TERRAIN.CPP */
void DrawOneSea(S32 y);

/* POLYGTEX.CPP */
extern S32 GfxDitherShading;

extern "C" {
/* POLY.CPP */
extern void (*Table_Switch[])(void);
extern U32 Fill_Fog_Factor, Fill_ScaledFogNear;

/* TIMER.CPP. Between ticks, only a window without focus holds it. */
extern volatile S32 TimerLock;

/* The engine builds this for its own screenshots. */
int stbi_write_png(const char *path, int w, int h, int channels, const void *pixels, int stride);
}

#ifdef USE_SOUND_SDL
#include "../../../LIB386/AIL/SDL/stb_vorbis.h"
/* The engine builds this too, and leaves it out of its header. */
extern "C" stb_vorbis *stb_vorbis_open_memory(const unsigned char *bytes, int size, int *error,
                                              const stb_vorbis_alloc *memory);
#endif

/* The last slot of the actor table, in which an extra player's body takes its turn. */
const U8 CINE_BODY_SLOT = MAX_OBJETS - 1;
/* } not in blend */

#endif
