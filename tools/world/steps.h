/* Every step that a script can take, as STEP(name, the engine's opcode, operands). script.h says how steps
   make a script. The file is included once for each use of the list, so it has no guard.

   The letters say how the operands are written, and the comments name them in order.
     b w l   the next operand, in one, two or four bytes
     0 - 9   that byte, with no operand
     =       a comparison, whose operand comes last and may be left out: it is EQUAL
     t s     the next operand is a label of the actor's own Track, or a state of its own Life
     T S     the same, of the actor in the slot that the first operand names
     n       the next operand is a film
     r       the operand before, again, as a count that the engine runs down
     a       the next operand, in two bytes that the engine marks while it turns the actor
     x y z   room for the engine's work in progress: two bytes of -1, one byte of 0, four bytes of 0
   An ending of _OF means that the step is about the actor in some slot. */

/* clang-format off */
#ifdef CONDITION
CONDITION(IF_HERO_IN,           4, "00b")  /* scenario zone */
CONDITION(IF_HERO_NOT_IN,       4, "05b")  /* scenario zone */
CONDITION(IF_HERO_WITHIN,       2, "02w")  /* distance */
CONDITION(IF_NOT_LABEL,         9, "5b")   /* label */
CONDITION(IF_TOUCHES,           0, "=b")   /* slot, or -1 */
CONDITION(IF_TOUCHES_OF,        1, "b=b")
CONDITION(IF_DISTANCE,          2, "b=w")  /* slot, distance on the floor */
CONDITION(IF_ZONE,              3, "=b")   /* scenario zone, or -1 */
CONDITION(IF_ZONE_OF,           4, "b=b")
CONDITION(IF_BODY,              5, "=b")
CONDITION(IF_BODY_OF,           6, "b=b")
CONDITION(IF_ACTION,            7, "=w")   /* the action that is playing */
CONDITION(IF_ACTION_OF,         8, "b=w")
CONDITION(IF_LABEL,             9, "=b")   /* the last label that the Track passed */
CONDITION(IF_LABEL_OF,         10, "b=b")
CONDITION(IF_CUBE_VAR,         11, "b=b")  /* variable, value */
CONDITION(IF_SEES,             12, "b=w")  /* slot, distance; a sneaking hero is seen only in front */
CONDITION(IF_HIT_BY,           13, "=b")   /* slot, or -1 */
CONDITION(IF_ACTION_KEY,       14, "=b")   /* 1 down, 0 up */
CONDITION(IF_GAME_VAR,         15, "b=w")  /* variable, value */
CONDITION(IF_LIFE,             16, "=w")
CONDITION(IF_LIFE_OF,          17, "b=w")
CONDITION(IF_KEYS,             18, "=b")
CONDITION(IF_MONEY,            19, "=w")
CONDITION(IF_BEHAVIOUR,        20, "=b")
CONDITION(IF_CHAPTER,          21, "=b")
CONDITION(IF_DISTANCE_3D,      22, "b=w")  /* slot, distance */
CONDITION(IF_MAGIC_LEVEL,      23, "=b")
CONDITION(IF_MAGIC,            24, "=b")
CONDITION(IF_USES,             25, "b=b")  /* item, 1 or 0 */
CONDITION(IF_CHOICE,           26, "=w")   /* the text that was chosen */
CONDITION(IF_CARRIED_BY,       28, "=b")   /* slot, or -1 */
CONDITION(IF_DISC,             29, "=b")   /* 1 where the game has voices */
CONDITION(IF_LADDER,           30, "b=b")  /* zone, 1 or 0 */
CONDITION(IF_RANDOM,           31, "b=b")  /* limit, value */
CONDITION(IF_POINTS,           32, "b=b")  /* zone of a railway's points, 1 or 0 */
CONDITION(IF_HEADING,          33, "=w")
CONDITION(IF_HEADING_OF,       34, "b=w")
CONDITION(IF_CARRIED_BY_OF,    35, "b=b")
CONDITION(IF_BEARING,          36, "b=w")  /* slot, how far it is off straight ahead */
CONDITION(IF_FACES,            37, "b=w")  /* slot, distance */
CONDITION(IF_HIT_BY_OF,        38, "b=b")
CONDITION(IF_SIGNED_BEARING,   39, "b=w")
CONDITION(IF_DEMO,             40, "=b")   /* 2 while the menu's demo plays */
CONDITION(IF_BUMPED,           41, "=b")   /* 1 against scenery */
CONDITION(IF_BUMPED_OF,        42, "b=b")
CONDITION(IF_DISPLAYED,        44, "b=b")  /* slot, 1 or 0 */
CONDITION(IF_BEARING_OF,       45, "b=w")
#undef CONDITION
#endif

