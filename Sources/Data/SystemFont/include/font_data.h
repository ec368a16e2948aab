#ifndef FRAMEWRIGHT_FONT_DATA_H
#define FRAMEWRIGHT_FONT_DATA_H

#include <stddef.h>

/// The bytes of Tables/system-font-measured.json.
const unsigned char *_Nonnull fw_measured_font_json(size_t *_Nonnull count);

/// The bytes of Tables/system-font.json.
const unsigned char *_Nonnull fw_fitted_font_json(size_t *_Nonnull count);

/// The bytes of Tables/scripts.json.
const unsigned char *_Nonnull fw_scripts_json(size_t *_Nonnull count);

#endif
