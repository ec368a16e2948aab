#include "catalog_data.h"

#include <string.h>

static const unsigned char types[] = {
#embed "Tables/types.json" suffix(, 0)
};
static const unsigned char objects[] = {
#embed "Tables/objects.json" suffix(, 0)
};
static const unsigned char views[] = {
#embed "Tables/views.json" suffix(, 0)
};
static const unsigned char controls[] = {
#embed "Tables/controls.json" suffix(, 0)
};
static const unsigned char scrolling[] = {
#embed "Tables/scrolling.json" suffix(, 0)
};
static const unsigned char controllers[] = {
#embed "Tables/controllers.json" suffix(, 0)
};
static const unsigned char lima[] = {
#embed "Tables/lima.json" suffix(, 0)
};
static const unsigned char devices[] = {
#embed "Tables/devices.json" suffix(, 0)
};
static const unsigned char styles[] = {
#embed "Tables/styles.json" suffix(, 0)
};
static const unsigned char metrics[] = {
#embed "Tables/metrics.json" suffix(, 0)
};
static const unsigned char screens[] = {
#embed "Tables/screens.json" suffix(, 0)
};
static const unsigned char symbols[] = {
#embed "Tables/symbols.json" suffix(, 0)
};

const char *fw_catalog_file(const char *name) {
    if (strcmp(name, "types") == 0) return (const char *)types;
    if (strcmp(name, "objects") == 0) return (const char *)objects;
    if (strcmp(name, "views") == 0) return (const char *)views;
    if (strcmp(name, "controls") == 0) return (const char *)controls;
    if (strcmp(name, "scrolling") == 0) return (const char *)scrolling;
    if (strcmp(name, "controllers") == 0) return (const char *)controllers;
    if (strcmp(name, "lima") == 0) return (const char *)lima;
    if (strcmp(name, "devices") == 0) return (const char *)devices;
    if (strcmp(name, "styles") == 0) return (const char *)styles;
    if (strcmp(name, "metrics") == 0) return (const char *)metrics;
    if (strcmp(name, "screens") == 0) return (const char *)screens;
    if (strcmp(name, "symbols") == 0) return (const char *)symbols;
    return "";
}