#ifdef STEP
/* Life: the flow of scripts. */
STEP(DO_STOP_LIFE,        41, "")
STEP(DO_STATE,            33, "s")    /* state: where the next tick starts */
STEP(DO_STATE_OF,         34, "bS")
STEP(DO_KEEP_STATE,      120, "")
STEP(DO_KEEP_STATE_OF,   139, "b")
STEP(DO_RESUME_STATE,    121, "")
STEP(DO_RESUME_STATE_OF, 140, "b")
STEP(DO_START_TRACK,      23, "00")
STEP(DO_TRACK,            23, "t")    /* label */
STEP(DO_TRACK_OF,         24, "bT")
STEP(DO_PAUSE_TRACK,      42, "")
STEP(DO_PAUSE_TRACK_OF,  137, "b")
STEP(DO_RESUME_TRACK,     43, "")     /* from its last label */
STEP(DO_RESUME_TRACK_OF, 138, "b")
STEP(DO_LABEL_TO_VAR,    101, "b")    /* game variable */
STEP(DO_TRACK_FROM_VAR,  102, "b")    /* game variable */
STEP(DO_SET_CUBE_VAR,     31, "bb")   /* variable, value */
STEP(DO_ADD_CUBE_VAR,    130, "bb")
STEP(DO_SUB_CUBE_VAR,    131, "bb")
STEP(DO_SET_GAME_VAR,     36, "bw")
STEP(DO_ADD_GAME_VAR,    128, "bw")
STEP(DO_SUB_GAME_VAR,    129, "bw")
STEP(DO_TIMELINE,        240, "")     /* ours; a stock engine steps over it */

/* Life: actors. */
STEP(DO_BODY,             17, "b")
STEP(DO_BODY_OF,          18, "bb")
STEP(DO_NO_BODY,         135, "")
STEP(DO_ACT,              19, "w")    /* action */
STEP(DO_ANIMATE,          20, "bw")   /* slot, action */
STEP(DO_ACT_AT_ONCE,      95, "w")    /* action, with no easing into it */
STEP(DO_KEY,              83, "b")    /* the key of the motion to go to */
STEP(DO_SPRITE,           84, "w")
STEP(DO_SPRITE_FRAME,     85, "b")
STEP(DO_MOVE,             27, "b")    /* move mode */
STEP(DO_MOVE_ABOUT,       27, "bb")   /* move mode; the slot that it follows, or the point that it circles */
STEP(DO_MOVE_OF,          28, "bb")
STEP(DO_MOVE_ABOUT_OF,    28, "bbb")
STEP(DO_HERO_CONTROL,     28, "0b")   /* 1 gives the player the hero, 0 takes him away */
STEP(DO_PLACE,            58, "b")    /* track point */
STEP(DO_PLACE_BESIDE,    153, "bb")   /* two slots */
STEP(DO_HEADING,          80, "w")
STEP(DO_TURN_ROUND,      134, "")
STEP(DO_FALLS,            26, "b")    /* 1 or 0; 2 also ends a fall */
STEP(DO_HITS_ACTORS,      53, "b")
STEP(DO_HITS_SCENERY,     54, "b")    /* 1 or 0; 2 only with its feet */
STEP(DO_INVISIBLE,        56, "b")
STEP(DO_SHADOW_OF,        57, "bb")
STEP(DO_BACKGROUND,      127, "b")
STEP(DO_UNFLINCHING,      90, "b")
STEP(DO_DOOR_WEST,        47, "w")    /* how far it stands open */
STEP(DO_DOOR_EAST,        48, "w")
STEP(DO_DOOR_SOUTH,       49, "w")
STEP(DO_DOOR_NORTH,       50, "w")
STEP(DO_BUGGY,            70, "b")    /* 0 keeps its place; 1 and 2 put it where the actor is */
STEP(DO_KILL,             37, "b")    /* slot */
STEP(DO_VANISH,           38, "")
STEP(DO_SET_LIFE_OF,      61, "bb")
STEP(DO_ADD_LIFE_OF,     110, "bb")
STEP(DO_SUB_LIFE_OF,      62, "bb")
STEP(DO_HIT,              63, "bb")   /* slot, force */
STEP(DO_ARMOUR,          108, "b")
STEP(DO_ARMOUR_OF,       109, "bb")
STEP(DO_DROP_COIN,        51, "1")    /* the actor's bonus; there will be more */
STEP(DO_DROP_LAST_BONUS,  51, "0")

