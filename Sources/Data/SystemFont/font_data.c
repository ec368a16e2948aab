#include "font_data.h"

static const unsigned char system_font[] = {
#embed "Tables/system-font.json"
};

const unsigned char *fw_system_font_json(size_t *count) {
    *count = sizeof system_font;
    return system_font;
}
