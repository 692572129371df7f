"""Trains the second classifier and writes src/scan/symbol_weights.c.

It says which symbol a cell holds, printed or written by hand: a digit, 10 to 16 as letters or as
numbers, or the 0 of a cage's sum. It starts from the first classifier's weights.
"""

import re
from random import Random

import numpy as np
from cells import (
    BLANK,
    GLYPH,
    HANDWRITTEN,
    PEN_DIGITS,
    PRINTED,
    SIDE,
    UNUSUAL,
    Floats,
    glyph,
    lens,
    peak,
    pen_glyph,
    pencil_marks,
    photographed,
    placed,
    surroundings,
)
from PIL import Image
from train import BATCH, ONE, SEED, WEIGHTS, Layer, learn, new_network, write_weights

NO_SYMBOL, ZERO = 17, 18  # after the empty cell and the values 1 to 16
CELL_COUNT, ROUNDS, RATE = 44_800, 7, 0.002
PEN_VALUES = [1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 7, 7, 8, 9, 9, NO_SYMBOL, NO_SYMBOL]


def number(name: str, text: str) -> Image.Image:
    """Two digits side by side."""
    picture = Image.new("L", (GLYPH, GLYPH))
    for i, character in enumerate(text):
        picture.paste(255, (28 * i - 15, 0), glyph(name, character))
    return picture


def draw_ink(r: Random, height: float) -> tuple[Floats, int]:
    kind, name = r.random(), r.choice(PRINTED + UNUSUAL)
    if kind < 0.3:
        strokes, value = r.choice(list(zip(PEN_DIGITS, PEN_VALUES, strict=True)))
        return placed(r, pen_glyph(r, strokes), r.uniform(0.42, 0.85), 4), value
    if kind < 0.38:
        value = r.randint(1, 9)
        return placed(r, glyph(r.choice(HANDWRITTEN), str(value)), height, 3), value
    if kind < 0.43:
        return placed(r, glyph(name, r.choice("HKMNPRUWX#?")), height), NO_SYMBOL
    if kind < 0.47:
        return pencil_marks(r), BLANK
    value = r.randint(0, 16)
    if value >= 10 and r.random() < 0.4:
        return placed(r, number(name, str(value)), min(height, 0.55)), value
    return placed(r, glyph(name, "0123456789ABCDEFG"[value]), height), value or ZERO


def draw_symbol(r: Random) -> tuple[Floats, int]:
    height = r.triangular(0.34, 0.8, 0.56)
    ink, label = draw_ink(r, height)
    blur = lens(round(10 * r.uniform(0.35, max(0.8, r.choice([1.5, 3]) * height))), 0)
    seen = blur @ ink @ blur.T
    rest = blur @ surroundings(r) @ blur.T * r.uniform(0, 1.1)
    return (seen + rest) / max(float(peak(seen)), 0.3 if label == BLANK else 0.05), label


def first_network() -> list[Layer]:
    """The first classifier, with a last layer that has room for the new classes."""
    found = re.findall(r"(\w+)\[\] = \{([^}]*)\}", WEIGHTS.read_text())
    arrays = {name: np.array(re.findall(r"-?\d+", text), np.float32) for name, text in found}
    layers = new_network(ZERO + 1)
    for i, layer in enumerate(layers[:-1]):
        units = arrays[f"units{i}"] / (1 << 24)
        layer.values[:-1] = arrays[f"weights{i}"].reshape(len(units), -1).T * units
        layer.values[-1] = arrays[f"biases{i}"] / ONE
    layers[-1].values *= 0.1
    return layers


def main() -> None:
    r, rng, layers = Random(SEED), np.random.default_rng(SEED), first_network()
    cells, labels = np.empty((CELL_COUNT, SIDE, SIDE), np.float32), np.empty(CELL_COUNT, np.int64)
    for i in range(CELL_COUNT):
        cells[i], labels[i] = draw_symbol(r)
    wanted = np.eye(ZERO + 1, dtype=np.float32)
    for place in range(ROUNDS):
        batches, misread = rng.permutation(CELL_COUNT).reshape(-1, BATCH), 0.0
        for i, batch in enumerate(batches):
            done = (place + i / len(batches)) / ROUNDS
            seen, rate = photographed(rng, cells[batch]), RATE * min(done * 50, 1 - done)
            misread += learn(layers, seen, wanted[labels[batch]], rate) / len(batches)
        print(f"round {place + 1} of {ROUNDS}: {misread:.2%} misread", flush=True)
    write_weights(layers, "symbol", WEIGHTS.with_name("symbol_weights.c"))


if __name__ == "__main__":
    main()
