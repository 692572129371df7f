"""Reading puzzles from photographs and screenshots."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from . import _core
from ._errors import checked_timeout
from ._grid import Grid, fields_of


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One grid of a picture. It serves as a puzzle only if it is `sure`."""

    puzzle: Grid | None
    """None unless it is sure."""
    best: Grid
    """The best reading, sure or not."""
    sure: bool
    text: str
    """Why it is not sure, or else which cells were settled; may be empty."""
    doubtful: list[str]
    settled: list[str]
    """The unclear cells that were settled by asking for one solution."""
    confidence: list[int]
    """In each cell, by its looks alone, from 0 to 100."""
    variant: str | None
    """The text of a puzzle that was surely read, but is not classic."""
    line: str
    """The best reading in any size, with its regions and cages, sure or not."""
    missing_rules: str | None
    """If all is sure but for a marking: the rules that it usually means."""
    entries: list[int]
    """The player's digit in each cell, or 0."""


def scan(picture: object, *, timeout: float | None = None) -> list[Reading]:
    """Reads the grid that a picture is of, or all those of a page. The list is empty if none is.

    A picture is a Pillow image, or an array of bytes that is height x width, or height x width x
    channels: grey, grey and alpha, RGB or RGBA.
    """
    unpack = _from_pillow if hasattr(picture, "getexif") else _from_array
    pixels, width, height, channels = unpack(picture)
    members = _core.scan(pixels, width, height, channels, checked_timeout(timeout))
    return [_reading(fields) for fields in fields_of(members)["readings"]]


def _reading(fields: dict[str, Any]) -> Reading:
    best = Grid(fields["best"])
    fields.update(best=best, puzzle=best if fields["sure"] else None)
    return Reading(**fields)


def _from_pillow(image: Any) -> tuple[bytes, int, int, int]:
    _check_size(*image.size)  # Pillow has read only the header so far
    image = import_module("PIL.ImageOps").exif_transpose(image)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.convert("I").point(lambda grey: grey * (1 / 256)).convert("L")
    if image.mode not in ("L", "LA", "RGB", "RGBA"):
        image = image.convert("RGBA")
    return image.tobytes(), image.width, image.height, len(image.mode)


def _from_array(array: Any) -> tuple[bytes, int, int, int]:
    advice = "a picture is a Pillow image, or an array of uint8 with 2 or 3 dimensions"
    try:
        view = memoryview(array)
    except TypeError:
        raise TypeError(f"{advice}, not {type(array).__name__}; see PIL.Image.open()") from None
    if view.format != "B" or view.shape is None or view.ndim not in (2, 3):
        raise TypeError(f"{advice}, not one of {view.format!r} with {view.ndim}")
    height, width, channels, *_ = *view.shape, 1
    _check_size(width, height)
    return view.tobytes(), width, height, channels


def _check_size(width: int, height: int) -> None:
    if width * height > _core.most_pixels:
        limit = _core.most_pixels // 10**6
        raise ValueError(f"the picture is {width} x {height}, and the limit is {limit} megapixels")
