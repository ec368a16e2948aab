#ifndef FRAMEWRIGHT_LOCALES_H
#define FRAMEWRIGHT_LOCALES_H

#include <stdbool.h>
#include <stdint.h>

/// A language's cardinal plural rules. They may be shared between threads.
typedef struct fw_plural_rules fw_plural_rules;

fw_plural_rules *_Nullable fw_plural_rules_open(const char *_Nonnull locale);
void fw_plural_rules_close(fw_plural_rules *_Nullable rules);

/// The CLDR category of a number: "zero", "one", "two", "few", "many" or "other".
const char *_Nonnull fw_plural_category(const fw_plural_rules *_Nullable rules, double number);

/// Writes a locale with its likely script and region, `zh_Hant_TW` for `zh-TW`. Returns its length; 0 on failure.
int32_t fw_likely_locale(const char *_Nonnull locale, uint8_t *_Nullable output, int32_t capacity);

/// Writes the parent that CLDR states for a locale, `es_419` for `es_MX`. Returns its length; 0 if it states none, and
/// the parent is found by dropping the locale's last part.
int32_t fw_stated_parent_locale(const char *_Nonnull locale, uint8_t *_Nullable output, int32_t capacity);

/// The two-letter code of the language with this English name, `de` for `German`.
const char *_Nullable fw_language_named(const char *_Nonnull name);

/// Whether a locale's script, stated or likely, is written from right to left.
bool fw_is_right_to_left(const char *_Nonnull locale);

#endif
