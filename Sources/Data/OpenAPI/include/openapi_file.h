#pragma once

#include <stddef.h>

/// The bytes of the top-level openapi.yaml.
const unsigned char *_Nonnull fw_openapi_yaml(size_t *_Nonnull count);
