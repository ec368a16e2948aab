#include "text_decoding.h"

#include <unicode/ucnv.h>

bool fw_decode_text(const uint8_t *input, int32_t count, uint8_t *output, int32_t capacity, int32_t *written) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t mark = 0;
    const char *encoding = ucnv_detectUnicodeSignature((const char *)input, count, &mark, &status);
    UConverter *from = ucnv_open(encoding ? encoding : "UTF-8", &status);
    UConverter *to = ucnv_open("UTF-8", &status);
    ucnv_setToUCallBack(from, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);

    char *target = (char *)output;
    const char *source = (const char *)input + mark;
    ucnv_convertEx(to, from, &target, (char *)output + capacity, &source, (const char *)input + count, NULL, NULL, NULL,
                   NULL, true, true, &status);
    *written = (int32_t)(target - (char *)output);
    ucnv_close(from);
    ucnv_close(to);
    return U_SUCCESS(status);
}
