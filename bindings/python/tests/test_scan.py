"""Reading pictures."""

import gzip
from pathlib import Path

import numpy
import pytest
from PIL import Image
from samples import INKALA, SOLUTION

import nonet

PICTURES = Path(__file__).parents[3] / "tests/data/pictures"


def grey(name):
    pixels = gzip.decompress((PICTURES / f"{name}.grey.gz").read_bytes())
    return numpy.frombuffer(pixels, numpy.uint8).reshape(360, 360)


@pytest.mark.parametrize(
    "picture",
    [
        grey("photo"),
        numpy.rot90(grey("photo")),
        numpy.dstack(3 * [grey("photo")]),
        Image.open(PICTURES / "photo.jpg"),
        Image.fromarray(grey("photo")).convert("P"),
        Image.fromarray(grey("photo").astype(numpy.uint16) * 257),
    ],
)
def test_arrays_and_images_are_read(picture):
    [reading] = nonet.scan(picture)
    assert reading.sure and reading.puzzle == nonet.Grid(INKALA)
    assert nonet.solve(reading).solution == nonet.Grid(SOLUTION)


def test_a_doubtful_reading_is_no_puzzle():
    [reading] = nonet.scan(grey("written"))
    assert (reading.puzzle, reading.best, reading.doubtful) == (None, nonet.Grid(INKALA), ["r1c2"])
    with pytest.raises(TypeError):
        nonet.solve(reading)


def test_what_holds_no_puzzle():
    assert nonet.scan(Image.open(PICTURES / "empty.png")) == []
    for bad in ("photo.jpg", b"bytes", grey("photo") / 255):
        with pytest.raises(TypeError, match="a picture is"):
            nonet.scan(bad)
    with pytest.raises(ValueError, match="channels"):
        nonet.scan(numpy.zeros((3, 99, 99), numpy.uint8))
    with pytest.raises(ValueError, match="100 megapixels"):
        nonet.scan(numpy.broadcast_to(numpy.uint8(0), (10001, 10000)))
