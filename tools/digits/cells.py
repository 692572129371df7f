"""Draws the cells that the classifier learns from: open fonts, distorted as paper and lenses do."""
# ruff: noqa: SIM905

import math
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Floats = NDArray[np.float32]

BLANK, OTHER = 0, 10  # the classes besides the nine digits
SIDE = 28  # the classifier sees the middle of a cell that is 32 pixels wide
CELL = 64  # cells are drawn at twice that
GLYPH = 72  # a glyph's picture, in which a digit is GLYPH_HEIGHT tall
GLYPH_HEIGHT = 40

# Files under /usr/share/fonts. Helvetica's kin are listed twice, since most newspapers use them.
PRINTED = """
    NimbusSans-Regular NimbusSans-Bold LiberationSans-Regular LiberationSans-Bold
    NimbusSans-Regular NimbusSans-Bold LiberationSans-Regular LiberationSans-Bold
    NimbusSansNarrow-Regular NimbusSansNarrow-Bold NimbusRoman-Regular NimbusRoman-Bold
    NimbusMonoPS-Regular NimbusMonoPS-Bold C059-Roman C059-Bold P052-Roman P052-Bold
    URWGothic-Book URWGothic-Demi URWBookman-Light URWBookman-Demi
    LiberationSerif-Regular LiberationSerif-Bold LiberationMono-Regular LiberationMono-Bold
    DejaVuSans DejaVuSans-Bold DejaVuSerif DejaVuSerif-Bold DejaVuSansMono
    Roboto-Light Roboto-Regular Roboto-Medium Roboto-Black RobotoCondensed-Bold
    OpenSans-Light OpenSans-Regular OpenSans-Semibold OpenSans-Bold OpenSans-CondBold
    Lato-Light Lato-Regular Lato-Bold Carlito-Regular Carlito-Bold Caladea-Regular Caladea-Bold
    Inter-Light Inter-Regular Inter-SemiBold Cantarell-Regular Cantarell-Bold
    LeagueSpartan-Regular LeagueSpartan-SemiBold Cabin-Regular Cabin-Bold Quicksand-Medium
    PTS55F PTS75F PTN77F PTF55F ClearSans-Regular ClearSans-Bold CharisSIL-Regular CharisSIL-Bold
""".split()
# Rarer shapes: open fours, flat threes, narrow and square digits.
UNUSUAL = """
    FiraCode-Regular FiraCode-Bold YanoneKaffeesatz-Regular YanoneKaffeesatz-Bold B612-Regular
    B612-Bold Dosis-Medium Dosis-Bold OCRB OxygenMono-Regular Jura-Bold
""".split()
HANDWRITTEN = "dkg dkgIt Breip SteveHand Delphine Rufscript010".split()

# Ways to write each digit with a pen. A stroke is points "xy" on a 10 by 10 grid, and a point
# given twice is a corner.
PEN_DIGITS = """
    50,55,59  23,60,60,65,69  22,50,82,55,19,19,58,99  21,60,73,47,19,17,48,89
    21,60,72,44,44,86,69,28  60,16,16,96;63,69  20,15,15,85;70,69
    80,30,30,24,24,64,87,59,28  30,24,24,64,87,59,18;30,90  70,33,27,59,87,65,27
    10,80,80,55,39  10,80,80,55,49;25,85  71,40,22,55,77,49,27,54,71
    71,40,12,44,71,71,75,69  71,40,12,44,71,71,86,69,28
    10,99;90,19  21,86,13,78,25,89
""".split()


@cache
def font(name: str) -> ImageFont.FreeTypeFont:
    path = str(min(Path("/usr/share/fonts").rglob(f"{name}.[ot]tf")))
    _, top, _, bottom = ImageFont.truetype(path, 200).getbbox("8")
    return ImageFont.truetype(path, round(200 * GLYPH_HEIGHT / (bottom - top)))


