#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum __attribute__((enum_extensibility(closed))) {
    fw_json_null,
    fw_json_false,
    fw_json_true,
    fw_json_number,
    fw_json_string,
    fw_json_array,
    fw_json_object,
} fw_json_kind;

/// One value. An array is followed by its elements, and an object by its keys and values in turn.
typedef struct {
    fw_json_kind kind;
    /// The bytes of a string, the elements of an array or the members of an object.
    uint32_t count;
    double number;
    const uint8_t *text;
} fw_json_token;

typedef struct fw_json_document fw_json_document;

/// Returns NULL if simdjson refuses the text, or if it nests more than `nesting` levels.
fw_json_document *fw_json_parse(const uint8_t *text, size_t count, size_t nesting);

/// The document's values in source order. They last until it is freed.
const fw_json_token *fw_json_tokens(const fw_json_document *document);

void fw_json_free(fw_json_document *document);

#ifdef __cplusplus
}
#endif
