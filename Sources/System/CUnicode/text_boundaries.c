#include "text_boundaries.h"

#include <pthread.h>
#include <unicode/ubrk.h>
#include <unicode/unorm2.h>
#include <unicode/utf16.h>

// Opening an iterator costs as much as breaking ten labels, so each thread keeps one of each kind.
static pthread_key_t grapheme_key, line_key;
static pthread_once_t keys_once = PTHREAD_ONCE_INIT;

static void close_iterator(void *iterator) { ubrk_close(iterator); }

static void create_keys(void) {
    pthread_key_create(&grapheme_key, close_iterator);
    pthread_key_create(&line_key, close_iterator);
}

static void mark(UBreakIteratorType type, const uint16_t *text, int32_t count, bool *marks) {
    pthread_once(&keys_once, create_keys);
    pthread_key_t key = type == UBRK_LINE ? line_key : grapheme_key;
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *iterator = pthread_getspecific(key);
    if (!iterator) {
        iterator = ubrk_open(type, "en", NULL, 0, &status);
        if (U_FAILURE(status)) return;
        pthread_setspecific(key, iterator);
    }
    ubrk_setText(iterator, text, count, &status);
    if (U_FAILURE(status)) return;
    for (int32_t end = ubrk_next(iterator); end != UBRK_DONE; end = ubrk_next(iterator)) marks[end] = true;
}

void fw_mark_grapheme_ends(const uint16_t *text, int32_t count, bool *marks) {
    mark(UBRK_CHARACTER, text, count, marks);
}

void fw_mark_line_breaks(const uint16_t *text, int32_t count, bool *marks) { mark(UBRK_LINE, text, count, marks); }

// Reordering marks is quadratic, and no real grapheme is longer than this (UAX #15, stream-safe text).
enum { longest_grapheme = 32, longest_normal_form = longest_grapheme * 4 };

uint32_t fw_first_composed_scalar(const uint16_t *grapheme, int32_t count) {
    UErrorCode status = U_ZERO_ERROR;
    UChar composed[longest_normal_form];
    const UNormalizer2 *form = unorm2_getNFCInstance(&status);
    int32_t length = unorm2_normalize(form, grapheme, count < longest_grapheme ? count : longest_grapheme, composed,
                                      longest_normal_form, &status);
    UChar32 first = 0xFFFD;
    if (U_SUCCESS(status) && length > 0) U16_GET_OR_FFFD(composed, 0, 0, length, first);
    return (uint32_t)first;
}

uint32_t fw_first_decomposed_scalar(uint32_t scalar) {
    UErrorCode status = U_ZERO_ERROR;
    UChar decomposed[longest_grapheme];
    const UNormalizer2 *form = unorm2_getNFDInstance(&status);
    int32_t length = unorm2_getDecomposition(form, (UChar32)scalar, decomposed, longest_grapheme, &status);
    UChar32 first = (UChar32)scalar;
    if (U_SUCCESS(status) && length > 0) U16_GET_OR_FFFD(decomposed, 0, 0, length, first);
    return (uint32_t)first;
}
