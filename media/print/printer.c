#include "printer.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "artwork.h"
#include "fonts.h"

enum { MOST_MEGAPIXELS = 200 };

typedef struct {
    nonet_canvas canvas;
    media_job job;
    font_set *fonts;
    cairo_surface_t *artwork;
    cairo_t *cairo; /* while a file is open */
    char *problem;
} printer;

static gboolean makes(const printer *p, const char *format)
{
    return g_str_equal(p->job.format, format);
}

/* ---- Files ---- */

static cairo_status_t pass_on(void *user, const unsigned char *bytes, unsigned size)
{
    printer *p = user;

    return size && !p->problem && p->job.write(NULL, bytes, size) ? CAIRO_STATUS_WRITE_ERROR
                                                                  : CAIRO_STATUS_SUCCESS;
}

static gboolean pass_on_png(const char *bytes, gsize size, GError **error G_GNUC_UNUSED, void *user)
{
    return pass_on(user, (const unsigned char *)bytes, (unsigned)size) == CAIRO_STATUS_SUCCESS;
}

/* Cairo's own writer leaves out the resolution, by which a layout program sizes the picture. */
static void write_png(printer *p, cairo_surface_t *image)
{
    int width = cairo_image_surface_get_width(image),
        height = cairo_image_surface_get_height(image);
    int stride = cairo_image_surface_get_stride(image);
    guchar *pixels = cairo_image_surface_get_data(image);
    g_autofree char *dpi = g_strdup_printf("%d", p->job.dpi);
    g_autoptr(GError) error = NULL;

    cairo_surface_flush(image);
    for (guchar *row = pixels; row < pixels + (gsize)height * (gsize)stride; row += stride) {
        for (gsize x = 0; x < (gsize)width; x++) {
            guint32 pixel;
            memcpy(&pixel, row + 4 * x, sizeof pixel);
            memcpy(row + 3 * x, (guchar[]){pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255}, 3);
        }
    }
    g_autoptr(GdkPixbuf) rgb = gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, FALSE, 8, width,
                                                        height, stride, NULL, NULL);
    if (!gdk_pixbuf_save_to_callback(rgb, pass_on_png, p, "png", &error, "x-dpi", dpi, "y-dpi", dpi,
                                     NULL))
        p->problem = g_strdup(error ? error->message : "cannot write the PNG");
}

static cairo_surface_t *new_image(printer *p, double width, double height)
{
    double across = width * p->job.dpi / 72 + 0.5, down = height * p->job.dpi / 72 + 0.5;
    gboolean fits = across * down <= MOST_MEGAPIXELS * 1e6;

    if (!fits && !p->problem)
        p->problem = g_strdup_printf("at %d dpi the picture would have over %d megapixels",
                                     p->job.dpi, MOST_MEGAPIXELS);
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, fits ? (int)across : 1,
                                      fits ? (int)down : 1);
}

static cairo_surface_t *new_pdf(printer *p, double width, double height, const char *title)
{
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(pass_on, p, width, height);

    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "nonet");
    /* Or else it is the time, and no two runs give the same bytes. */
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
    if (*title)
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, title);
    return pdf;
}

static cairo_surface_t *new_svg(printer *p, double width, double height)
{
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream(pass_on, p, width, height);

    /* The default unit differs between versions of cairo. */
    cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PT);
    return svg;
}

static void finish(nonet_canvas *canvas)
{
    printer *p = canvas->user;

    if (!p->cairo)
        return;
    cairo_surface_t *surface = cairo_get_target(p->cairo);
    cairo_status_t status = cairo_status(p->cairo);
    if (makes(p, "png") && !status && !p->problem)
        write_png(p, surface);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    if (status && !p->problem)
        p->problem = g_strconcat("cannot draw: ", cairo_status_to_string(status), NULL);
    g_clear_pointer(&p->cairo, cairo_destroy);
    if (p->job.is_file_each && !p->problem)
        p->job.write(NULL, "", 0);
}

