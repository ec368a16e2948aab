#ifndef FRAMEWRIGHT_FONT_DATA_H
#define FRAMEWRIGHT_FONT_DATA_H

#include <stddef.h>

/// The bytes of Data/system-font.json.
const unsigned char *_Nonnull fw_system_font_json(size_t *_Nonnull count);

#endif
