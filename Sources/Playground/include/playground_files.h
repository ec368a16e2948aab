#pragma once

#include <stddef.h>

typedef struct {
    const char *_Nonnull name;
    const unsigned char *_Nonnull text;
} fw_playground_file;

/// The playground's page, scripts and styles, and the examples that it offers.
const fw_playground_file *_Nonnull fw_playground_files(size_t *_Nonnull count);
