#pragma once

/// The text of `Data/<name>.json`, or an empty string if there is no such file.
const char *_Nonnull fw_catalog_file(const char *_Nonnull name);
