#include "world/texts.h"

#include "world/script.h"

const WorldText dialogue_texts[] = {
    {TEXT_KEEPER, TEXT_IN_A_BOX, "Hello, walker. The road north passes every camera on this island."},
    {TEXT_SIGN, TEXT_IN_A_BOX, "Grey slabs mark a camera's zone, and brown bricks a script's."},
    {TEXT_BARD, TEXT_FLOATING, "Voil\x85, my tale!"},
    {TEXT_CRIER, TEXT_FLOATING, "Come to the fair!"},
    {TEXT_FARMER, TEXT_IN_A_BOX, "Over here! Mind the barn: nobody can see you behind it."},
    {0},
};

/* The ids are the ones that the engine asks for. It takes the names of items from this list too. */
/* clang-format off */
const WorldText menu_texts[] = {
    {2, 0, "You have found three darts."},
    {6, 0, "Go ahead?"}, {7, 0, "Go ahead?"}, {8, 0, "Yes"}, {9, 0, "No"},
    {11, 0, "Volume"}, {12, 0, "Stereo: normal"}, {13, 0, "Stereo: reversed"}, {14, 0, "Keyboard"},
    {15, 0, "Back to the game"},
    {16, 0, "Subtitles off"}, {17, 0, "Subtitles on"}, {18, 0, "You have found a song."},
    {19, 0, "Sounds"}, {20, 0, "Voices"}, {21, 0, "Music"},
    {22, 0, "Disc"}, {23, 0, "Overall volume"}, {24, 0, "Cancel"}, {26, 0, "Back"},
    {41, 0, "Load which game?"}, {42, 0, "Save as"}, {45, 0, "Detail"}, {46, 0, "Scene cameras off"},
    {47, 0, "Scene cameras on"}, {48, 0, "Delete this save"}, {49, 0, "Please wait"},
    {70, 0, "Resume"}, {71, 0, "New game"}, {72, 0, "Load"}, {73, 0, "Save"}, {74, 0, "Options"},
    {75, 0, "Quit"}, {80, 0, "Calm"}, {81, 0, "Quick"}, {82, 0, "Fierce"}, {83, 0, "Quiet"},
    {100, 0, "Forwards"}, {101, 0, "Backwards"}, {102, 0, "Turn left"}, {103, 0, "Turn right"},
    {104, 0, "Throw"}, {105, 0, "Behaviour"}, {106, 0, "Inventory"}, {107, 0, "Behaviour's action"},
    {108, 0, "Talk or search"}, {109, 0, "Center camera"}, {110, 0, "Menu"}, {111, 0, "Map"},
    {112, 0, "Pause"}, {113, 0, "Dodge"}, {114, 0, "Calm"}, {115, 0, "Quick"}, {116, 0, "Fierce"},
    {117, 0, "Quiet"}, {118, 0, "Help"}, {119, 0, "Save"}, {120, 0, "Load"}, {121, 0, "Options"},
    {122, 0, "Turn camera"}, {123, 0, "Camera up"}, {124, 0, "Camera down"}, {125, 0, "Weapon 1"},
    {126, 0, "Weapon 2"}, {127, 0, "Weapon 3"}, {128, 0, "Weapon 4"}, {129, 0, "Weapon 5"},
    {130, 0, "Weapon 6"}, {131, 0, "Weapon 7"},
    {160, 0, "Action"}, {161, 0, "Key 1"}, {162, 0, "Key 2"}, {163, 0, "Defaults"}, {164, 0, "Undo"},
    {165, 0, "Accept"},
    {0},
};
/* clang-format on */
