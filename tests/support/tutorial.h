/* The mod that docs/modding.md builds, from the page's own listings. */
#ifndef CINE_TEST_TUTORIAL_H
#define CINE_TEST_TUTORIAL_H

enum {
    TUTORIAL_FILES = 6
};

/* The page's INI listings, from 0. The mod's files come first. */
const char *Tutorial_Listing(int index);
/* Returns a new mod folder, whose `ferry` has the first `count` files. */
const char *Tutorial_Mods(int count);

#endif
