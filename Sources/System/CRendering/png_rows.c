// Cairo's own encoder tries five filters on each row and compresses hard, which takes several times as long as drawing.
// Most rows of a screen are much like the one above, so that one filter and run lengths do nearly as well.

#include "rendering.h"

#include <stdlib.h>
#include <zlib.h>

enum { filter_up = 2 };

uint8_t *fw_png_image_data(const uint8_t *pixels, int width, int height, int stride, size_t *size) {
    z_stream stream = {0};
    if (deflateInit2(&stream, 1, Z_DEFLATED, 15, 8, Z_RLE) != Z_OK) return NULL;
    size_t row_size = (size_t)width * 3 + 1;
    size_t capacity = deflateBound(&stream, row_size * height);
    uint8_t *row = malloc(row_size);
    uint8_t *data = malloc(capacity);
    int status = row && data ? Z_OK : Z_MEM_ERROR;
    stream.next_out = data;
    for (int y = 0; y < height && status == Z_OK; y++) {
        const uint32_t *here = (const uint32_t *)(pixels + (size_t)y * stride);
        const uint32_t *above = y > 0 ? here - stride / 4 : NULL;
        row[0] = filter_up;
        for (int x = 0; x < width; x++) {
            uint32_t before = above ? above[x] : 0;
            row[3 * x + 1] = (uint8_t)((here[x] >> 16) - (before >> 16));
            row[3 * x + 2] = (uint8_t)((here[x] >> 8) - (before >> 8));
            row[3 * x + 3] = (uint8_t)(here[x] - before);
        }
        size_t room = capacity - stream.total_out;
        stream.avail_out = room > UINT32_MAX ? UINT32_MAX : (uInt)room;
        stream.next_in = row;
        stream.avail_in = (uInt)row_size;
        status = deflate(&stream, y == height - 1 ? Z_FINISH : Z_NO_FLUSH);
    }
    *size = stream.total_out;
    deflateEnd(&stream);
    free(row);
    if (status == Z_STREAM_END) return data;
    free(data);
    return NULL;
}
