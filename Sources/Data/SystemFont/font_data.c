#include "font_data.h"

static const unsigned char measured_font[] = {
#embed "Tables/system-font-measured.json"
};
static const unsigned char fitted_font[] = {
#embed "Tables/system-font.json"
};
static const unsigned char scripts[] = {
#embed "Tables/scripts.json"
};

const unsigned char *fw_measured_font_json(size_t *count) {
    *count = sizeof measured_font;
    return measured_font;
}

const unsigned char *fw_fitted_font_json(size_t *count) {
    *count = sizeof fitted_font;
    return fitted_font;
}

const unsigned char *fw_scripts_json(size_t *count) {
    *count = sizeof scripts;
    return scripts;
}
