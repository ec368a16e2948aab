#ifndef FRAMEWRIGHT_FORMATS_H
#define FRAMEWRIGHT_FORMATS_H

#include <stdbool.h>
#include <stdint.h>

/// One of ICU's formats, for numbers or for dates. Only one thread may use it.
typedef struct fw_format fw_format;

/// `currency` is a code of three ASCII letters, or NULL for a plain number.
fw_format *_Nullable fw_number_format_open(const char *_Nonnull locale, const char *_Nullable currency);

/// `style` is 0 for a full date, up to 3 for a short one.
fw_format *_Nullable fw_date_format_open(const char *_Nonnull locale, int32_t style, const char *_Nonnull time_zone);

void fw_format_close(fw_format *_Nonnull format);

/// Writes a number, or an instant in milliseconds since 1970, as UTF-8. Returns the length; 0 on failure.
int32_t fw_format_write(const fw_format *_Nonnull format, double value, uint8_t *_Nullable output, int32_t capacity);

/// Whether ICU knows a time zone by this name.
bool fw_is_time_zone(const char *_Nonnull name);

/// Reads `2025-03-09` or `2025-03-09T23:30:00.5+01:00`. A text with no offset is read as if it were in UTC.
bool fw_read_iso_date(const char *_Nonnull text, double *_Nonnull milliseconds, bool *_Nonnull has_offset);

#endif
