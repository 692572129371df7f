/* Clues are the plainest, darkest, heaviest and tallest digits, or those on shaded cells. Each such
 * TRAIT is measured so that clues have the least of it. Light and blur spread a trait evenly, so
 * only a clear gap in its values parts entries from clues. */
#include "scan/styles.h"

#include "scan/type.h"

enum { SAMPLES = 32, INK_SAMPLES = 24, SAME_PAPER = 5 };

/* ---- Measuring ---- */

static void read_pixel(const pixels *source, point at, int rgb[3])
{
    size_t x = (size_t)clamped(at.x, (float)source->width - 1);
    size_t y = (size_t)clamped(at.y, (float)source->height - 1);
    const uint8_t *pixel = source->bytes + y * source->stride + x * (size_t)source->channels;
    int alpha = source->channels % 2 ? 255 : pixel[source->channels - 1];

    for (int i = 0; i < 3; i++)
        rgb[i] = 255 - (255 - pixel[source->channels < 3 ? 0 : i]) * alpha / 255;
}

static int luma_of(const int rgb[3])
{
    return (77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2]) >> 8;
}

/* The mean colour of the samples that rank from `first` to `last` in brightness, and their ties. */
static colour ranked_colour(int samples[][3], const int counts[256], int first, int last)
{
    int low = 0, high = 0, sums[3] = {0}, count = 0;

    while ((first -= counts[low]) >= 0)
        low++;
    while ((last -= counts[high]) >= 0)
        high++;
    for (int i = 0; i < SAMPLES * SAMPLES; i++)
        if (luma_of(samples[i]) >= low && luma_of(samples[i]) <= high) {
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += samples[i][channel];
            count++;
        }
    float luma = (float)luma_of(sums) / (float)count;
    return (colour){luma, (float)sums[2] / (float)count - luma,
                    (float)sums[0] / (float)count - luma};
}

/* A stroke's area over its outline. */
static float stroke_of(int samples[][3], const cell_style *style)
{
    float ink[SAMPLES * SAMPLES], area = 0, outline = 1;
    float contrast = style->ink.luma - style->paper.luma;

    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        float share =
            contrast != 0 ? ((float)luma_of(samples[i]) - style->paper.luma) / contrast : 0;
        area += ink[i] = clamped(1.2f * share - 0.2f, 1);
        if (i < SAMPLES || i % SAMPLES == 0)
            continue;
        float across = magnitude(ink[i] - ink[i - 1]), down = magnitude(ink[i] - ink[i - SAMPLES]);
        outline += larger(across, down) + 0.4f * smaller(across, down);
    }
    return area / outline;
}

void nonet_measure_styles(const pyramid *p, const mesh *m, const lit_grid *lit, cell_style *styles)
{
    enum { ALL = SAMPLES * SAMPLES };

    for (int cell = 0; cell < m->size * m->size; cell++) {
        int samples[ALL][3], counts[256] = {0}, row = cell / m->size, column = cell % m->size;
        for (int y = 0, i = 0; y < SAMPLES; y++)
            for (int x = 0; x < SAMPLES; x++, i++) {
                point at =
                    nonet_mesh_point(m, (float)column + 0.18f + 0.64f * (float)x / (SAMPLES - 1),
                                     (float)row + 0.18f + 0.64f * (float)y / (SAMPLES - 1));
                read_pixel(p->source, at, samples[i]);
                counts[luma_of(samples[i])]++;
            }
        bool is_dark = lit->cells[cell].ink == DARK_INK;
        int paper = is_dark ? ALL * 6 / 10 : ALL * 3 / 10, ink = is_dark ? 0 : ALL - INK_SAMPLES;
        styles[cell].paper = ranked_colour(samples, counts, paper, paper + ALL / 10);
        styles[cell].ink = ranked_colour(samples, counts, ink, ink + INK_SAMPLES - 1);
        styles[cell].stroke = stroke_of(samples, &styles[cell]);
    }
}

/* ---- Parting ---- */

typedef struct {
    const lit_grid *lit;
    const cell_style *styles;
    const cell_odds *odds;
    role *roles;
    int fewest;
    int cells[GRID_CELLS], count; /* the digits that may still be clues */
} parting;

static bool is_digit(const cell_odds *odds)
{
    return odds->best != 0 && odds->best != STRANGE_INK;
}

static void list_clues(parting *p)
{
    p->count = 0;
    for (int cell = 0; cell < p->lit->size * p->lit->size; cell++)
        if (is_digit(&p->odds[cell]) && p->roles[cell] == ROLE_CLUE)
            p->cells[p->count++] = cell;
}

/* Whatever is past the first gap in a trait is an entry. The gap must be `least` wide, and as wide
 * as `share` of the range below it. */