/* Life: the hero and what he has. */
STEP(DO_BEHAVIOUR,        30, "b")
STEP(DO_KEEP_HERO,        93, "")     /* his behaviour and body */
STEP(DO_RESUME_HERO,      94, "")
STEP(DO_PRESS_ACTION,     82, "")
STEP(DO_HEAL,             79, "")
STEP(DO_MAGIC_LEVEL,      59, "b")
STEP(DO_SUB_MAGIC,        60, "b")
STEP(DO_USE_KEY,          39, "")
STEP(DO_PAY,              40, "w")
STEP(DO_EARN,            136, "w")
STEP(DO_CLOVER_BOX,       66, "")
STEP(DO_FIND,             46, "b")    /* item: he holds it up */
STEP(DO_ITEM_USED,        67, "b")
STEP(DO_ITEM_LOOK,       111, "bb")   /* item, which of its bodies */
STEP(DO_SLATE,            71, "b")    /* a plan for the slate */
STEP(DO_MAP_ARROW,        72, "b")
STEP(DO_NO_MAP_ARROW,     73, "b")
STEP(DO_GAME_OVER,        97, "")
STEP(DO_QUIT,            105, "")

/* Life: zones, each by its number, then 1 or 0. */
STEP(DO_CAMERA_ZONE,      21, "bb")
STEP(DO_BRICKS,           76, "bb")
STEP(DO_EXIT,             77, "bb")   /* an exit's number is its info 4 */
STEP(DO_CONVEYOR,         99, "bb")
STEP(DO_LADDER,          107, "bb")
STEP(DO_HIT_ZONE,        119, "bb")   /* the second operand is the force */
STEP(DO_POINTS,          133, "bb")

/* Life: words. */
STEP(DO_SAY,              25, "w")    /* text */
STEP(DO_SAY_OF,           44, "bw")
STEP(DO_SAY_MORE,         88, "w")
STEP(DO_SAY_MORE_OF,     104, "bw")
STEP(DO_SAY_AS_FRIEND,    78, "w")    /* the hero, in his friend's colour */
STEP(DO_BUBBLES,          89, "b")
STEP(DO_TALK_ACTION,     147, "w")
STEP(DO_OFFER,            68, "w")    /* text: one answer to the next question */
STEP(DO_ASK,              69, "w")
STEP(DO_ASK_OF,           91, "bw")
STEP(DO_PICTURE,         148, "bb")   /* picture, effect */
STEP(DO_PICTURE_AND_TEXT,154, "bbbw") /* picture, effect, slot, text */
STEP(DO_FILM,             64, "n")

/* Life: what is seen and heard. */
STEP(DO_CINEMA,           92, "b")
STEP(DO_CAMERA_FOLLOW,    29, "b")    /* slot */
STEP(DO_CAMERA_CENTER,    22, "b")    /* quarter turns from behind the hero */
STEP(DO_LIGHTNING,        65, "b")    /* tenths of a second */
STEP(DO_RAIN,             96, "b")    /* tenths of a second */
STEP(DO_ANIMATE_TEXTURES,103, "b")
STEP(DO_SPRAY,           145, "b0")   /* track point: starts the fountain's particle flow there */
STEP(DO_FLOW,            145, "bb")   /* track point, flow */
STEP(DO_FLOW_OF,         146, "bb")
STEP(DO_IMPACT,           87, "bw")   /* track point, impact */
STEP(DO_IMPACT_OF,        86, "bww")  /* slot, impact, height */
STEP(DO_MUSIC,           100, "b")
STEP(DO_SOUND,           122, "w")    /* sample */
STEP(DO_SOUND_AT_RANDOM, 123, "w")    /* sample, at a random pitch */
STEP(DO_SOUND_LOOP,      124, "w")
STEP(DO_SOUND_STOP,      125, "w")
STEP(DO_SOUND_TIMES,     126, "wb")
STEP(DO_SOUND_SETTINGS,  151, "wbw")  /* pitch spread, volume, pitch */
STEP(DO_SOUND_WITH,      152, "wwbw") /* sample, then those */

