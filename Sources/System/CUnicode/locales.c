#include "locales.h"

#include <string.h>
#include <unicode/uloc.h>
#include <unicode/upluralrules.h>
#include <unicode/ures.h>
#include <unicode/ustring.h>

fw_plural_rules *fw_plural_rules_open(const char *locale) {
    UErrorCode status = U_ZERO_ERROR;
    return (fw_plural_rules *)uplrules_open(locale, &status);
}

void fw_plural_rules_close(fw_plural_rules *rules) { uplrules_close((UPluralRules *)rules); }

const char *fw_plural_category(const fw_plural_rules *rules, double number) {
    static const char *const categories[] = {"zero", "one", "two", "few", "many"};
    if (!rules) return "other";
    UErrorCode status = U_ZERO_ERROR;
    UChar keyword[8] = {0};
    char name[8] = {0};
    int32_t length = uplrules_select((const UPluralRules *)rules, number, keyword, 7, &status);
    if (U_SUCCESS(status)) u_UCharsToChars(keyword, name, length);
    for (size_t index = 0; index < sizeof categories / sizeof *categories; index++) {
        if (strcmp(name, categories[index]) == 0) return categories[index];
    }
    return "other";
}

int32_t fw_likely_locale(const char *locale, uint8_t *output, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = uloc_addLikelySubtags(locale, (char *)output, capacity, &status);
    return U_SUCCESS(status) ? length : 0;
}

int32_t fw_stated_parent_locale(const char *locale, uint8_t *output, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UResourceBundle *bundle = ures_openDirect(NULL, locale, &status);
    int32_t length = capacity;
    ures_getUTF8StringByKey(bundle, "%%Parent", (char *)output, &length, true, &status);
    ures_close(bundle);
    // A warning means that the value was inherited, and so is the parent of some ancestor.
    return status == U_ZERO_ERROR ? length : 0;
}

const char *fw_language_named(const char *name) {
    for (const char *const *code = uloc_getISOLanguages(); *code; code++) {
        if (strlen(*code) != 2) continue;
        UErrorCode status = U_ZERO_ERROR;
        UChar wide[48];
        char english[160];
        int32_t length = uloc_getDisplayLanguage(*code, "en", wide, 48, &status);
        u_strToUTF8(english, sizeof english, NULL, wide, length, &status);
        if (U_SUCCESS(status) && strcmp(english, name) == 0) return *code;
    }
    return NULL;
}

bool fw_is_right_to_left(const char *locale) {
    return uloc_isRightToLeft(locale);
}