static bool part_at_gap(parting *p, const float *trait, float least, float share)
{
    float sorted[GRID_CELLS];

    for (int i = 0; i < p->count; i++)
        sorted[i] = trait[p->cells[i]];
    qsort(sorted, (size_t)p->count, sizeof *sorted, compare_floats);
    for (int i = p->fewest; i < p->count; i++) {
        if (sorted[i] - sorted[i - 1] < larger(least, share * (sorted[i - 1] - sorted[i / 10])))
            continue;
        for (int cell = 0; cell < p->lit->size * p->lit->size; cell++)
            if (p->odds[cell].best != 0 && p->roles[cell] == ROLE_CLUE && trait[cell] >= sorted[i])
                p->roles[cell] = is_digit(&p->odds[cell]) ? ROLE_TYPED : ROLE_WRITTEN;
        list_clues(p);
        return true;
    }
    return false;
}

static bool has_paper(const parting *p, int cell, colour paper)
{
    return colours_apart(p->styles[cell].paper, paper) <= SAME_PAPER;
}

static float hues_apart(colour a, colour b)
{
    a.luma = b.luma;
    return colours_apart(a, b);
}

/* A digit of the greyest ink that enough of them have. */
static int plainest(const parting *p)
{
    for (int near = 8;; near *= 2) {
        int best = -1;
        float least = 0;
        for (int i = 0; i < p->count; i++) {
            colour ink = p->styles[p->cells[i]].ink;
            float tint = hues_apart(ink, (colour){0});
            int alike = 0;
            for (int j = 0; j < p->count; j++)
                alike += hues_apart(ink, p->styles[p->cells[j]].ink) <= (float)near;
            if (alike >= p->fewest * 2 / 3 && (best < 0 || tint < least)) {
                best = p->cells[i];
                least = tint;
            }
        }
        if (best >= 0)
            return best;
    }
}

/* How far a cell's hue is from the model's. Thin or compressed ink takes on some of its paper's. */
static float hue_from(const cell_style *own, const cell_style *model)
{
    float least = 512;

    for (int tenths = 0; tenths <= 10; tenths++) {
        colour ink = model->ink;
        ink.blue += (own->paper.blue - model->paper.blue) * (float)tenths / 10;
        ink.red += (own->paper.red - model->paper.red) * (float)tenths / 10;
        least = smaller(least, hues_apart(own->ink, ink));
    }
    return least;
}

/* Returns false if the hues differ widely, but without a gap. */
static bool part_by_hue(parting *p)
{
    const cell_style *model = &p->styles[plainest(p)];
    float hues[GRID_CELLS] = {0}, widest = 0;

    for (int cell = 0; cell < p->lit->size * p->lit->size; cell++)
        hues[cell] = hue_from(&p->styles[cell], model);
    /* Coloured light tints ink and paper alike, and unevenly. */
    float cast =
        smaller(hues_apart(model->ink, (colour){0}), hues_apart(model->paper, (colour){0}));
    part_at_gap(p, hues, 13 + cast / 2, 0.6f);
    for (int i = 0; i < p->count; i++)
        widest = larger(widest, hues[p->cells[i]]);
    /* A smudged clue has the hue of the others. */
    for (int cell = 0; cell < p->lit->size * p->lit->size; cell++)
        if (p->odds[cell].best == STRANGE_INK && hues[cell] > 2 * widest + 25 &&
            has_paper(p, cell, model->paper))
            p->roles[cell] = ROLE_WRITTEN;
    return widest <= 50;
}

static float paleness(const cell_style *style, polarity ink)
{
    return ink == DARK_INK ? style->ink.luma / (style->paper.luma + 1) : 1 - style->ink.luma / 255;
}

static void part_by_type(parting *p)
{
    float pale[GRID_CELLS], thin[GRID_CELLS], low[GRID_CELLS], strokes[GRID_CELLS];

    for (int i = 0; i < p->count; i++)
        strokes[i] = p->styles[p->cells[i]].stroke;
    float usual = median(strokes, p->count) + 0.01f;
    for (int cell = 0; cell < p->lit->size * p->lit->size; cell++) {
        pale[cell] = paleness(&p->styles[cell], p->lit->ink);
        thin[cell] = -p->styles[cell].stroke / usual;
        low[cell] = -nonet_type_height(p->lit, cell);
    }
    part_at_gap(p, pale, 0.13f, 0.8f);
    part_at_gap(p, thin, 0.13f, 0.5f);
    part_at_gap(p, low, 1.8f, 1.2f);
}

/* Whether a paper is one that marks clues: no empty cell has it, and it is strewn over the grid, as
 * neither boxes nor the light in a room are. */
static bool marks_clues(const parting *p, colour paper)
{
    int size = p->lit->size, count = 0, edges = 0;

    for (int cell = 0; cell < size * size; cell++) {
        if (!has_paper(p, cell, paper))
            continue;
        if (p->odds[cell].best == 0)
            return false;
        count++;
        for (int way = 0; way < 2; way++)
            if (way ? cell >= size : cell % size > 0)
                edges +=
                    colours_apart(p->styles[cell - (way ? size : 1)].paper, paper) > 2 * SAME_PAPER;
    }
    return count >= p->fewest * 2 / 3 && edges >= size * size / 4 - 2;
}

