"""Trains the digit classifier and writes src/scan/weights.c. docs/pictures.md says how to run it.

The network is a stack of convolutions, each but the last followed by max(0, x). Its state is kept
in a folder, so a run that is cut short goes on from its last finished round.
"""

import argparse
import pickle
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from cells import OTHER, SIDE, Floats, draw_cells, photographed
from numpy.lib.stride_tricks import sliding_window_view

SEED = 8
SHAPES = [(4, 2, 16), (3, 2, 32), (3, 1, 32), (4, 1, 48)]  # kernel, stride, maps
SHEET_CELLS, BATCH, DECAY = 25_600, 64, 0.03
# A round goes once through one sheet of cells. The second stage brings in the hard sheets.
EASY, HARD = [0, 1, 2, 3, 4], [5, 6, 7]
STAGES = [(0.003, 7 * EASY), (0.001, [*HARD, 0, *HARD, 1, *HARD])]  # highest rate, sheets
ROUNDS = [
    (sheet, rate, i, len(sheets)) for rate, sheets in STAGES for i, sheet in enumerate(sheets)
]
ONE = 256  # 1.0 in the C code's activations
WEIGHTS = Path(__file__).parents[2] / "src/scan/weights.c"


@dataclass
class Layer:
    kernel: int
    stride: int
    values: Floats  # a row for each input of a window, then a row of biases
    mean: Floats  # Adam's running averages of the gradient
    square: Floats


def new_network(classes: int = OTHER + 1) -> list[Layer]:
    rng, layers, depth = np.random.default_rng(SEED), [], 1
    for kernel, stride, maps in [*SHAPES, (1, 1, classes)]:
        inputs = kernel * kernel * depth
        values = rng.normal(0, (2 / inputs) ** 0.5, (inputs + 1, maps)).astype(np.float32)
        values[-1] = 0
        layers.append(Layer(kernel, stride, values, 0 * values, 0 * values))
        depth = maps
    return layers


def forward(layers: list[Layer], cells: Floats) -> tuple[list[Floats], list[Floats]]:
    """Returns the input and every layer's output, and every layer's windows."""
    maps, windows = [cells[..., None]], []
    for layer in layers:
        view = sliding_window_view(maps[-1], (layer.kernel, layer.kernel), (1, 2))
        view = view[:, :: layer.stride, :: layer.stride].transpose(0, 1, 2, 4, 5, 3)
        windows.append(view.reshape(-1, len(layer.values) - 1))
        out = (windows[-1] @ layer.values[:-1] + layer.values[-1]).reshape(*view.shape[:3], -1)
        maps.append(out if layer is layers[-1] else np.maximum(out, 0, out=out))
    return maps, windows


def spread(layer: Layer, error: Floats, below: Floats) -> Floats:
    """Takes the error of a layer's output back to its input."""
    side = (below.shape[1] - layer.kernel) // layer.stride + 1
    weights = layer.values[:-1].reshape(layer.kernel, layer.kernel, below.shape[3], -1)
    total, span = np.zeros_like(below), side * layer.stride
    for y, x in np.ndindex(layer.kernel, layer.kernel):
        part = (error @ weights[y, x].T).reshape(len(below), side, side, -1)
        total[:, y : y + span : layer.stride, x : x + span : layer.stride] += part
    total *= below > 0
    return total.reshape(-1, below.shape[3])


def learn(layers: list[Layer], cells: Floats, wanted: Floats, rate: float) -> float:
    """One step of AdamW on the cross-entropy. Returns the share of cells that were misread."""
    maps, windows = forward(layers, cells)
    scores = maps[-1].reshape(wanted.shape)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    error = (odds / odds.sum(1, keepdims=True) - wanted) / len(cells)
    for i, layer in reversed(list(enumerate(layers))):
        gradient = np.vstack([windows[i].T @ error, np.ones(len(error), np.float32) @ error])
        if i > 0:
            error = spread(layer, error, maps[i])
        layer.mean += 0.1 * (gradient - layer.mean)
        layer.square += 0.01 * (gradient * gradient + 1e-16 - layer.square)
        layer.mean[np.abs(layer.mean) < 1e-20] = 0  # denormal numbers are slow
        layer.values -= rate * (layer.mean / np.sqrt(layer.square) + DECAY * layer.values)
    return float(np.mean(scores.argmax(1) != wanted.argmax(1)))


def train_round(layers: list[Layer], number: int, folder: Path) -> float:
    sheet, highest_rate, place, stage_length = ROUNDS[number]
    file = folder / f"sheet{sheet}.npz"
    if not file.exists():
        np.savez(file, *draw_cells(SEED + sheet, SHEET_CELLS, sheet in HARD))
    cells, labels = np.load(file).values()
    rng, wanted = np.random.default_rng([SEED, number]), np.eye(OTHER + 1, dtype=np.float32)
    batches, misread = rng.permutation(SHEET_CELLS).reshape(-1, BATCH), 0.0
    for i, batch in enumerate(batches):
        done = (place + i / len(batches)) / stage_length
        rate = highest_rate * min(done * 50, 1 - done)
        seen = photographed(rng, cells[batch].astype(np.float32))
        misread += learn(layers, seen, wanted[labels[batch]], rate) / len(batches)
    return misread


def array(kind: str, name: str, numbers: Floats) -> str:
    words = [f"{int(number)}," for number in np.round(numbers).ravel()]
    lines = ["    " + "".join(words[i : i + 24]) for i in range(0, len(words), 24)]
    return "\n".join([f"static const {kind} {name}[] = {{", *lines, "};"])


def write_weights(layers: list[Layer], name: str, file: Path) -> None:
    """Each map's weights are scaled to whole numbers up to 63, which compress well."""
    arrays, rows, side, depth = [], [], SIDE, 1
    for i, layer in enumerate(layers):
        unit = np.abs(layer.values[:-1]).max(0) / 63
        arrays += [
            array("int8_t", f"weights{i}", (layer.values[:-1] / unit).T),
            array("int32_t", f"units{i}", unit * (1 << 24)),
            array("int32_t", f"biases{i}", layer.values[-1] * ONE),
        ]
        shape = f"{side}, {depth}, {layer.kernel}, {layer.stride}, {len(unit)}"
        rows.append(f"    {{{shape}, weights{i}, units{i}, biases{i}}},")
        side, depth = (side - layer.kernel) // layer.stride + 1, len(unit)
    head = "/* Written by tools/digits. docs/pictures.md credits the fonts. */"
    table = [f"const network_layer nonet_{name}_layers[LAYERS] = {{", *rows, "};"]
    parts = [head, '#include "scan/weights.h"', "", "/* clang-format off */", *arrays, *table]
    file.write_text("\n".join(parts) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the drawn cells and the state")
    parser.add_argument("--rounds", type=int, default=len(ROUNDS), help="stop after so many more")
    arguments = parser.parse_args()
    arguments.folder.mkdir(exist_ok=True)
    state = arguments.folder / "state.pickle"
    first, layers = pickle.loads(state.read_bytes()) if state.exists() else (0, new_network())
    for number in range(first, min(first + arguments.rounds, len(ROUNDS))):
        misread = train_round(layers, number, arguments.folder)
        state.write_bytes(pickle.dumps((number + 1, layers)))
        print(f"round {number + 1} of {len(ROUNDS)}: {misread:.2%} misread", flush=True)
    write_weights(layers, "digit", WEIGHTS)


if __name__ == "__main__":
    main()