/* Track: its flow. */
STEP(TRACK_LABEL,            9, "b")
STEP(TRACK_JUMP,            10, "t")   /* label */
STEP(TRACK_LOOP,             6, "brt") /* times in all, label */
STEP(TRACK_STOP,            11, "")
STEP(TRACK_WAIT,            36, "bz")  /* tenths of a second */
STEP(TRACK_WAIT_SECONDS,    18, "bz")
STEP(TRACK_WAIT_AT_RANDOM,  49, "bz")  /* up to so many tenths */
STEP(TRACK_IDLE_AT_RANDOM,  39, "bz")  /* up to so many seconds */

/* Track: figures. */
STEP(TRACK_BODY,             2, "b")
STEP(TRACK_NO_BODY,         19, "")
STEP(TRACK_ANIMATE,          3, "w")   /* action */
STEP(TRACK_KEY,             41, "b")
STEP(TRACK_FINISH_MOTION,    5, "")    /* waits for the animation's end */
STEP(TRACK_FINISH_MOTIONS,  13, "by")  /* so many times */
STEP(TRACK_GO_TO,            4, "b")   /* track point; it only steers, so a walk must be playing */
STEP(TRACK_BACK_TO,         12, "b")
STEP(TRACK_PLACE,            8, "b")
STEP(TRACK_HEADING,         20, "w")
STEP(TRACK_TURN,             7, "a")   /* to this heading */
STEP(TRACK_FACE_HERO,       33, "x")
STEP(TRACK_TURN_AT_RANDOM,  34, "wx")  /* the widest turn */
STEP(TRACK_SPEED,           16, "w")   /* a sprite's or a wagon's, in units a second; a figure's turning */
STEP(TRACK_BACKGROUND,      17, "b")

/* Track: sprites. */
STEP(TRACK_SPRITE,          38, "w")
STEP(TRACK_FLY_TO,          15, "b")   /* track point, at any height */
STEP(TRACK_OPEN_WEST,       21, "w")   /* how far */
STEP(TRACK_OPEN_EAST,       22, "w")
STEP(TRACK_OPEN_SOUTH,      23, "w")
STEP(TRACK_OPEN_NORTH,      24, "w")
STEP(TRACK_CLOSE,           25, "")
STEP(TRACK_FINISH_DOOR,     26, "")
STEP(TRACK_FRAME,           42, "b")
STEP(TRACK_FIRST_FRAME,     43, "b")
STEP(TRACK_LAST_FRAME,      44, "b")
STEP(TRACK_PLAY_FRAMES,     45, "b")   /* frames a second */
STEP(TRACK_STOP_FRAMES,     46, "")
STEP(TRACK_FINISH_FRAMES,   47, "")
STEP(TRACK_WAIT_FOR_FRAME,  48, "b")

/* Track: sounds and films. */
STEP(TRACK_SOUND,           14, "w")
STEP(TRACK_SOUND_AT_RANDOM, 27, "w")
STEP(TRACK_SOUND_LOOP,      28, "w")
STEP(TRACK_SOUND_STOP,      29, "w")
STEP(TRACK_SOUND_TIMES,     31, "w")   /* for the next plain sound */
STEP(TRACK_PLAIN_SOUND,     32, "w")   /* heard from nowhere */
STEP(TRACK_PITCH_SPREAD,    50, "w")
STEP(TRACK_PITCH,           51, "w")
STEP(TRACK_VOLUME,          52, "b")

/* The events of a motion. All but the last four start with the key, from 1, at which they happen.
   A throw's FLIGHT is: sprite, pitch, heading, speed, weight, force. */