/* The clues' shade is the one nearest to their ink. Highlights tint both kinds of cell, but leave a
 * clue's the darker; one that is darker than either kind could hide both. */
static void part_by_paper(parting *p)
{
    float ink = (float)p->lit->ink;
    const colour *shade = NULL, *plain = NULL;
    int most = 0;

    for (int i = 0; i < p->count; i++) {
        const colour *paper = &p->styles[p->cells[i]].paper;
        if ((!shade || ink * paper->luma > ink * shade->luma) && marks_clues(p, *paper))
            shade = paper;
    }
    for (int cell = 0; shade && cell < p->lit->size * p->lit->size; cell++) {
        int count = 0;
        for (int other = 0; other < p->lit->size * p->lit->size; other++)
            count += has_paper(p, other, p->styles[cell].paper);
        if (count > most && colours_apart(p->styles[cell].paper, *shade) > 2 * SAME_PAPER) {
            most = count;
            plain = &p->styles[cell].paper;
        }
    }
    if (most < p->fewest)
        return;
    for (int i = 0; i < p->count; i++) {
        colour paper = p->styles[p->cells[i]].paper;
        float share = colours_apart(paper, *shade) / colours_apart(*plain, *shade);
        float paler = (paper.luma - shade->luma) * (plain->luma > shade->luma ? 1.0f : -1.0f) /
                      larger(magnitude(plain->luma - shade->luma), 1);
        p->roles[p->cells[i]] = share < 0.4f                                      ? ROLE_CLUE
                                : colours_apart(paper, *plain) < 2 * SAME_PAPER   ? ROLE_TYPED
                                : hues_apart(paper, *shade) > 70 || paler < -1.2f ? ROLE_HIDDEN
                                : paler > 0.35f                                   ? ROLE_TYPED
                                                                                  : ROLE_CLUE;
    }
    list_clues(p);
}

/* In a sharp picture a digit's repeats are all but the same. Returns whether several digits come in
 * two shapes, as they do where entries differ from clues only in their typeface. */
static bool has_two_faces(const parting *p)
{
    float nearest[GRID_CELLS];
    unsigned mixed = 0;
    int count = 0, digits = 0;

    for (int i = 0; i < p->count && p->lit->size <= DIGITS; i++) {
        int cell = p->cells[i], digit = p->odds[cell].best;
        float least = 2, most = 0;
        for (int j = i + 1; j < p->count; j++)
            if (p->odds[p->cells[j]].best == digit &&
                has_paper(p, p->cells[j], p->styles[cell].paper)) {
                float apart = nonet_unlikeness(p->lit, cell, p->cells[j]);
                least = smaller(least, apart);
                most = larger(most, apart);
            }
        if (least < 2)
            nearest[count++] = least;
        if (most > 0.25f && !(mixed >> digit & 1)) {
            mixed |= 1u << digit;
            digits++;
        }
    }
    return digits >= 3 && median(nearest, count) < 0.04f;
}

/* A few strange cells may be smudged clues. More than that are handwriting, and then so is whatever
 * is far less like print than the clues are, or is too faint for it. */
static void part_writing(parting *p)
{
    enum { FEWEST_WRITTEN = 5 };
    int cells = p->lit->size * p->lit->size, written = 0;
    float leads[GRID_CELLS] = {0};

    list_clues(p);
    for (int cell = 0; cell < cells; cell++)
        written +=
            p->odds[cell].best == STRANGE_INK && rival_cost(&p->odds[cell], STRANGE_INK) > 2 * ONE;
    if (written < FEWEST_WRITTEN)
        return;
    for (int i = 0; i < p->count; i++)
        leads[i] = (float)p->odds[p->cells[i]].costs[STRANGE_INK];
    float least = larger(2 * ONE, median(leads, p->count) / 3);
    for (int cell = 0; cell < cells; cell++) {
        const tones *t = &p->lit->cells[cell];
        const cell_odds *odds = &p->odds[cell];
        int ink = strength(t, t->ink);
        bool is_faint = ink < t->full && 2 * ink > t->full;
        if (is_faint || (odds->best == 0 ? rival_cost(odds, 0) < 5 * ONE
                                         : (float)odds->costs[STRANGE_INK] < least))
            p->roles[cell] = ROLE_WRITTEN;
    }
    list_clues(p);
}

bool nonet_assign_roles(const lit_grid *lit, const cell_style *styles, const cell_odds *odds,
                        int fewest, role *roles)
{
    parting p = {.lit = lit, .styles = styles, .odds = odds, .roles = roles, .fewest = fewest};

    for (int cell = 0; cell < lit->size * lit->size; cell++)
        roles[cell] =
            lit->cells[cell].is_recoloured && is_digit(&odds[cell]) ? ROLE_HIDDEN : ROLE_CLUE;
    part_writing(&p);
    if (p.count <= fewest)
        return true;
    int before = p.count;
    bool is_parted = part_by_hue(&p);
    part_by_type(&p);
    if (p.count == before)
        part_by_paper(&p);
    return is_parted && !has_two_faces(&p);
}