@cache
def glyph(name: str, character: str, inkier: bool = False) -> Image.Image:
    picture = Image.new("L", (GLYPH, GLYPH))
    left, top, right, bottom = font(name).getbbox(character)
    place = ((GLYPH - left - right) / 2, (GLYPH - top - bottom) / 2)
    ImageDraw.Draw(picture).text(place, character, 255, font(name))
    return picture.filter(ImageFilter.MaxFilter(3)) if inkier else picture


def pen_glyph(r: Random, strokes: str = "") -> Image.Image:
    picture = Image.new("L", (GLYPH, GLYPH))
    width, pen = r.uniform(2.4, 4.2), r.choice([2, 2, 3, 3, 4])
    for stroke in (strokes or r.choice(PEN_DIGITS)).split(";"):
        wobble = {p: (r.gauss(0, 0.5), r.gauss(0, 0.45)) for p in dict.fromkeys(stroke.split(","))}
        points = np.array([np.add((int(p[0]), int(p[1])), wobble[p]) for p in stroke.split(",")])
        for _ in range(3):  # Chaikin's corner cutting
            cuts = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1) / 4
            points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
        points = (points - 4.5) * (width, GLYPH_HEIGHT / 8.5) + GLYPH / 2
        ImageDraw.Draw(picture).line(points.ravel().tolist(), 255, pen)
    return picture


def placed(r: Random, picture: Image.Image, height: float, sloppiness: float = 1) -> Floats:
    """The glyph near the middle of a cell, `height` of the cell tall."""
    down = GLYPH_HEIGHT / (height * CELL)
    across = down * r.uniform(0.85, 1.2)
    turn, slant = r.gauss(0, 0.025 * sloppiness), r.gauss(0, 0.03 * sloppiness)
    room = CELL * min(0.055, (0.95 - height) / 5)
    x, y = CELL / 2 + r.gauss(0, 0.045 * CELL), CELL / 2 + r.gauss(0, room)
    a, b, d, e = across, down * (turn + slant), -across * turn, down
    matrix = (a, b, GLYPH / 2 - a * x - b * y, d, e, GLYPH / 2 - d * x - e * y)
    moved = picture.transform((CELL, CELL), Image.AFFINE, matrix, Image.BILINEAR)
    return np.asarray(moved, np.float32) / 255


@cache
def small_glyph(name: str, digit: int, height: int) -> Image.Image:
    side = round(GLYPH * height / GLYPH_HEIGHT)
    return glyph(name, str(digit)).resize((side, side), Image.BOX)


