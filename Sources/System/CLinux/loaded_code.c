#define _GNU_SOURCE

#include "linux_calls.h"

#include <link.h>
#include <string.h>

struct visitor {
    fw_code_visitor visit;
    void *context;
};

static size_t padded(size_t size, size_t alignment) {
    return (size + alignment - 1) & ~(alignment - 1);
}

/// Looks for the linker's hash of the file among the notes of one segment.
static const char *build_id(const char *notes, const ElfW(Phdr) *segment, size_t *size) {
    size_t alignment = segment->p_align == 8 ? 8 : 4;
    for (size_t offset = 0; offset + sizeof(ElfW(Nhdr)) <= segment->p_memsz;) {
        const ElfW(Nhdr) *note = (const ElfW(Nhdr) *)(notes + offset);
        size_t content = padded(offset + sizeof *note + note->n_namesz, alignment);
        if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == 4 && memcmp(note + 1, "GNU", 4) == 0) {
            *size = note->n_descsz;
            return notes + content;
        }
        offset = padded(content + note->n_descsz, alignment);
    }
    return NULL;
}

static int visit_object(struct dl_phdr_info *object, size_t, void *data) {
    struct visitor *visitor = data;
    const ElfW(Phdr) *end = object->dlpi_phdr + object->dlpi_phnum;
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < end; segment++) {
        if (segment->p_type != PT_NOTE) continue;
        size_t size = 0;
        const char *id = build_id((const char *)(object->dlpi_addr + segment->p_vaddr), segment, &size);
        if (!id) continue;
        visitor->visit(object->dlpi_name, id, size, visitor->context);
        return 0;
    }
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < end; segment++) {
        if (segment->p_type != PT_LOAD || (segment->p_flags & (PF_R | PF_W)) != PF_R) continue;
        // Stripping a file rewrites its header.
        size_t header = segment->p_offset == 0 ? sizeof(ElfW(Ehdr)) : 0;
        const char *start = (const char *)(object->dlpi_addr + segment->p_vaddr);
        visitor->visit(object->dlpi_name, start + header, segment->p_filesz - header, visitor->context);
    }
    return 0;
}

void fw_visit_loaded_code(fw_code_visitor visit, void *context) {
    dl_iterate_phdr(visit_object, &(struct visitor){visit, context});
}
