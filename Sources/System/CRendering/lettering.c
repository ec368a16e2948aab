// Pango and GLib are loaded when the first PNG is drawn. Linked in the usual way, they would slow the start of every
// command, and enlarge a server that never draws.

#include "rendering.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

#define PANGO_FUNCTIONS(F)                                                 \
    F(void *, pango_cairo_font_map_new_for_font_type, int)                 \
    F(void, pango_fc_font_map_set_config, void *, void *)                  \
    F(void *, pango_font_map_create_context, void *)                       \
    F(void, pango_cairo_context_set_font_options, void *, const void *)    \
    F(void, pango_context_set_round_glyph_positions, void *, int)          \
    F(void, pango_context_set_language, void *, void *)                    \
    F(void *, pango_language_from_string, const char *)                    \
    F(void *, pango_font_description_new, void)                            \
    F(void, pango_font_description_free, void *)                           \
    F(void, pango_font_description_set_family, void *, const char *)       \
    F(void, pango_font_description_set_absolute_size, void *, double)      \
    F(void, pango_font_description_set_weight, void *, int)                \
    F(void, pango_font_description_set_style, void *, int)                 \
    F(void *, pango_layout_new, void *)                                    \
    F(void, pango_layout_set_single_paragraph_mode, void *, int)           \
    F(void, pango_layout_set_font_description, void *, const void *)       \
    F(void, pango_layout_set_text, void *, const char *, int)              \
    F(void, pango_layout_get_size, void *, int *, int *)                   \
    F(int, pango_layout_get_baseline, void *)                              \
    F(void, pango_cairo_show_layout, void *, void *)                       \
    F(void, g_object_unref, void *)

#define DECLARE(result, name, ...) static result (*name)(__VA_ARGS__);
PANGO_FUNCTIONS(DECLARE)

enum { pango_scale = 1024, cairo_font_type_ft = 1, pango_style_normal = 0, pango_style_italic = 2 };

struct fw_lettering {
    void *font_map;
    void *context;
    void *layout;
};

static bool is_loaded;

static void load(void) {
    void *library = dlopen("libpangocairo-1.0.so.0", RTLD_NOW | RTLD_LOCAL);
    if (!library) return;
#define FIND(result, name, ...) \
    if (!(name = dlsym(library, #name))) return;
    PANGO_FUNCTIONS(FIND)
    is_loaded = true;
}

fw_lettering *fw_lettering_create(void *configuration, const void *options) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    fw_lettering *lettering = is_loaded ? malloc(sizeof *lettering) : NULL;
    if (!lettering) return NULL;
    lettering->font_map = pango_cairo_font_map_new_for_font_type(cairo_font_type_ft);
    pango_fc_font_map_set_config(lettering->font_map, configuration);
    lettering->context = pango_font_map_create_context(lettering->font_map);
    pango_cairo_context_set_font_options(lettering->context, options);
    pango_context_set_round_glyph_positions(lettering->context, false);
    lettering->layout = pango_layout_new(lettering->context);
    pango_layout_set_single_paragraph_mode(lettering->layout, true);
    return lettering;
}

void fw_lettering_destroy(fw_lettering *lettering) {
    g_object_unref(lettering->layout);
    g_object_unref(lettering->context);
    g_object_unref(lettering->font_map);
    free(lettering);
}

double fw_lettering_shape(
    fw_lettering *lettering, const char *text, const char *families, double size, int weight, bool is_italic,
    const char *language) {
    pango_context_set_language(lettering->context, pango_language_from_string(language));
    void *font = pango_font_description_new();
    pango_font_description_set_family(font, families);
    pango_font_description_set_absolute_size(font, size * pango_scale);
    pango_font_description_set_weight(font, weight);
    pango_font_description_set_style(font, is_italic ? pango_style_italic : pango_style_normal);
    pango_layout_set_font_description(lettering->layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(lettering->layout, text, -1);
    int width = 0;
    pango_layout_get_size(lettering->layout, &width, NULL);
    return (double)width / pango_scale;
}

double fw_lettering_ascent(fw_lettering *lettering) {
    return (double)pango_layout_get_baseline(lettering->layout) / pango_scale;
}

void fw_lettering_show(fw_lettering *lettering, void *context) {
    pango_cairo_show_layout(context, lettering->layout);
}
