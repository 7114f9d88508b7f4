#include "support/random_story.h"

#include "common/memory.h"
#include "support/mod.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define ONE_OF(seed, list) (list)[Test_Random(seed, 0, sizeof(list) / sizeof *(list)-1)]

static const char *name_of(int32_t scene) {
    return scene == 0 ? "scene.ini" : Scratch_Keep(Memory_Format("part-%d.ini", (int)scene));
}

static const char *condition(uint32_t *seed) {
    static const char *const TESTED[] = {"a", "b", "pick", "201", "item.money"};
    static const char *const SIGNS[] = {"=", "!=", "<", "<=", ">", ">="};
    const char *tested = ONE_OF(seed, TESTED), *sign = ONE_OF(seed, SIGNS);
    return Scratch_Keep(Memory_Format("%s %s %d", tested, sign, (int)Test_Random(seed, 0, 2)));
}

static void write_act(FILE *file, uint32_t *seed, int32_t scene, int32_t count) {
    static const char *const ACTS[] = {"hero say text=Hello.",
                                       "game say text=Hm. for=auto",
                                       "game add var=a value=1",
                                       "game add var=201 value=1",
                                       "game set var=b value=2",
                                       "game add var=b value=-1",
                                       "game give item=money count=2",
                                       "game give item=money count=-1",
                                       "which ask",
                                       "game wait"};
    fprintf(file, "+0.%d = ", (int)Test_Random(seed, 0, 1) * 2);
    if (scene + 1 < count && Test_Random(seed, 0, 5) == 0) {
        const char *next = name_of(Test_Random(seed, scene + 1, count - 1));
        fprintf(file, "screen change_scene path=%s for=0.2 if=\"%s\"\n", next, condition(seed));
        return;
    }
    fputs(ONE_OF(seed, ACTS), file);
    if (Test_Random(seed, 0, 2) == 0)
        fprintf(file, " if=\"%s\"", condition(seed));
    fputs("\n+0 = hero move to=100,0,0 ref=local for=0.1\n", file);
}

static char *make_scene(uint32_t *seed, int32_t scene, int32_t count) {
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    assert_non_null(file);
    if (scene > 0 && Test_Random(seed, 0, 2) == 0)
        fprintf(file, "[map there]\ncube = %d\n", (int)Test_Random(seed, 0, 1));
    fprintf(file,
            "[actor hero]\nslot = 0\n[choice which]\ntext = Which?\nvar = pick\ndefault = 1\n"
            "0 = None.\nif.0 = %s\n1 = One.\n2 = Again.\n[timeline]\n",
            condition(seed));
    for (int32_t acts = Test_Random(seed, 1, 6); acts > 0; acts--)
        write_act(file, seed, scene, count);
    if (Test_Random(seed, 0, 2) == 0)
        fprintf(file, "+0 = which ask\n+0 = screen change_scene path=%s for=0 if=\"pick = 2\"\n",
                name_of(Test_Random(seed, 0, scene)));
    if (scene + 1 < count)
        fprintf(file, "+0 = screen change_scene path=%s for=0.2\n", name_of(scene + 1));
    assert_int_equal(fclose(file), 0);
    return text;
}

const char *RandomStory_Make(uint32_t *seed) {
    const char *mod = Scratch_Folder();
    const int32_t count = Test_Random(seed, 1, 4);
    Mod_Add(mod, "mod.ini", "[mod]\nname = tale\n[variables]\na = 0\nb = 1\npick = 0\n");
    for (int32_t scene = 0; scene < count; scene++)
        Mod_Add(mod, name_of(scene), Scratch_Keep(make_scene(seed, scene, count)));
    return mod;
}
