#include "fonts.h"

#include <fontconfig/fontconfig.h>

/* Faces with Helvetica's widths, so that a book falls as it does with the built-in writer; then
 * Chinese, which would otherwise get Japanese forms; then whatever has the character. */
#define USUAL_FAMILIES "Liberation Sans,Helvetica,Arial,Noto Sans CJK SC,sans-serif"

struct font_set {
    PangoContext *context;
    PangoFontDescription *face;
    PangoAttrList *features;
    GHashTable *single_characters; /* their layouts, since nearly all of a book is digits */
};

/* A colour font holds small pictures with transparency, which a printer rejects. */
static void leave_out_colour_fonts(void)
{
    static const char rule[] = "<fontconfig><selectfont><rejectfont><pattern><patelt name='color'>"
                               "<bool>true</bool></patelt></pattern></rejectfont></selectfont>"
                               "</fontconfig>";
    FcConfig *config = FcInitLoadConfig();

    FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)rule, FcTrue);
    FcConfigSetCurrent(config);
    FcConfigDestroy(config);
}

static gboolean is_simplified_chinese(const FcPattern *face)
{
    FcChar8 *family = NULL;

    return FcPatternGetString(face, FC_FAMILY, 0, &family) == FcResultMatch &&
           g_regex_match_simple(" (SC|CN|GB)\\b", (const char *)family, 0, 0);
}

/* Gives the file's face a family of its own, so that no installed relative can take its place.
 * Returns that family, or NULL. */
static char *add_font_file(const char *path)
{
    static const char family[] = "nonet font file";
    const FcFontSet *faces = FcConfigAppFontAddFile(NULL, (const FcChar8 *)path)
                                 ? FcConfigGetFonts(NULL, FcSetApplication)
                                 : NULL;
    int chosen = 0;

    if (!faces || faces->nfont == 0)
        return NULL;
    while (chosen < faces->nfont && !is_simplified_chinese(faces->fonts[chosen]))
        chosen++;
    FcPattern *face = faces->fonts[chosen % faces->nfont];
    FcPatternDel(face, FC_FAMILY);
    FcPatternDel(face, FC_FAMILYLANG);
    FcPatternAddString(face, FC_FAMILY, (const FcChar8 *)family);
    return g_strdup(family);
}

/* Pango would take another font in silence. */
static gboolean is_installed(const char *family)
{
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcFontSet *found = FcFontList(NULL, wanted, NULL);
    gboolean has_some = found && found->nfont > 0;

    if (found)
        FcFontSetDestroy(found);
    FcPatternDestroy(wanted);
    return has_some ||
           g_strv_contains((const char *[]){"serif", "sans-serif", "monospace", NULL}, family);
}

static char *families_for(const char *font, char **problem)
{
    gboolean is_file = font && g_file_test(font, G_FILE_TEST_IS_REGULAR);
    g_autofree char *family = is_file ? add_font_file(font) : g_strdup(font);

    if (is_file && !family)
        *problem = g_strdup_printf("%s is not a font file, or is a colour font", font);
    else if (family && (!g_utf8_validate(family, -1, NULL) || !is_installed(family)))
        *problem = g_strdup_printf(
            "'%s' is neither a font file nor an installed family; 'fc-list : family' lists those",
            font);
    return family && !*problem ? g_strconcat(family, ",", USUAL_FAMILIES, NULL)
                               : g_strdup(USUAL_FAMILIES);
}