STEP(EVENT_BOX,             14, "bwwwwww")    /* the least x, y and z, then the greatest */
STEP(EVENT_OWN_BOX,         31, "b")
STEP(EVENT_HIT,              5, "bb")         /* force */
STEP(EVENT_HERO_HIT,        17, "b")          /* as hard as his magic level */
STEP(EVENT_HIT_AT,          22, "bbwwww")     /* force, x, y, z, reach */
STEP(EVENT_SHIELD,          28, "bb")         /* the last key that it covers */
STEP(EVENT_PARRY,           33, "b")
STEP(EVENT_SOUND,            6, "bw")
STEP(EVENT_SOUND_AT_RANDOM,  7, "bww")        /* sample, pitch spread */
STEP(EVENT_SOUND_WITH,      39, "bwwbw")      /* sample, pitch spread, volume, pitch */
STEP(EVENT_SOUND_LOOP,      10, "bwwwbw")     /* sample, times, pitch spread, volume, pitch */
STEP(EVENT_SOUND_STOP,      13, "bw")
STEP(EVENT_BALL_SOUND,      29, "b")
STEP(EVENT_LEFT_STEP,       15, "b")
STEP(EVENT_RIGHT_STEP,      16, "b")
STEP(EVENT_LEFT_JUMP,       37, "b")
STEP(EVENT_RIGHT_JUMP,      38, "b")
STEP(EVENT_THROW,            8, "bwbwwwbb")   /* height, FLIGHT */
STEP(EVENT_THROW_FROM,      18, "bwwwbwwwbb") /* x, y, z, FLIGHT */
STEP(EVENT_AIM,             12, "bwbwwwbb")   /* as those two, but pitched up from the hero */
STEP(EVENT_AIM_FROM,        19, "bwwwbwwwbb")
STEP(EVENT_THROW_BODY,      23, "bwwwwwwwbb") /* x, y, z, FLIGHT with a body in place of the sprite */
STEP(EVENT_SEEKER,          11, "bwbbwb")     /* height, sprite, the slot that it chases, speed, force */
STEP(EVENT_SEEKER_FROM,     20, "bwwwbbwb")
STEP(EVENT_BALL,             9, "bwwwb")      /* height, pitch, speed, weight */
STEP(EVENT_BALL_FROM,       21, "bwwwwwb")
STEP(EVENT_DART,            27, "bwwwb")      /* height, pitch, speed, weight */
STEP(EVENT_CANNON,          41, "bwbwwb")     /* the body's point, sprite, pitch, speed, weight */
STEP(EVENT_HEARTS,          30, "bwwwb")      /* x, y, z, how many */
STEP(EVENT_LIGHTNING,       42, "b")
STEP(EVENT_FLOW,            26, "bwwwb")      /* x, y, z, flow */
STEP(EVENT_IMPACT,          40, "bwwww")      /* x, y, z, impact */
STEP(THROWN_BURSTS,         32, "w")          /* impact; these change what the event before has thrown */
STEP(THROWN_CAN_BE_PARRIED, 34, "b")          /* its force on the way back */
STEP(THROWN_IS_CLEAR,       35, "")
STEP(THROWN_SCALE,          36, "l")

/* The parts of an impact. ARC is: pitch, heading, speed, weight. FLASH is: the first sprite and the last,
   milliseconds, scale, 1 if it is clear, force. */
STEP(BURST_SOUND,            2, "wwwb")       /* sample, pitch, pitch spread, volume */
STEP(BURST_FLOW,             3, "b")
STEP(BURST_SPRITE,           4, "wwwwwb")     /* sprite, ARC, force */
STEP(BURST_OUTLINE,          5, "wwwwwl")     /* outline, ARC, scale */
STEP(BURST_BODY,             6, "wwwwwwb")    /* an item's body, ARC, spin, force */
STEP(BURST_FLASH,            7, "wwllbb")     /* FLASH */
STEP(BURST_FLASHES,          8, "bwwllbb")    /* flow, FLASH */
STEP(BURST_BODIES,           9, "bwb")        /* flow, an item's body, force */
STEP(BURST_OUTLINES,        10, "bwlllw")     /* flow, outline, first and last scale, milliseconds, spin */
#undef STEP
#endif
/* clang-format on */
