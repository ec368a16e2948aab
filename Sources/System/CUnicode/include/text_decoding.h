#ifndef FRAMEWRIGHT_TEXT_DECODING_H
#define FRAMEWRIGHT_TEXT_DECODING_H

#include <stdbool.h>
#include <stdint.h>

// No public header of this target includes ICU's: their names clash with Foundation's.

/// Converts a file to UTF-8 from the encoding that its byte order mark names, UTF-8 if it has none. The mark is dropped.
///
/// `output` needs room for `count * 3 / 2 + 4` bytes. Returns whether all of the input was valid. If it was not,
/// `written` counts the bytes that came before the fault.
bool fw_decode_text(const uint8_t *_Nonnull input, int32_t count, uint8_t *_Nonnull output, int32_t capacity,
                    int32_t *_Nonnull written);

#endif
