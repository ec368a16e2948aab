#define _GNU_SOURCE

#include "formats.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unicode/ucal.h>
#include <unicode/udat.h>
#include <unicode/unum.h>
#include <unicode/ures.h>
#include <unicode/ustring.h>

enum { longest_name = 64, longest_result = 1024 };

/// For a language that it lacks, ICU takes the machine's own, and so replicas might disagree.
static const char *known_locale(const char *locale) {
    UErrorCode status = U_ZERO_ERROR;
    ures_close(ures_open(NULL, locale, &status));
    return status == U_USING_DEFAULT_WARNING ? "en" : locale;
}

static int32_t widen(const char *name, UChar output[static longest_name], UErrorCode *status) {
    int32_t length = 0;
    u_strFromUTF8(output, longest_name, &length, name, -1, status);
    return length;
}

struct fw_format {
    UNumberFormat *number;
    UDateFormat *date;
};

void fw_format_close(fw_format *format) {
    if (format->number) unum_close(format->number);
    if (format->date) udat_close(format->date);
    free(format);
}

static fw_format *checked(fw_format *format, UErrorCode status) {
    if (U_SUCCESS(status)) return format;
    fw_format_close(format);
    return NULL;
}

fw_format *fw_number_format_open(const char *locale, const char *currency) {
    fw_format *format = calloc(1, sizeof *format);
    if (!format) return NULL;
    UErrorCode status = U_ZERO_ERROR;
    format->number = unum_open(currency ? UNUM_CURRENCY : UNUM_DECIMAL, NULL, 0, known_locale(locale), NULL, &status);
    if (currency) {
        UChar code[longest_name];
        int32_t length = widen(currency, code, &status);
        unum_setTextAttribute(format->number, UNUM_CURRENCY_CODE, code, length, &status);
    }
    return checked(format, status);
}

fw_format *fw_date_format_open(const char *locale, int32_t style, const char *time_zone) {
    fw_format *format = calloc(1, sizeof *format);
    if (!format) return NULL;
    UErrorCode status = U_ZERO_ERROR;
    UChar zone[longest_name];
    int32_t length = widen(time_zone, zone, &status);
    format->date = udat_open(UDAT_NONE, (UDateFormatStyle)style, known_locale(locale), zone, length, NULL, 0, &status);
    return checked(format, status);
}

int32_t fw_format_write(const fw_format *format, double value, uint8_t *output, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UChar wide[longest_result];
    int32_t count = format->number ? unum_formatDouble(format->number, value, wide, longest_result, NULL, &status)
                                   : udat_format(format->date, value, wide, longest_result, NULL, &status);
    int32_t length = 0;
    u_strToUTF8((char *)output, capacity, &length, wide, count, &status);
    return U_SUCCESS(status) ? length : 0;
}

bool fw_is_time_zone(const char *name) {
    UErrorCode status = U_ZERO_ERROR;
    UChar zone[longest_name], canonical[longest_name];
    UBool is_listed;
    int32_t length = widen(name, zone, &status);
    ucal_getCanonicalTimeZoneID(zone, length, canonical, longest_name, &is_listed, &status);
    return U_SUCCESS(status);
}

bool fw_read_iso_date(const char *text, double *milliseconds, bool *has_offset) {
    struct tm parts = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &parts);
    // `strptime` also takes `25-3-9`.
    if (rest != text + strlen("2025-03-09") || *text == ' ') return false;
    *has_offset = false;
    if (*rest == 'T' || *rest == ' ') {
        rest = strptime(rest + 1, "%H:%M", &parts);
        if (rest && *rest == ':') rest = strptime(rest + 1, "%S", &parts);
        if (rest && *rest == '.') rest += 1 + strspn(rest + 1, "0123456789");
        *has_offset = rest && *rest;
        if (*has_offset) rest = strptime(rest, "%z", &parts);
    }
    if (!rest || *rest) return false;

    // No second changes the day, and a leap second would seem to.
    parts.tm_sec = 0;
    const long offset = parts.tm_gmtoff;
    const int day = parts.tm_mday;
    *milliseconds = 1000.0 * (double)(timegm(&parts) - offset);
    // `timegm` turns the 30th of February into a day in March.
    return parts.tm_mday == day;
}
