"""Loading a pickled puzzle that is more than a classic grid."""

from ._grid import Grid, grid_found, grid_of, handle_of
from ._input import encoded, read_one


def _restore(text: str, symbols: str, is_solution: bool) -> Grid:
    """Stored pickles name this function, so it keeps its place and its arguments."""
    settings = {"symbols": symbols} if symbols else {}
    grid = grid_found(read_one(encoded(text), settings, warns=False))
    return grid_of(handle_of(grid), bytes(grid)) if is_solution else grid