def pencil_marks(r: Random) -> Floats:
    picture = Image.new("L", (CELL, CELL))
    name, height, step = r.choice(PRINTED), r.randint(8, 16), r.uniform(16, 21)
    digits = sorted(r.sample(range(1, 10), r.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 9])))
    in_a_row = len(digits) < 6 and r.random() < 0.25
    dx, dy = r.gauss(0, 2), r.gauss(0, 2) + in_a_row * r.choice([0, 0, -step])
    for i, digit in enumerate(digits):
        x, y = step * ((digit - 1) % 3 - 1), step * ((digit - 1) // 3 - 1)
        if in_a_row:
            x, y = 0.8 * height * (i - (len(digits) - 1) / 2), 0
        mark = small_glyph(name, digit, height)
        corner = (CELL - mark.width) / 2
        picture.paste(255, (round(corner + x + dx), round(corner + y + dy)), mark)
    return np.asarray(picture, np.float32) / 255


def surroundings(r: Random) -> Floats:
    """The lines about a cell, the tones of its neighbours, and perhaps a speck, crease or disc."""
    paper = 100
    picture = Image.new("L", (CELL, CELL), paper)
    pen = ImageDraw.Draw(picture)
    if r.random() < 0.04:
        rim = r.uniform(1, 7)
        pen.ellipse((rim, rim, CELL - rim, CELL - rim), paper + r.randint(-50, 50))
    for side in range(4):
        at, tilt = r.gauss(0, 2.6), r.gauss(0, 1)
        ends = [(-9.0, at - tilt), (CELL + 9.0, at + tilt), (CELL + 9.0, -20.0), (-9.0, -20.0)]
        for _ in range(side):
            ends = [(CELL - 1 - y, x) for x, y in ends]
        if r.random() < 0.15:
            pen.polygon(ends, paper + r.randint(-70, 70))
        ink = r.randint(10, 150) if r.random() < 0.9 else r.randint(-60, 0)
        pen.line(ends[:2], paper + ink, r.choice([1, 2, 2, 3, 3, 4, 5, 7, 9]))
    if r.random() < 0.12:
        x, y, size = r.uniform(0, CELL), r.uniform(0, CELL), r.uniform(1, 6)
        pen.ellipse((x, y, x + size, y + size), paper + r.randint(-30, 100))
    if r.random() < 0.12:
        ends = [(-9.0, r.uniform(0, CELL)), (CELL + 9.0, r.uniform(0, CELL))]
        ends = ends if r.random() < 0.5 else [(y, x) for x, y in ends]
        pen.line(ends, paper + r.randint(-25, 25), r.randint(1, 8))
    return (np.asarray(picture, np.float32) - paper) / 100


def wear(r: Random) -> Floats:
    """A deep fold, a stain, or the edge of a shadow."""
    y, x = np.mgrid[:CELL, :CELL].astype(np.float32) - CELL / 2
    angle = r.randrange(4) * math.pi / 2 + r.gauss(0, 0.25)
    past = x * math.cos(angle) + y * math.sin(angle) - r.uniform(0, 28)
    kind = r.randrange(3)
    if kind == 0:
        shade = r.uniform(0.2, 0.8) / (1 + (past / r.uniform(1, 3)) ** 4)
    elif kind == 1:
        apart = np.hypot(x - r.gauss(0, 12), y - r.gauss(0, 12))
        shade = r.uniform(0.1, 0.4) / (1 + (apart / r.uniform(4, 12)) ** 4)
    else:
        shade = r.uniform(-0.4, 0.8) / (1 + np.exp(-past / r.uniform(1, 10)))
    return np.asarray(shade, np.float32)


def bells(apart: NDArray[np.float64], width: float) -> Floats:
    """Rows of Gaussian weights. Their tails are cut off, since denormal numbers are slow."""
    rows = np.exp(-0.5 * (apart / width) ** 2).round(4)
    return np.asarray(rows / rows.sum(1, keepdims=True), np.float32)


SOFTEN = bells(np.subtract.outer(np.arange(SIDE), np.arange(SIDE, dtype=float)), 1.6)


@cache
def lens(tenths: int, shake: int) -> Floats:
    """A matrix that takes one axis from CELL to SIDE pixels, with blur and a double exposure."""
    apart = np.arange(CELL)[None, :] - (2 * np.arange(SIDE)[:, None] + CELL / 2 - SIDE + 0.5)
    return (bells(apart - shake / 2, tenths / 5) + bells(apart + shake / 2, tenths / 5)) / 2


def peak(cells: Floats) -> Floats:
    """The strength of the ink in the middle of each cell, as src/scan/cells.c measures it."""
    middle = cells[..., 4:24, 4:24].reshape(*cells.shape[:-2], -1)
    return np.partition(middle, -8, -1)[..., -8]


def stranger(r: Random, height: float) -> Floats:
    """Ink that is no upright printed digit: handwriting, a letter, or a digit turned over."""
    kind, name = r.random(), r.choice(PRINTED)
    if kind < 0.45:
        return placed(r, pen_glyph(r), r.uniform(0.42, 0.85), 4)
    if kind < 0.6:
        return placed(r, glyph(r.choice(HANDWRITTEN), r.choice("123456789")), height, 3)
    if kind < 0.68:
        return placed(r, glyph(name, r.choice("ACDEFHKMNPRUWX#?")), height)
    turn, digits = r.choice(
        [
            (Image.ROTATE_90, "123456789"),
            (Image.ROTATE_270, "123456789"),
            (Image.ROTATE_180, "23457"),
            (Image.FLIP_LEFT_RIGHT, "3479"),
        ]
    )
    return placed(r, glyph(name, r.choice(digits)).transpose(turn), height)


def draw_cell(r: Random, hard: bool) -> tuple[Floats, int]:
    """A cell's ink, in units of the typical ink of its grid, and its class."""
    label = r.choice([*range(1, 10), BLANK, BLANK, OTHER, OTHER])
    height = r.triangular(0.34, 0.84, 0.56)
    fonts = UNUSUAL if hard and r.random() < 0.3 else PRINTED
    digit = glyph(r.choice(fonts), str(label % 10 or r.randint(1, 9)), r.random() < 0.15)
    ink = stranger(r, height) if label == OTHER else placed(r, digit, height)

    blur = r.uniform(0.35, 0.8) if r.random() < 0.35 else r.uniform(0.5, 4.2 * height)
    if hard and r.random() < 0.2:
        blur = height * r.uniform(3, 4.8)
    if label == OTHER:
        blur = min(blur, r.uniform(0.8, 1.7))  # past this, print and writing look alike
    shakes = [r.randint(0, int(9 * height)) * (r.random() < 0.2) for _ in "xy"]
    down, across = (lens(round(10 * blur * r.uniform(0.8, 1.15)), shake) for shake in shakes)
    seen = down @ ink @ across.T
    typical = max(float(peak(seen)), 0.05)

    rest = surroundings(r) * r.uniform(0.4, 1.1)
    if label == BLANK:  # at most a ghost from the other side of the page
        seen = seen[:, ::-1] * r.uniform(0, 0.24) * (r.random() < 0.35)
        if r.random() < 0.4:
            rest += pencil_marks(r) * r.uniform(0.3, 1.2)
    else:
        seen *= r.uniform(0.7, 1.3) if r.random() < 0.9 else r.uniform(0.3, 0.7)
    cell = (seen + down @ rest @ across.T) / typical
    if hard and r.random() < 0.25:
        cell += down @ wear(r) @ across.T
    if r.random() < 0.4:  # cameras sharpen
        soft = SOFTEN @ cell @ SOFTEN.T
        cell += r.uniform(0, 1.2) * (cell - soft)
    return cell, label


def draw_cells(seed: int, count: int, hard: bool) -> tuple[NDArray[np.float16], NDArray[np.int64]]:
    r = Random(seed)
    cells, labels = np.empty((count, SIDE, SIDE), np.float16), np.empty(count, np.int64)
    for i in range(count):
        cells[i], labels[i] = draw_cell(r, hard)
    return cells, labels


def photographed(rng: np.random.Generator, cells: Floats) -> Floats:
    """Adds fresh grain and uneven light, and then levels each cell as src/scan/cells.c does."""
    count = len(cells)
    grain = rng.random((2, count, SIDE, SIDE), np.float32) - np.float32(0.5)
    amount = rng.random((4, count, 1, 1), np.float32) ** 2
    ramp = np.linspace(-1, 1, SIDE, dtype=np.float32)
    slope = rng.normal(0, 0.15, (2, count, 1, 1)).astype(np.float32) * amount[3]
    blotches = SOFTEN @ grain[1] @ SOFTEN.T
    cells = cells * (1 + 4 * amount[2] * blotches[::-1]) + 0.25 * amount[0] * grain[0]
    cells += 1.4 * amount[1] * blotches + slope[0] * ramp + slope[1] * ramp[:, None]
    half = SIDE * SIDE // 2
    cells -= np.partition(cells.reshape(count, -1), half, 1)[:, half, None, None]
    return np.clip(cells / np.maximum(peak(cells), 0.5)[:, None, None], -1, 2)
