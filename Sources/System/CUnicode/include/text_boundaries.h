#ifndef FRAMEWRIGHT_TEXT_BOUNDARIES_H
#define FRAMEWRIGHT_TEXT_BOUNDARIES_H

#include <stdbool.h>
#include <stdint.h>

/// Sets `marks[i]` wherever a grapheme (UAX #29) ends before UTF-16 unit `i`. `marks` has `count + 1` elements.
void fw_mark_grapheme_ends(const uint16_t *_Nonnull text, int32_t count, bool *_Nonnull marks);

/// Likewise, wherever a line may end (UAX #14).
void fw_mark_line_breaks(const uint16_t *_Nonnull text, int32_t count, bool *_Nonnull marks);

/// The first scalar of a grapheme's NFC form.
uint32_t fw_first_composed_scalar(const uint16_t *_Nonnull grapheme, int32_t count);

/// The first scalar of a scalar's NFD form.
uint32_t fw_first_decomposed_scalar(uint32_t scalar);

#endif
