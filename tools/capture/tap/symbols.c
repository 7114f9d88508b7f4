#define _GNU_SOURCE
#include "capture/tap/symbols.h"

#include <fcntl.h>
#include <link.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef ElfW(Ehdr) ElfHeader;
typedef ElfW(Shdr) ElfSection;
typedef ElfW(Sym) ElfSymbol;

/* The program itself comes first. */
static int take_base(struct dl_phdr_info *object, size_t size, void *base) {
    (void)size;
    *(uintptr_t *)base = object->dlpi_addr;
    return 1;
}

/* Link-time optimisation adds a suffix, after a dot, to the name of a static. */
static bool matches(const Symbol *wanted, const ElfSymbol *found, const char *name) {
    const size_t length = strlen(wanted->name);
    if (strncmp(name, wanted->name, length) != 0 || found->st_shndx == SHN_UNDEF)
        return false;
    return wanted->size ? found->st_size == wanted->size && (!name[length] || name[length] == '.')
                        : !name[length];
}

static void search_table(const char *image, const ElfSection *table, const char *names, Symbol *symbols,
                         int count) {
    uintptr_t base = 0;
    dl_iterate_phdr(take_base, &base);
    const ElfSymbol *entries = (const ElfSymbol *)(image + table->sh_offset);
    for (size_t entry = 0; entry < table->sh_size / sizeof *entries; entry++)
        for (int i = 0; i < count; i++)
            if (matches(&symbols[i], &entries[entry], names + entries[entry].st_name))
                symbols[i].address =
                    (void *)(base + entries[entry].st_value); /* NOLINT(performance-no-int-to-ptr) */
}

void Symbols_Find(Symbol *symbols, int count) {
    const int file = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return;
    const size_t size = (size_t)lseek(file, 0, SEEK_END);
    char *image = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (image == MAP_FAILED)
        return;
    const ElfHeader *header = (const ElfHeader *)image;
    const ElfSection *sections = (const ElfSection *)(image + header->e_shoff);
    for (int i = 0; i < header->e_shnum; i++)
        if (sections[i].sh_type == SHT_SYMTAB)
            search_table(image, &sections[i], image + sections[sections[i].sh_link].sh_offset, symbols,
                         count);
    munmap(image, size);
}
