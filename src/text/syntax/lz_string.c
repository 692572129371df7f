/* It is LZW with a dictionary that starts empty. Each character gives six bits, high bit first, and
 * numbers are read from those low bit first. A code has as many bits as the dictionary's length. */
#include "text/syntax/lz_string.h"

#include "base/utf8.h"

enum { NEW_BYTE, NEW_UNIT, END, RESERVED_CODES };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static int width_of(size_t entries)
{
    return 64 - __builtin_clzll(entries);
}

/* ---- Unpacking ---- */

typedef struct {
    slice text;
    int bits, left;
    lz_result fault;
} bit_source;

static uint32_t take_bits(bit_source *s, int count)
{
    uint32_t number = 0;

    for (int i = 0; i < count && !s->fault; i++) {
        if (s->left == 0) {
            int c = is_empty(s->text) ? '=' : *s->text.at++;
            const char *place = c ? strchr(alphabet, c == ' ' ? '+' : c) : NULL;
            s->fault = place ? LZ_OK : c == '=' ? LZ_CUT_SHORT : LZ_STRAY;
            s->bits = place ? (int)(place - alphabet) : 0;
            s->left = 6;
        }
        number |= (uint32_t)(s->bits >> --s->left & 1) << i;
    }
    return number;
}

/* Every entry is a stretch of the output so far. */
typedef struct {
    size_t start, length;
} stretch;

static void add_entry(buffer *entries, stretch entry)
{
    stretch *room = buffer_extend(entries, sizeof entry);

    if (room)
        *room = entry;
}

static lz_result unpack_units(bit_source *s, size_t most, buffer *entries, buffer *units)
{
    for (stretch previous = {0, 0};;) {
        size_t known = COUNT(entries, stretch), start = COUNT(units, uint16_t);
        uint32_t code = take_bits(s, width_of(RESERVED_CODES + known));
        uint32_t unit = code < END ? take_bits(s, code == NEW_BYTE ? 8 : 16) : 0;
        if (s->fault || code == END)
            return s->fault;
        if (code > END && code - RESERVED_CODES >= known + (start > 0))
            return LZ_DAMAGED;

        stretch grown = {previous.start, previous.length + 1};
        stretch text = code < END ? (stretch){start, 1}
                       : code - RESERVED_CODES < known
                           ? ITEMS(entries, stretch)[code - RESERVED_CODES]
                           : grown;
        if (start + text.length > most)
            return LZ_TOO_LONG;
        if (code < END)
            add_entry(entries, text);
        if (start > 0)
            add_entry(entries, grown);
        uint16_t *room = buffer_extend(units, text.length * sizeof *room);
        if (!room || entries->failed)
            return LZ_NO_MEMORY;
        for (size_t i = 0; i < text.length; i++) /* the stretch may overlap its copy */
            room[i] = code < END ? (uint16_t)unit : ITEMS(units, uint16_t)[text.start + i];
        previous = (stretch){start, text.length};
    }
}

lz_result nonet_lz_unpack(slice packed, size_t most, buffer *out)
{
    buffer entries = {0}, units = {0};
    lz_result result = unpack_units(&(bit_source){.text = packed}, most, &entries, &units);
    const uint16_t *unit = ITEMS(&units, uint16_t);

    for (size_t i = 0, count = COUNT(&units, uint16_t); result == LZ_OK && i < count; i++) {
        uint8_t bytes[LONGEST_CHARACTER];
        uint32_t code = unit[i];
        if (is_high_surrogate(code) && i + 1 < count && is_low_surrogate(unit[i + 1]))
            code = join_surrogates(code, unit[++i]);
        buffer_add(out, (slice){bytes, nonet_put_character(bytes, code)});
    }
    free(entries.bytes);
    free(units.bytes);
    return out->failed ? LZ_NO_MEMORY : result;
}

/* ---- Packing ---- */

/* An entry is an earlier one, or none (0), and one more unit. */
typedef struct {
    uint32_t parent, code; /* the code is 0 in a free slot */
    uint16_t unit;
} slot;

typedef struct {
    buffer *out;
    int bits, filled;
    slot *slots;
    size_t slot_count;
    uint32_t entries; /* the next code */
    uint32_t known;   /* how many of those the unpacker has by now */
    uint32_t match;   /* the entry for the units that are not yet written, or 0 */
    int32_t fresh;    /* the unit that `match` is, if that has never been written; or else -1 */
} packer;

static void put_bits(packer *p, uint32_t number, int count)
{
    for (int i = 0; i < count; i++) {
        p->bits = p->bits << 1 | (int)(number >> i & 1);
        if (++p->filled == 6) {
            buffer_add_byte(p->out, (uint8_t)alphabet[p->bits]);
            p->bits = p->filled = 0;
        }
    }
}

static slot *find_slot(const packer *p, uint32_t parent, uint16_t unit)
{
    size_t i = ((uint64_t)parent << 16 | unit) * 0x9e3779b97f4a7c15U >> 40;

    for (;; i++) {
        slot *s = &p->slots[i % p->slot_count];
        if (!s->code || (s->parent == parent && s->unit == unit))
            return s;
    }
}

static void put_match(packer *p)
{
    bool is_first = p->known == RESERVED_CODES;

    if (p->fresh < 0) {
        put_bits(p, p->match, width_of(p->known));
    } else {
        put_bits(p, p->fresh > 0xff ? NEW_UNIT : NEW_BYTE, width_of(p->known++));
        put_bits(p, (uint32_t)p->fresh, p->fresh > 0xff ? 16 : 8);
    }
    p->known += !is_first;
}

static void pack_unit(packer *p, uint16_t unit)
{
    slot *alone = find_slot(p, 0, unit);
    bool is_fresh = !alone->code;

    if (is_fresh)
        *alone = (slot){0, p->entries++, unit};
    if (p->match) {
        slot *longer = find_slot(p, p->match, unit);
        if (longer->code) {
            p->match = longer->code;
            return;
        }
        put_match(p);
        *longer = (slot){p->match, p->entries++, unit};
    }
    p->match = alone->code;
    p->fresh = is_fresh ? unit : -1;
}

void nonet_lz_pack(slice text, buffer *out)
{
    size_t slot_count = 2 * length_of(text) + 2, start = out->size;
    packer p = {out, .slots = calloc(slot_count, sizeof(slot)), .slot_count = slot_count,
                .entries = RESERVED_CODES, .known = RESERVED_CODES};

    out->failed |= !p.slots;
    while (p.slots && !is_empty(text)) {
        int32_t code = nonet_take_character(&text);
        if (code > 0xffff) {
            pack_unit(&p, (uint16_t)(0xd800 + ((code - 0x10000) >> 10)));
            code = 0xdc00 + (code & 0x3ff);
        }
        pack_unit(&p, code == NOT_UTF8 ? REPLACEMENT : (uint16_t)code);
    }
    if (p.match)
        put_match(&p);
    put_bits(&p, END, width_of(p.known));
    put_bits(&p, 0, 6 - p.filled);
    while ((out->size - start) % 4 && !out->failed)
        buffer_add_byte(out, '=');
    free(p.slots);
}