font_set *open_fonts(const char *font, const char *lang, gboolean has_colour, char **problem)
{
    const char *tag = g_str_equal(lang, "zh") ? "zh-cn" : lang;

    /* Neither the locale nor the screen's settings may change a book. Only these variables keep the
     * locale from choosing the forms of Chinese characters, and fonts for other scripts. */
    g_setenv("PANGO_LANGUAGE", tag, TRUE);
    g_setenv("FC_LANG", tag, TRUE);
    if (!has_colour)
        leave_out_colour_fonts();
    g_autofree char *families = families_for(font, problem);
    font_set *fonts = g_new0(font_set, 1);
    cairo_font_options_t *options = cairo_font_options_create();

    fonts->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(fonts->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(fonts->context, FALSE);
    pango_context_set_language(fonts->context, pango_language_from_string(tag));
    fonts->face = pango_font_description_new();
    pango_font_description_set_family(fonts->face, families);
    /* Old-style figures would stand unevenly in their cells, and a ligature hides from a search. */
    fonts->features = pango_attr_list_new();
    pango_attr_list_insert(fonts->features, pango_attr_font_features_new("lnum=1,liga=0"));
    fonts->single_characters =
        g_hash_table_new_full(g_direct_hash, g_direct_equal, NULL, g_object_unref);
    return fonts;
}

void close_fonts(font_set *fonts)
{
    g_hash_table_unref(fonts->single_characters);
    pango_attr_list_unref(fonts->features);
    pango_font_description_free(fonts->face);
    g_object_unref(fonts->context);
    g_free(fonts);
}

static int to_pango(int length)
{
    return (int)(length * (PANGO_SCALE / POINT));
}

static int from_pango(int length)
{
    return (int)(length * (POINT / PANGO_SCALE) + 0.5);
}

/* The caller gets a reference. */
static PangoLayout *lay_out(font_set *fonts, const nonet_text *text, int room)
{
    guint key = (guint)text->size << 9 | (guint) !!text->bold << 8 | (guchar)*text->bytes;
    gpointer slot = GUINT_TO_POINTER(key); // NOLINT(performance-no-int-to-ptr)
    PangoLayout *layout =
        text->length == 1 ? g_hash_table_lookup(fonts->single_characters, slot) : NULL;

    if (layout)
        return g_object_ref(layout);
    layout = pango_layout_new(fonts->context);
    pango_font_description_set_absolute_size(fonts->face, text->size * (PANGO_SCALE / POINT));
    pango_font_description_set_weight(fonts->face,
                                      text->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, fonts->face);
    pango_layout_set_attributes(layout, fonts->features);
    pango_layout_set_text(layout, text->bytes, (int)text->length);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, room ? to_pango(room) : -1);
    if (text->length == 1)
        g_hash_table_insert(fonts->single_characters, slot, g_object_ref(layout));
    return layout;
}

int digit_height_of(font_set *fonts)
{
    nonet_text sample = {"1", 1, .size = 1000};
    g_autoptr(PangoLayout) layout = lay_out(fonts, &sample, 0);
    PangoRectangle ink;

    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), &ink, NULL);
    return from_pango(-2 * ink.y - ink.height); /* twice the height of its middle */
}

static int32_t first_missing(const PangoLayoutLine *line)
{
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++)
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return (int32_t)(glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
    }
    return 0;
}

void measure_with(font_set *fonts, const nonet_text *text, nonet_extent *extent)
{
    *extent = (nonet_extent){0};
    if (text->length == 0)
        return;
    g_autoptr(PangoLayout) layout = lay_out(fonts, text, text->room);
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    PangoRectangle logical;

    pango_layout_line_get_extents(line, NULL, &logical);
    *extent = (nonet_extent){(size_t)line->length, from_pango(logical.width), first_missing(line)};
}

/* In a paragraph, a line that reads from the right starts there. */
void show_with(font_set *fonts, const nonet_text *text, cairo_t *on)
{
    g_autoptr(PangoLayout) layout = lay_out(fonts, text, 0);
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    PangoRectangle logical;

    pango_layout_line_get_extents(line, NULL, &logical);
    int width = from_pango(logical.width), left = text->at.x - width * text->align / 2;
    if (text->room && text->align == 0 && line->resolved_dir == PANGO_DIRECTION_RTL)
        left += text->room - width;
    cairo_move_to(on, left / POINT, text->at.y / POINT);
    pango_cairo_show_layout_line(on, line);
    cairo_new_path(on);
}
