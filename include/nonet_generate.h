/* ---- Making puzzles ---- */
