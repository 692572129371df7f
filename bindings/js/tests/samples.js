// Arto Inkala's puzzle of 2010, and some grids made from it.
export const INKALA =
  "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";
export const SOLUTION =
  "145327698839654127672918543496185372218473956753296481367542819984761235521839764";
export const EMPTY = ".".repeat(81);
export const CLASHING = `5${INKALA.slice(1)}`;
export const MULTIPLE = INKALA.replace("5", ".");

export const digitsOf = (grid) => [...grid.replaceAll(".", "0")].map(Number);
export const rowsOf = (cells) =>
  Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));
export const candidatesOf = (grid) => [...grid].map((cell) => (cell === "." ? "123456789" : cell));
