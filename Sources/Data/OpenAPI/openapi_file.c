#include "openapi_file.h"

static const unsigned char openapi[] = {
#embed "../../../openapi.yaml"
};

const unsigned char *fw_openapi_yaml(size_t *count) {
    *count = sizeof openapi;
    return openapi;
}
