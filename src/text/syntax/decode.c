#include "text/syntax/decode.h"

#include "base/utf8.h"

#define SIGNATURE(bytes, refusal)         \
    {                                     \
        bytes, sizeof(bytes) - 1, refusal \
    }
#define PICTURE(kind) "not text: " kind " image; it is read as a picture, not as text"
#define UTF32 "the text is UTF-32; save it as UTF-8"

static const struct {
    const char *bytes;
    size_t size;
    const char *refusal;
} signatures[] = {
    SIGNATURE("\x89PNG", PICTURE("a PNG")),
    SIGNATURE("\xff\xd8\xff", PICTURE("a JPEG")),
    SIGNATURE("GIF87a", PICTURE("a GIF")),
    SIGNATURE("GIF89a", PICTURE("a GIF")),
    SIGNATURE("%PDF-", "not text: a PDF document; copy the cells out of it"),
    SIGNATURE("PK\3\4", "not text: a workbook or ZIP file; save it as CSV, or unzip it"),
    SIGNATURE("\xd0\xcf\x11\xe0", "not text: an Office document or workbook; save it as CSV"),
    SIGNATURE("{\\rtf", "not plain text: an RTF document; save it as plain text"),
    SIGNATURE("\x1f\x8b", "not text: gzip data; pipe it through zcat"),
    SIGNATURE("BZh9", "not text: bzip2 data; pipe it through bzcat"),
    SIGNATURE("\3757zXZ", "not text: xz data; pipe it through xzcat"),
    SIGNATURE("\x28\xb5\x2f\xfd", "not text: zstd data; pipe it through zstdcat"),
    SIGNATURE("7z\xbc\xaf", "not text: a 7-Zip archive; unpack it"),
    SIGNATURE("SAVEFILE", "a saved game of Solo is not read; copy its game ID instead"),
    SIGNATURE("PAR1\x15", "not text: a Parquet file; export it as CSV"),
    SIGNATURE("\x93NUMPY", "not text: a NumPy file; save it with numpy.savetxt"),
    SIGNATURE("\xff\xfe\0\0", UTF32),
    SIGNATURE("\0\0\xfe\xff", UTF32),
};

/* Returns true if the head is, or may yet become, the signature of a file that is not text. */
static bool match_signature(decoder *d)
{
    for (size_t i = 0; i < sizeof signatures / sizeof signatures[0]; i++) {
        size_t size = signatures[i].size;
        if (memcmp(d->head, signatures[i].bytes, d->head_size < size ? d->head_size : size) != 0)
            continue;
        if (d->head_size >= size)
            d->refusal = signatures[i].refusal;
        return true;
    }
    return false;
}

/* UTF-16 starts with its byte-order mark. */
static encoding encoding_of(const decoder *d)
{
    uint8_t first = d->head[0], second = d->head[1];

    if (d->head_size < 2)
        return ENCODING_BYTES;
    if (first == 0xff && second == 0xfe)
        return ENCODING_UTF16LE;
    if (first == 0xfe && second == 0xff)
        return ENCODING_UTF16BE;
    return ENCODING_BYTES;
}

static bool read_head(decoder *d)
{
    while (!is_empty(d->piece) && !d->refusal) {
        d->head[d->head_size++] = *d->piece.at++;
        if (d->head_size >= 2 && !match_signature(d))
            return true;
    }
    return d->ended && !d->refusal;
}

enum { MOST_BYTES_PER_UNIT = 6 };

static uint8_t *put_unit(decoder *d, uint8_t *out, uint32_t unit)
{
    uint32_t high = d->high_surrogate;

    d->high_surrogate = is_high_surrogate(unit) ? unit : 0;
    if (high && is_low_surrogate(unit))
        return nonet_put_character(out, join_surrogates(high, unit));
    if (high)
        out = nonet_put_character(out, REPLACEMENT);
    return d->high_surrogate ? out : nonet_put_character(out, unit);
}

static slice convert(decoder *d, slice *bytes)
{
    uint8_t *out = d->converted, *full = out + sizeof d->converted - MOST_BYTES_PER_UNIT;

    while (!is_empty(*bytes) && out < full) {
        uint32_t first = d->odd_byte, second = d->odd_byte = *bytes->at++;
        d->has_odd_byte = !d->has_odd_byte;
        if (!d->has_odd_byte)
            out = put_unit(d, out,
                           d->encoding == ENCODING_UTF16LE ? first | second << 8
                                                           : first << 8 | second);
    }
    return (slice){d->converted, out};
}

static slice pass_on(decoder *d, slice *bytes)
{
    slice all = *bytes;

    if (d->encoding != ENCODING_BYTES)
        return convert(d, bytes);
    bytes->at = bytes->end;
    return all;
}

slice nonet_decode(decoder *d)
{
    if (d->encoding == ENCODING_UNKNOWN) {
        if (!read_head(d))
            return slice_of("");
        d->encoding = encoding_of(d);
        slice text = pass_on(d, &(slice){d->head, d->head + d->head_size});
        if (!is_empty(text))
            return text;
    }
    if (d->ended && (d->has_odd_byte || d->high_surrogate)) {
        d->has_odd_byte = false;
        d->high_surrogate = 0;
        return (slice){d->converted, nonet_put_character(d->converted, REPLACEMENT)};
    }
    return pass_on(d, &d->piece);
}
