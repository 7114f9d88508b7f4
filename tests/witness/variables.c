#define _GNU_SOURCE
#include "witness/variables.h"

#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef ElfW(Ehdr) ElfHeader;
typedef ElfW(Shdr) ElfSection;
typedef ElfW(Sym) ElfSymbol;

enum {
    MOST_PADDING = 64
};

static struct {
    uintptr_t base, end;
    Regions engine, ours;
    Regions functions; /* of the patch set */
    bool is_link_optimised;
} s_program;

/* The program itself comes first. */
static int take_base(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    s_program.base = object->dlpi_addr;
    return 1;
}

/* The bridge's names say whose they are. The director is C, where the engine's statics have C++ names. */
static bool is_ours(const char *symbol) {
    const char *word = strstr(symbol, "Cine");
    return !strncmp(symbol, "s_", 2) || strstr(symbol, "_cine_") || strstr(symbol, "Borrowed") ||
           (word && strncmp(word, "Cinema", strlen("Cinema")) != 0);
}

/* A file's static is _ZL, a length and the name. Link-time optimisation adds a suffix after a dot. */
static void write_name(Region *region, const char *symbol) {
    if (!strncmp(symbol, "_ZL", 3))
        symbol += 3 + strspn(symbol + 3, "0123456789");
    snprintf(region->name, sizeof region->name, "%.*s", (int)strcspn(symbol, "."), symbol);
}

/* A part or a special copy that the compiler made of a function has a suffix, and is passed over. */
static void note_function(const char *symbol, uintptr_t address) {
    if (strchr(symbol, '.'))
        return;
    Region *region = &s_program.functions.regions[s_program.functions.count++];
    write_name(region, symbol);
    region->bytes = (uint8_t *)address; /* NOLINT(performance-no-int-to-ptr) */
}

static void read_table(const char *image, const ElfSection *table) {
    const ElfHeader *header = (const ElfHeader *)image;
    const ElfSection *sections = (const ElfSection *)(image + header->e_shoff);
    const ElfSymbol *symbols = (const ElfSymbol *)(image + table->sh_offset);
    const size_t count = table->sh_size / sizeof *symbols;
    s_program.engine.regions = calloc(count, sizeof(Region));
    s_program.ours.regions = calloc(count, sizeof(Region));
    s_program.functions.regions = calloc(count, sizeof(Region));
    if (!s_program.engine.regions || !s_program.ours.regions || !s_program.functions.regions)
        abort();
    for (const ElfSymbol *symbol = symbols; symbol < symbols + count; symbol++) {
        const char *name = image + sections[table->sh_link].sh_offset + symbol->st_name;
        const uintptr_t address = s_program.base + symbol->st_value;
        if (ELF64_ST_TYPE(symbol->st_info) == STT_FUNC && is_ours(name))
            note_function(name, address);
        if (ELF64_ST_TYPE(symbol->st_info) != STT_OBJECT || !symbol->st_size ||
            symbol->st_shndx >= header->e_shnum || !(sections[symbol->st_shndx].sh_flags & SHF_WRITE))
            continue;
        Regions *list = is_ours(name) ? &s_program.ours : &s_program.engine;
        Region *region = &list->regions[list->count++];
        write_name(region, name);
        region->bytes = (uint8_t *)address; /* NOLINT(performance-no-int-to-ptr) */
        region->size = region->watched = symbol->st_size;
        if (strstr(name, ".lto_priv."))
            s_program.is_link_optimised = true;
        if (address > s_program.end)
            s_program.end = address;
    }
}

static int by_address(const void *a, const void *b) {
    const uintptr_t first = (uintptr_t)((const Region *)a)->bytes,
                    second = (uintptr_t)((const Region *)b)->bytes;
    return first < second ? -1 : (first > second ? 1 : 0);
}

static void watch_padding(Region *region, const Region *next) {
    const size_t reach = (size_t)(next->bytes - region->bytes);
    for (size_t i = 0; i < s_program.ours.count; i++)
        if (s_program.ours.regions[i].bytes > region->bytes && s_program.ours.regions[i].bytes < next->bytes)
            return;
    if (reach > region->size && reach < region->size + MOST_PADDING)
        region->watched = reach;
}

void Variables_Read(void) {
    const int file = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        abort();
    const size_t size = (size_t)lseek(file, 0, SEEK_END);
    char *image = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (image == MAP_FAILED)
        abort();
    dl_iterate_phdr(take_base, NULL);
    const ElfHeader *header = (const ElfHeader *)image;
    const ElfSection *sections = (const ElfSection *)(image + header->e_shoff);
    for (int i = 0; i < header->e_shnum; i++)
        if (sections[i].sh_type == SHT_SYMTAB)
            read_table(image, &sections[i]);
    munmap(image, size);

    const Regions engine = s_program.engine;
    if (engine.count)
        qsort(engine.regions, engine.count, sizeof(Region), by_address);
    for (size_t i = 1; i < engine.count; i++)
        watch_padding(&engine.regions[i - 1], &engine.regions[i]);
}

Regions Variables_OfEngine(void) {
    return s_program.engine;
}

Regions Variables_OfPatchSet(void) {
    return s_program.ours;
}

static const Region *find_name(Regions list, const char *name) {
    for (size_t i = 0; i < list.count; i++)
        if (!strcmp(list.regions[i].name, name))
            return &list.regions[i];
    return NULL;
}

const Region *Variables_Named(const char *name) {
    const Region *region = find_name(s_program.engine, name);
    return region ? region : find_name(s_program.ours, name);
}

const Region *Variables_Function(const char *name) {
    return find_name(s_program.functions, name);
}

const Region *Variables_At(const void *address) {
    for (size_t i = 0; i < s_program.engine.count; i++)
        if (s_program.engine.regions[i].bytes == address)
            return &s_program.engine.regions[i];
    return NULL;
}

bool Variables_WereOptimisedAtLinking(void) {
    return s_program.is_link_optimised;
}

bool Variables_IsInProgram(const void *address) {
    return (uintptr_t)address >= s_program.base && (uintptr_t)address < s_program.end;
}
