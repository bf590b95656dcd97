/* Radiance .hdr files: a header of text, a line with the size, and scanlines of RGBE. */
#include "base/numbers.h"
#include "io/sky/file.h"
#include "io/text.h"

#include <locale.h>
#include <stddef.h>
#include <stdlib.h>

typedef struct reader {
    wk_sky_file *file;
    const uint8_t *at, *end;
    int line_number;
    char line[128]; /* Its start, if it is longer. */
    double exposure;
} reader;

typedef struct rgbe {
    uint8_t bytes[4];
} rgbe;

/* One half of the size line, such as "-Y 512". */
typedef struct axis {
    bool is_vertical, is_reversed;
    int64_t count;
} axis;

static const char *const CUT_OFF = "the file is cut off";
static const char *const OVERRUN = "a run goes past its end";

static wick_status refuse_line(const reader *in, const char *cause) {
    return wk_fail(in->file->err, WICK_BAD_FILE, "%s:%d: %s", in->file->path, in->line_number,
                   cause);
}

static wick_status next_line(reader *in) {
    in->line_number++;
    const uint8_t *stop = memchr(in->at, '\n', (size_t)(in->end - in->at));
    if (!stop)
        return refuse_line(in, "the file is cut off in its header");
    size_t length = WK_MIN((size_t)(stop - in->at), sizeof in->line - 1);
    memcpy(in->line, in->at, length);
    while (length > 0 && strchr(" \t\r", in->line[length - 1]))
        length--;
    in->line[length] = '\0';
    in->at = stop + 1;
    return WICK_OK;
}

/* Pixels have been multiplied by every EXPOSURE in the header. */
static wick_status read_exposure(reader *in, char *text) {
    char *point = strchr(text, '.');
    if (point)
        *point = localeconv()->decimal_point[0];
    char *end = NULL;
    in->exposure *= strtod(text, &end);
    if (*end != '\0' || !(in->exposure >= 1e-30 && in->exposure <= 1e30))
        return refuse_line(in, "EXPOSURE must be a number from 1e-30 to 1e30");
    return WICK_OK;
}

static wick_status read_header(reader *in) {
    do {
        WK_TRY(next_line(in));
        if (wk_starts_with(in->line, "exposure="))
            WK_TRY(read_exposure(in, strchr(in->line, '=') + 1));
        if (wk_starts_with(in->line, "format=") && !wk_ends_with(in->line, "32-bit_rle_rgbe"))
            return refuse_line(in, "FORMAT must be 32-bit_rle_rgbe");
    } while (in->line[0] != '\0');
    return next_line(in);
}

/* Returns the rest of the text, or NULL. */
static const char *parse_axis(const char *text, axis *out) {
    text += strspn(text, " \t");
    if ((text[0] != '+' && text[0] != '-') || (text[1] != 'X' && text[1] != 'Y'))
        return NULL;
    char *end = NULL;
    out->count = strtoll(text + 2, &end, 10);
    out->is_vertical = text[1] == 'Y';
    out->is_reversed = (text[0] == '+') == out->is_vertical; /* Its Y points up. */
    return end > text + 2 ? end : NULL;
}

static const char *read_channel(reader *in, rgbe *line, size_t count, int channel) {
    for (size_t x = 0; x < count;) {
        if (in->at == in->end)
            return CUT_OFF;
        size_t code = *in->at++;
        bool is_run = code > 128;
        size_t length = is_run ? code - 128 : code;
        size_t bytes = is_run ? 1 : length;
        if (bytes > (size_t)(in->end - in->at))
            return CUT_OFF;
        if (length > count - x)
            return OVERRUN;
        for (size_t i = 0; i < length; i++)
            line[x++].bytes[channel] = in->at[is_run ? 0 : i];
        in->at += bytes;
    }
    return NULL;
}

/* Whole pixels. In the oldest files, 1, 1, 1 marks a byte of a count of repeats. */
static const char *read_flat(reader *in, rgbe *line, size_t count) {
    int shift = 0;
    for (size_t x = 0; x < count; in->at += sizeof *line) {
        if ((size_t)(in->end - in->at) < sizeof *line)
            return CUT_OFF;
        if (x == 0 || memcmp(in->at, "\1\1\1", 3) != 0) {
            memcpy(&line[x++], in->at, sizeof *line);
            shift = 0;
            continue;
        }
        size_t repeats = (size_t)in->at[3] << shift;
        if (shift > 8 || repeats > count - x)
            return OVERRUN;
        for (; repeats > 0; repeats--, x++)
            line[x] = line[x - 1];
        shift += 8;
    }
    return NULL;
}

/* Returns the cause of a failure. */
static const char *read_scanline(reader *in, rgbe *line, size_t count) {
    const uint8_t *start = in->at;
    if (count < 8 || in->end - start < 4 || start[0] != 2 || start[1] != 2 || start[2] >= 128)
        return read_flat(in, line, count);
    if ((size_t)(start[2] << 8 | start[3]) != count)
        return "its length is not the one in the header";
    in->at += 4;
    const char *failure = NULL;
    for (int channel = 0; channel < 4 && !failure; channel++)
        failure = read_channel(in, line, count, channel);
    return failure;
}

static size_t offset_along(const wk_sky_file *file, axis along, int64_t index) {
    return (size_t)(along.is_reversed ? along.count - 1 - index : index) *
           (along.is_vertical ? file->width : 1);
}

static wick_status read_pixels(reader *in, axis across, axis along, rgbe *line) {
    wk_sky_file *file = in->file;
    float units[256] = {0};
    for (int exponent = 1; exponent < 256; exponent++)
        units[exponent] = (float)fmin(ldexp(1 / in->exposure, exponent - 136), WICK_MAX_INTENSITY);

    for (int64_t i = 0; i < across.count; i++) {
        const char *failure = read_scanline(in, line, (size_t)along.count);
        if (failure)
            return wk_fail(file->err, WICK_BAD_FILE, "%s: scanline %d of %d: %s", file->path,
                           (int)i + 1, (int)across.count, failure);
        wick_rgb *pixels = file->pixels + offset_along(file, across, i);
        for (int64_t j = 0; j < along.count; j++) {
            const uint8_t *bytes = line[j].bytes;
            float unit = units[bytes[3]];
            pixels[offset_along(file, along, j)] =
                (wick_rgb){(float)bytes[0] * unit, (float)bytes[1] * unit, (float)bytes[2] * unit};
        }
    }
    return WICK_OK;
}

wick_status wk_decode_radiance(wk_sky_file *file) {
    const uint8_t *data = file->bytes.data;
    reader in = {.file = file, .at = data, .end = data + file->bytes.size, .exposure = 1};
    WK_TRY(read_header(&in));

    axis across;
    axis along;
    const char *rest = parse_axis(in.line, &across);
    if (!rest || !parse_axis(rest, &along) || across.is_vertical == along.is_vertical)
        return refuse_line(&in, "expected a size, such as \"-Y 512 +X 1024\"");
    WK_TRY(across.is_vertical ? wk_allocate_sky(file, along.count, across.count)
                              : wk_allocate_sky(file, across.count, along.count));

    rgbe *line = calloc((size_t)along.count, sizeof *line);
    wick_status status = line ? read_pixels(&in, across, along, line) : wk_out_of_memory(file->err);
    free(line);
    return status;
}
