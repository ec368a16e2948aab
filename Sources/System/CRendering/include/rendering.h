#pragma once

// What pictures need beside cairo: shaped text, a quick PNG encoder, and decoders that run in processes of their own.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Pango's view of a set of fonts. One thread at a time may use it.
typedef struct fw_lettering fw_lettering;

/// Loads Pango if this is its first use. Returns NULL if Pango is not installed.
/// `configuration` is an `FcConfig`, and `options` a `cairo_font_options_t`. The caller still owns both.
fw_lettering *fw_lettering_create(void *configuration, const void *options);

void fw_lettering_destroy(fw_lettering *lettering);

/// Shapes one line at a size of `size` units, and returns its width. `weight` is from 100 to 900.
double fw_lettering_shape(
    fw_lettering *lettering, const char *text, const char *families, double size, int weight, bool is_italic,
    const char *language);

/// The distance from the top of the line that was last shaped to its baseline.
double fw_lettering_ascent(fw_lettering *lettering);

/// Draws the line that was last shaped, with its top left corner at the current point of a `cairo_t`.
void fw_lettering_show(fw_lettering *lettering, void *context);

/// Encodes the rows of a cairo RGB24 surface as the contents of a PNG's IDAT chunk.
/// Returns memory that the caller frees, or NULL if there is too little.
uint8_t *fw_png_image_data(const uint8_t *pixels, int width, int height, int stride, size_t *size);

/// Runs a program with only these two descriptors and with none of our environment, and kills it when time is up.
/// Returns its wait status, or -1 if it could not be started or was killed for its time.
int fw_run_apart(char *const *arguments, int input, int output, int milliseconds);