static void begin_sheet(void *user, const nonet_sheet *sheet)
{
    printer *p = user;
    double width = sheet->width / POINT, height = sheet->height / POINT;

    if (p->cairo) /* a book's pages are all of one size */
        return;
    cairo_surface_t *surface = makes(p, "png")   ? new_image(p, width, height)
                               : makes(p, "pdf") ? new_pdf(p, width, height, sheet->title)
                                                 : new_svg(p, width, height);
    p->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_line_join(p->cairo, CAIRO_LINE_JOIN_ROUND);
    if (makes(p, "png"))
        cairo_scale(p->cairo, p->job.dpi / 72.0, p->job.dpi / 72.0);
    if (!makes(p, "pdf")) {
        cairo_set_source_rgb(p->cairo, 1, 1, 1);
        cairo_paint(p->cairo);
    }
}

static void end_sheet(void *user)
{
    printer *p = user;

    if (p->job.is_file_each)
        finish(&p->canvas);
    else if (makes(p, "pdf"))
        cairo_show_page(p->cairo);
}

/* ---- Drawing ---- */

static void use_ink(cairo_t *cairo, const nonet_ink *ink)
{
    cairo_set_source_rgb(cairo, (ink->rgb >> 16) / 255.0, (ink->rgb >> 8 & 255) / 255.0,
                         (ink->rgb & 255) / 255.0);
}

static void draw_shape(void *user, const nonet_shape *shape)
{
    const printer *p = user;
    cairo_t *cairo = p->cairo;
    const nonet_point *points = shape->points;

    if (shape->count == 1)
        cairo_arc(cairo, points->x / POINT, points->y / POINT, shape->radius / POINT, 0, 2 * G_PI);
    for (int i = 0; i < shape->count && shape->count > 1; i++)
        cairo_line_to(cairo, points[i].x / POINT, points[i].y / POINT);
    if (shape->fill && p->artwork && g_str_equal(shape->fill->name, "picture")) {
        *p->job.picture_dpi = fill_with_artwork(cairo, p->artwork);
    } else if (shape->fill) {
        use_ink(cairo, shape->fill);
        cairo_fill_preserve(cairo);
    }
    if (shape->stroke) {
        use_ink(cairo, shape->stroke);
        cairo_set_line_width(cairo, shape->width / POINT);
        cairo_set_line_cap(cairo, shape->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
        cairo_set_dash(cairo, (double[]){shape->dash / POINT, shape->gap / POINT},
                       shape->gap ? 2 : 0, 0);
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
}

static void draw_text(void *user, const nonet_text *text)
{
    printer *p = user;

    use_ink(p->cairo, text->ink);
    if (!text->turned) {
        show_with(p->fonts, text, p->cairo);
        return;
    }
    nonet_text upright = *text;
    upright.at = (nonet_point){0, 0};
    cairo_save(p->cairo);
    cairo_translate(p->cairo, text->at.x / POINT, text->at.y / POINT);
    cairo_rotate(p->cairo, G_PI / 2);
    show_with(p->fonts, &upright, p->cairo);
    cairo_restore(p->cairo);
}

static void measure(void *user, const nonet_text *text, nonet_extent *extent)
{
    measure_with(((printer *)user)->fonts, text, extent);
}

/* ---- The printer ---- */

static nonet_canvas *open_printer(const media_job *job)
{
    printer *p = g_new0(printer, 1);

    p->job = *job;
    p->fonts = open_fonts(job->font, job->lang, !makes(p, "pdf"), &p->problem);
    if (job->picture && !p->problem)
        p->artwork = load_artwork(job->picture, &p->problem);
    p->canvas = (nonet_canvas){.user = p,
                               .has_colour = !makes(p, "pdf"),
                               .digit_height = digit_height_of(p->fonts),
                               .begin_sheet = begin_sheet,
                               .end_sheet = end_sheet,
                               .shape = draw_shape,
                               .text = draw_text,
                               .measure = measure};
    return &p->canvas;
}

static const char *problem_of(const nonet_canvas *canvas)
{
    return ((const printer *)canvas->user)->problem;
}

static void close_printer(nonet_canvas *canvas)
{
    printer *p = canvas->user;

    close_fonts(p->fonts);
    cairo_surface_destroy(p->artwork);
    g_free(p->problem);
    g_free(p);
}

const media_printing cairo_printing = {open_printer, problem_of, finish, close_printer};
