"""Draws the chart of docs/performance.md from that page's table of counting times.

Usage: python3 bench/chart.py docs/performance.md >docs/images/speed.svg
"""

import math
import sys
from html import escape
from pathlib import Path

Times = dict[str, float]

OWN = {"nonet": ("nonet, AVX-512", "#1d4ed8"), "With AVX2": ("nonet, AVX2", "#7aa5f5")}
PEERS = {
    "tdoku": ("tdoku", "#374151"),
    "Rust": ("Rust sudoku", "#d97706"),
    "Schoku": ("Schoku", "#9ca3af"),
}
SOLVERS = OWN | PEERS

WIDTH, LEFT, RIGHT, TOP = 740, 130, 690, 80
OWN_BAR, PEER_BAR, GAP, SET_GAP = 13, 5, 1, 12
SET_HEIGHT = len(OWN) * (OWN_BAR + GAP) + len(PEERS) * (PEER_BAR + GAP) + SET_GAP
TICK = 5


def read_times(page: str) -> dict[str, Times]:
    """The first table that has a column for every solver, by set."""
    for block in page.split("\n\n"):
        rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines()]
        if rows and set(SOLVERS) <= set(rows[0]):
            columns = {name: rows[0].index(name) for name in SOLVERS}
            return {
                row[0]: {name: float(row[column]) for name, column in columns.items()}
                for row in rows[2:]
                if row[columns["nonet"]]
            }
    sys.exit(f"no table has the columns {', '.join(SOLVERS)}")


def speeds(times: Times) -> Times:
    best_peer = min(times[name] for name in PEERS)
    return {name: best_peer / time for name, time in times.items()}


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'.replace(" >", ">")


def bar(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height}" fill="{colour}"/>'


def draw_legend() -> list[str]:
    parts, x = [], LEFT
    for label, colour in SOLVERS.values():
        parts += [bar(x, 48, 12, 12, colour), text(x + 18, 59, label)]
        x += 42 + 7 * len(label)
    return parts


def draw_axis(most: int, unit: float, bottom: int) -> list[str]:
    parts = []
    for speed in [1, *range(TICK, most + 1, TICK)]:
        x = LEFT + speed * unit
        parts.append(f'<path d="M{x:.0f} {TOP - 6}V{bottom}" stroke="#e5e7eb"/>')
        parts.append(text(x, bottom + 18, f"{speed}x", 'text-anchor="middle" fill="#4b5563"'))
    return parts


def draw_set(name: str, speed: Times, unit: float, y: int) -> list[str]:
    parts = [text(LEFT - 10, y + 26, name, 'text-anchor="end"')]
    for solver, (_, colour) in SOLVERS.items():
        width, height = speed[solver] * unit, OWN_BAR if solver in OWN else PEER_BAR
        parts.append(bar(LEFT, y, width, height, colour))
        if solver in OWN:
            parts.append(text(LEFT + width + 6, y + 11, f"{speed[solver]:.0f}x", 'font-size="12"'))
        y += height + GAP
    return parts


def draw(sets: dict[str, Times]) -> str:
    most = TICK * math.ceil(max(max(speed.values()) for speed in sets.values()) / TICK)
    unit, bottom = (RIGHT - LEFT) / most, TOP + len(sets) * SET_HEIGHT - SET_GAP // 2
    title = "Speed on one core, over that of the fastest other solver on each set"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 34}" '
        f'width="{WIDTH}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" '
        'fill="#111827">',
        f"<title>{title}</title>",
        bar(0, 0, WIDTH, bottom + 34, "#fff"),
        text(20, 30, title, 'font-size="16" font-weight="bold"'),
        *draw_legend(),
        *draw_axis(most, unit, bottom),
    ]
    for index, (name, speed) in enumerate(sets.items()):
        parts += draw_set(name, speed, unit, TOP + index * SET_HEIGHT)
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    table = read_times(Path(sys.argv[1]).read_text(encoding="utf-8"))
    print(draw({name: speeds(times) for name, times in table.items()}))
